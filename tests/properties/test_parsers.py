"""The fuzzer's checks on text in any script. The parsers' own tests have the properties for likely text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", ["messages", "replies", "chunks"])
@settings(max_examples=50)
@given(data=st.data())
def test_any_text_is_parsed_or_refused(name, data):
    target = TARGETS[name]
    pieces = st.lists(st.text(max_size=3) | st.sampled_from([*target.words, *" .,!\n"]), max_size=12).map("".join)
    seed = data.draw(st.sampled_from(target.seeds))
    at = data.draw(st.integers(0, len(seed)))
    target.run(f"{seed[:at]}{data.draw(pieces)}{seed[at:]}".encode())
