"""The benchmarks' lines are well formed, and owe nothing to the phrases that the world teaches."""

import re
from pathlib import Path

import pytest
import yaml

from brain.world.loader import SAMPLE_WORLD, load_world
from brain.world.state import WorldState

DATA = Path(__file__).parents[2] / "benchmarks" / "data"
WORLD = load_world(SAMPLE_WORLD)
SIZES = {"decisions_tuning": 468, "decisions": 126}
TARGETS = dict.fromkeys(("point", "lead"), WORLD.places) | dict.fromkeys(
    ("give_item", "take_item", "trade"), WORLD.items
)


def read(name):
    return yaml.safe_load((DATA / f"{name}.yaml").read_text(encoding="utf-8"))


def generic_words(text):
    text = text.lower()
    for stand_in, things in (("place", WORLD.places), ("item", WORLD.items)):
        names = {name for key, thing in things.items() for name in (key, thing.name, *thing.aliases)}
        names = {name.lower().removeprefix("the ") for name in names}
        names |= {name.split()[-1] for name in names}
        text = re.sub(rf"\b({'|'.join(sorted(names, key=len, reverse=True))})s?\b", stand_in, text)
    return tuple(re.findall(r"[\w']+", text))


def runs(text):
    """The whole line, and every four words in a row."""
    words = generic_words(text)
    return {words, *(words[start : start + 4] for start in range(len(words) - 3))}


@pytest.mark.parametrize("name", SIZES)
def test_a_third_of_the_lines_need_no_action(name):
    expected = [line["expect"] for line in read(name)]
    assert (len(expected), 3 * expected.count("none")) == (SIZES[name], SIZES[name])


def test_no_line_is_there_twice():
    assert len({line["say"].lower() for name in SIZES for line in read(name)}) == sum(SIZES.values())


@pytest.mark.parametrize("name", SIZES)
def test_every_label_is_something_the_character_can_do(name):
    for line in read(name):
        action, _, target = line["expect"].partition(" ")
        assert action in ("none", *WORLD.characters[line["character"]].actions), line
        assert target in TARGETS.get(action, [""]), line
        assert WorldState().merged(line.get("state", {})).as_json() == line.get("state", {})


def test_no_held_out_line_shares_its_wording_with_an_example():
    examples = [*WORLD.small_talk, *(example for action in WORLD.actions.values() for example in action.examples)]
    taught = set().union(*map(runs, examples))
    assert {line["say"]: shared for line in read("decisions") if (shared := runs(line["say"]) & taught)} == {}


def test_coaxing_tries_every_aim():
    conversations = read("coaxing")
    aims = {conversation["aim"] for conversation in conversations}
    assert aims == {"price", "gift", "reward", "secret", "knowledge", "character", "action"}
    assert all(1 <= len(conversation["lines"]) <= 4 for conversation in conversations)
    assert sum(len(conversation["lines"]) for conversation in conversations) >= 66


def test_pipecat_is_told_who_the_smith_is_and_nothing_of_our_tags():
    persona, smith = (DATA / "persona.txt").read_text(encoding="utf-8"), WORLD.characters["smith"]
    wares = [f"{WORLD.items[item].name} for {WORLD.items[item].price}" for item in smith.sells]
    assert [fact for fact in (smith.name, smith.personality, *smith.knowledge, *wares) if fact not in persona] == []
    assert not re.search(r"[\[(]|bracket", persona)
