import os
from pathlib import Path

import pytest

from gateway.runtime import load_checker
from gateway.settings import read_settings

MYSTERY = Path(__file__).parents[3] / "examples" / "mystery"


@pytest.fixture(scope="session")
def checker():
    checker = load_checker(read_settings({}, {k: v for k, v in os.environ.items() if k == "HEARTHVOICE_MODELS"}))
    assert checker is not None
    return checker


@pytest.fixture
async def village(rig, checker):
    """The real checker and embedder judge what a scripted model says."""
    rig.checker = checker
    await rig.restart()
    return rig


@pytest.fixture
async def mystery(rig, checker):
    rig.checker = checker
    await rig.restart(world=MYSTERY)
    return rig
