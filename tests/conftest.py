import asyncio
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from brain.prepared import PreparedWorld
from brain.world.loader import SAMPLE_WORLD, load_world
from gateway.runtime import load_embedder
from gateway.settings import read_settings
from tests.cluster.programs import postgres_server
from tests.rig import open_rig

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="how often the durability test kills the gateway")


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    """A developer's own settings must not reach the tests, though their folder of models may."""
    for name in list(os.environ):
        if name.startswith(("HEARTHVOICE_", "OPENAI_", "OLLAMA_")) and name != "HEARTHVOICE_MODELS":
            monkeypatch.delenv(name)


@pytest.fixture
async def no_leaked_tasks():
    before = asyncio.all_tasks()
    yield
    assert asyncio.all_tasks() - before - {asyncio.current_task()} == set()


@pytest.fixture
def database():
    """The URL of the journal, or None for SQLite. Folders that test PostgreSQL override this."""


@pytest.fixture(scope="session")
def real_embedder():
    embedder = load_embedder(read_settings({}, {k: v for k, v in os.environ.items() if k == "HEARTHVOICE_MODELS"}))
    PreparedWorld(load_world(SAMPLE_WORLD), embedder)  # the first time, this takes longer than a rig waits
    return embedder


@pytest.fixture
def embedder(request):
    """What words mean is tested with the real one, in the tests that are marked `models`."""
    return request.getfixturevalue("real_embedder") if request.node.get_closest_marker("models") else None


@pytest.fixture
async def rig(tmp_path, database, embedder, no_leaked_tasks, caplog):
    """A real server, journal and index, around scripted engines and a clock that stands still."""
    async with open_rig(tmp_path, database, embedder) as rig:
        yield rig
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture(scope="session")
def program():
    def find(name, *folders):
        if found := shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders))):
            return found
        if os.environ.get("CI") == "true":
            pytest.fail(f"{name} is not installed")
        pytest.skip(f"{name} is not installed")

    return find


@pytest.fixture(scope="session")
def postgres(program):
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    with postgres_server(Path(program("initdb", *debians)).resolve().parent) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    with postgres.database() as url:
        yield url
