import re
from pathlib import Path

import orjson
from hypothesis import given
from hypothesis import strategies as st

from brain.errors import RequestError
from gateway import Settings, protocol
from gateway.settings import flag_for

ROOT = Path(__file__).parents[2]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
FIELDS = sorted({name for model in protocol._BY_TYPE.values() for name in model.model_fields})


@given(st.sampled_from(sorted(protocol._BY_TYPE)), st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=5))
def test_any_message_is_either_typed_or_refused_with_a_reason(name, fields):
    try:
        message = protocol.parse(protocol.decode(orjson.dumps({"type": name} | fields)))
    except RequestError as error:
        assert error.code in ("bad_message", "unknown_type") and str(error)
    else:
        assert message.type == fields.get("type", name)


def test_the_reference_lists_every_message_and_error_code():
    source = "".join(f.read_text("utf-8") for top in ("gateway", "brain") for f in (ROOT / top).rglob("*.py"))
    codes = set(re.findall(r'(?:\bError|RequestError|super\(\).__init__)\(\s*"([a-z_]+)",', source))
    sent = {
        kind.type for kind in vars(protocol.events).values() if isinstance(kind, type) and getattr(kind, "type", "")
    }
    reference = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    assert len(codes) > 10 and len(sent) > 10
    assert [name for name in {*codes, *sent, *protocol._BY_TYPE} if f"`{name}`" not in reference] == []


def test_the_reference_lists_every_setting():
    reference = (ROOT / "docs" / "settings.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`{flag_for(name)}`" not in reference] == []
