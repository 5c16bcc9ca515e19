import pytest

from tests.rig import open_rig


@pytest.fixture
def database(postgres_url):
    return postgres_url


@pytest.fixture
async def other(rig, tmp_path, database):
    """A second gateway on the same journal as `rig`."""
    async with open_rig(tmp_path / "other", database) as other:
        yield other
