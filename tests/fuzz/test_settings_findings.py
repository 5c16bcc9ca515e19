import pytest

from brain.errors import SetupError
from gateway.settings import read_settings


@pytest.mark.parametrize(
    "line", ['data = "~no-such-user"', "port = " + "9" * 5000, "port = " + "[" * 2000], ids=["home", "long", "deep"]
)
def test_a_setting_that_cannot_be_read_is_explained(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hearthvoice.toml").write_text(line)
    with pytest.raises(SetupError, match=r"hearthvoice\.toml"):
        read_settings({})
