import pytest

from brain.errors import RequestError, SetupError
from brain.world.loader import SAMPLE_WORLD, load_world
from brain.world.state import WorldState

SMALL = "name: Vale\nplaces:\n  inn: {name: the inn}\ncharacters:\n  smith:\n    name: 铁匠 Zoë\n"


def load(tmp_path, content):
    (file := tmp_path / "world.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_world(file)


def test_the_sample_village():
    world = load_world(SAMPLE_WORLD)
    assert list(world.places) == ["tavern", "blacksmith", "market", "tower", "crypt", "alchemist"]
    assert list(world.characters) == ["smith", "innkeeper", "guard"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_from_windows_loads_intact(tmp_path, encoding):
    assert load(tmp_path, SMALL.replace("\n", "\r\n").encode(encoding)).characters["smith"].name == "铁匠 Zoë"


def test_text_stays_text(tmp_path):
    smith = load(tmp_path, SMALL + "    role:\n    knowledge: [no, 1.10, 12:30]\n").characters["smith"]
    assert (smith.role, smith.knowledge) == ("", ["no", "1.10", "12:30"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SMALL + "    personalty: gruff\n", r"world.yaml:7: .*Did you mean personality"),
        (SMALL + "    location: in\n", r"world.yaml:7: .*Did you mean inn"),
        (SMALL + "    hearing_m: far\n", r"world.yaml:7: .*number"),
        (SMALL + "    name: Twice\n", r"world.yaml:7: .*twice"),
        (SMALL + "\trole: smith\n", r"world.yaml:7: .*spaces"),
        (SMALL + "    knowledge:\n      - Rule: no credit\n", r"world.yaml:8: .*quotes"),
        (SMALL + "    knowledge: &a [*a]\n", "aliases"),
        (SMALL.encode("utf-16"), r"world.yaml is not UTF-8.*Save"),
        ("", "name is missing"),
    ],
)
def test_a_broken_file_is_named_with_line_and_remedy(tmp_path, content, message):
    with pytest.raises(SetupError, match=message):
        load(tmp_path, content)


def test_objects_merge_lists_replace_and_null_deletes():
    state = WorldState().merged({"flags": {"a": 1, "b": 2}, "places": [{"id": "x"}], "location": "x"})
    state = state.merged({"flags": {"a": None, "c": 3}, "places": [{"id": "y"}], "location": None})
    assert state.as_json() == {"flags": {"b": 2, "c": 3}, "places": [{"id": "y"}]}
    with pytest.raises(RequestError, match=r"characters\.smith\.distance"):
        state.merged({"characters": {"smith": {"distance": "near"}}})
