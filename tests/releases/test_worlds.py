"""The worlds and scenes that release 0.1 came with still load and pass. NEVER edit the files in `worlds_0_1/`."""

from pathlib import Path

import pytest

from tests.end_to_end.command import hearthvoice

pytestmark = pytest.mark.models


@pytest.mark.parametrize("world", sorted(Path(__file__).with_name("worlds_0_1").iterdir()), ids=lambda path: path.name)
async def test_its_scenes_pass(world, tmp_path):
    flags = "--world", world, "--preset", "fast", "--repeat", 1, "--temperature", 0, "--data", tmp_path
    status, out, err = await hearthvoice("test", *flags)
    assert status == 0, out + err
