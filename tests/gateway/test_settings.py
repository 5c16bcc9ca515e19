from pathlib import Path

import pytest

from gateway import SetupError
from gateway.settings import language_model_name, read_settings


@pytest.fixture
def toml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path("hearthvoice.toml")


def test_a_flag_beats_a_variable_which_beats_the_file(toml):
    toml.write_bytes(b'\xef\xbb\xbfport = 1\r\nthreads = 1\r\npreset = "fast"\r\nopen-lan = true\r\n')
    settings = read_settings({"port": "3", "threads": None}, {"HEARTHVOICE_PORT": "2", "HEARTHVOICE_THREADS": "2"})
    assert (settings.port, settings.threads, settings.open_lan) == (3, 2, True)
    assert language_model_name(settings).endswith("360M-Instruct")


@pytest.mark.parametrize(
    ("content", "environment", "message"),
    [
        (b"prot = 1", {}, "Did you mean `port`"),
        (b'data = "C:\\Users"', {}, "single ones"),
        ("port = 1".encode("utf-16"), {}, "UTF-8"),
        (b"", {"HEARTHVOICE_GPU": "on"}, "HEARTHVOICE_GPU cannot be 'on'"),
    ],
)
def test_a_wrong_setting_is_named_with_its_source(toml, content, environment, message):
    toml.write_bytes(content)
    with pytest.raises(SetupError, match=message):
        read_settings({}, environment)
