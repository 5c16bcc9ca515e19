import pytest

from tests.gateway.models.tiny import TinyHub


@pytest.fixture
def tiny(monkeypatch, tmp_path):
    hub = TinyHub(tmp_path)
    monkeypatch.setattr("gateway.models.hub.list_files", lambda repo: list(hub.files))
    monkeypatch.setattr("gateway.models.hub.revision", lambda repo, name: "revision")
    monkeypatch.setattr("gateway.models.hub.download", hub.download)
    return hub
