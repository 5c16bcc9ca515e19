import pytest

from brain.errors import SetupError
from brain.world.loader import load_world


def world_with_role(role, folder):
    (folder / "world.yaml").write_text(f'name: V\ncharacters: {{bo: {{name: Bo, role: "{role}"}}}}')
    return load_world(folder)


@pytest.mark.parametrize("escape", [r"\U0011ffff", r"\Uffffffff", r"\ud800"])
def test_an_escape_that_is_no_character_is_refused(escape, tmp_path):
    with pytest.raises(SetupError, match="escape"):
        world_with_role(escape, tmp_path)


def test_an_emoji_may_be_escaped_as_in_json(tmp_path):
    assert world_with_role(r"\ud83d\ude00", tmp_path).characters["bo"].role == "\N{GRINNING FACE}"
