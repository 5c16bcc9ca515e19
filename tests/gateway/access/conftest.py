import pytest

from tests.gateway.access.keys import KEY, SECRET
from tests.rig import Rig


async def _started(folder, **settings):
    rig = Rig(folder)
    await rig.start(secret=SECRET, admin_key=KEY, **settings)
    return rig


@pytest.fixture
async def guarded(tmp_path, no_leaked_tasks):
    yield (rig := await _started(tmp_path))
    await rig.stop()


@pytest.fixture
async def hosted(tmp_path, no_leaked_tasks):
    yield (rig := await _started(tmp_path, hosted=True))
    await rig.stop()
