import pytest

from brain.errors import RequestError, SetupError
from brain.world.loader import SAMPLE_WORLD, load_world
from brain.world.situation import Situation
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
    assert (smith.role, smith.always_knows) == ("", ["no", "1.10", "12:30"])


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
        (SMALL + "    rules: {r: {wrods: [a]}}\n", r"world.yaml:7: .*Did you mean words"),
        (SMALL + "    actions: [pont]\n", r"world.yaml:7: .*Did you mean point"),
        (SMALL + "    rules: {r: {when: flag.x}}\n", r"world.yaml:7: .*Did you mean flags"),
        (SMALL + "    rules: {r: {when: money > lots}}\n", r"world.yaml:7: .*with a number"),
        (SMALL + "    rules: {r: {when: quests.ore is done}}\n", r"world.yaml:7: .*not under quests"),
        (SMALL + "    rules: {r: {when: location is in}}\n", r"world.yaml:7: .*Did you mean inn"),
        (SMALL + "    rules: {r: {when: 'flags.a is x, flags.b'}}\n", r"world.yaml:7: .*`and`"),
        (SMALL + "quests: {q: {name: q, request: r, when: quests.q}}\n", r"world.yaml:7: .*Name a state"),
        (SMALL + "    rules: {r: {trust: 1}}\n", r"world.yaml:7: .*every turn"),
        (SMALL + "    rules: {r: {sets: {money: much}}}\n", r"world.yaml:7: .*cannot be 'much'"),
        (SMALL + "    lines: {sold: 'For {prize}.'}\n", r"world.yaml:7: .*Did you mean price"),
        (SMALL + "items: {a: {name: a, price: 1, floor: 2}}\n", r"world.yaml:7: .*above the price"),
        (SMALL + "items: {a: {name: a, description: long, and thin}}\n", r"world.yaml:7: .*comma"),
    ],
)
def test_a_broken_file_is_named_with_line_and_remedy(tmp_path, content, message):
    with pytest.raises(SetupError, match=message):
        load(tmp_path, content)


def test_a_folder_is_one_world_and_names_the_file_at_fault(tmp_path):
    load(tmp_path, SMALL + "lore: First.\n")
    for name in ("scenes/a.yaml", ".git/a.yaml", "._world.yaml", "cast/b.YML"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("lore: [Second.]\ncharacters:\n  guard: {name: Orm}\n")
    world = load_world(tmp_path)
    assert (list(world.characters), world.lore) == (["smith", "guard"], ["First.", "Second."])
    (tmp_path / "cast/c.yaml").write_text("characters:\n  guard: {name: Orm}\n")
    with pytest.raises(SetupError, match=r"c.yaml:2: characters.guard is also at .*b.YML:3"):
        load_world(tmp_path)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("flags.open", True),
        ("not flags.shut", True),
        ("flags.shut is false", True),
        ("money >= 5 and money < 6", True),
        ("money>5 or trust is 2", True),
        ("time_of_day is not Late Night", False),
        ("quests.stolen_ore is available", True),
        ("inventory.ore", False),
        ("reputation.guild > 0", False),
        ("me.inventory.shield is 2 and characters.guard.location is tower", True),
    ],
)
def test_conditions(condition, holds):
    state = WorldState().merged({"flags": ["open"], "money": 5, "time_of_day": "late night", "reputation": 3})
    assert (Situation(load_world(SAMPLE_WORLD), state, "smith", trust=2).unmet([condition]) is None) is holds


def test_objects_merge_lists_replace_and_null_deletes():
    state = WorldState().merged({"flags": {"a": 1, "b": 2}, "places": [{"id": "x"}], "location": "x"})
    state = state.merged({"flags": {"a": None, "c": 3}, "places": [{"id": "y"}], "location": None})
    assert state.as_json() == {"flags": {"b": 2, "c": 3}, "places": [{"id": "y"}]}
    with pytest.raises(RequestError, match=r"characters\.smith\.distance"):
        state.merged({"characters": {"smith": {"distance": "near"}}})
