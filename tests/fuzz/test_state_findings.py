import json
from datetime import UTC, datetime

import pytest

from brain.errors import RequestError
from brain.memory.store.exchange import read_save
from brain.world.state import WorldState

HUGE = 2**64
BARGAIN = {"item": "axe", "quantity": 1, "price": HUGE, "direction": "buy"}


def test_a_count_too_large_to_store_is_refused_even_as_text():
    with pytest.raises(RequestError, match="inventory"):
        WorldState().merged({"inventory": {"axe": str(HUGE)}})


@pytest.mark.parametrize(
    "world",
    [
        {"flags": {"a": [HUGE]}},
        {"characters": {"smith": {"inventory": {"axe": -HUGE}}}},
        {"characters": {"smith": {"bargain": BARGAIN}}},
    ],
)
def test_a_save_that_could_not_be_stored_is_refused(world):
    save = json.dumps({"format": "hearthvoice-save", "version": 1, "world": world, "entries": []})
    with pytest.raises(RequestError, match="world"):
        read_save(save.encode(), datetime.now(UTC))
