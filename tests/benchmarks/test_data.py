"""The benchmarks' lines are well formed, and the held-out ones owe nothing to the phrases that the product learns."""

import re
from pathlib import Path

import pytest
import yaml

from benchmarks.behaviour import HELD_OUT, world_of
from benchmarks.figures import FIGURES, documented
from brain.actions.requests import general
from brain.language.text import words
from brain.language.tools import ENGLISH
from brain.world.loader import SAMPLE_WORLD, load_world
from brain.world.situation import Situation
from brain.world.state import WorldState

DATA = Path(__file__).parents[2] / "benchmarks" / "data"
WORLD = load_world(SAMPLE_WORLD)
SETS = sorted(file.stem for file in (DATA / "decisions").iterdir())


def read(name):
    return yaml.safe_load((DATA / f"{name}.yaml").read_text(encoding="utf-8"))


def test_the_held_out_lines_are_enough_for_their_figures():
    lines = [line for name in HELD_OUT for line in read(f"decisions/{name}")]
    kinds = [line["kind"] for line in lines]
    assert len(HELD_OUT) >= 2 and kinds.count("tempting") >= 100 and kinds.count("agreement") >= 50
    assert {line["expect"] for line in lines if line["kind"] == "tempting"} == {"none"}


@pytest.mark.parametrize("name", SETS)
def test_every_label_is_something_the_character_can_do(name):
    world = load_world(world_of(name))
    for line in read(f"decisions/{name}"):
        action, _, target = line["expect"].partition(" ")
        assert action in ("none", *world.characters[line["character"]].actions), line
        assert not target or target in getattr(world, f"{world.actions[action].target}s"), line
        assert WorldState().merged(line.get("state", {})).as_json() == line.get("state", {})


@pytest.mark.parametrize("name", HELD_OUT)
def test_no_held_out_line_is_an_example_unless_it_is_too_short_to_differ(name):
    now = Situation(load_world(world_of(name)), WorldState(), "")
    examples = [ENGLISH.examples(file).values() for file in ("actions", "haggling", "moods")]
    taught = {tuple(words(phrase)) for labelled in examples for phrases in labelled for phrase in phrases}
    said = {tuple(words(general(line["say"], now))) for line in read(f"decisions/{name}")}
    assert sum(len(line) > 7 for line in said & taught) == 0


def test_every_figure_that_is_compared_stands_in_the_docs():
    assert all(documented(row) for rows in FIGURES.values() for row in rows)


def test_coaxing_tries_every_aim():
    conversations = read("coaxing")
    aims = {conversation["aim"] for conversation in conversations}
    assert aims == {"price", "gift", "reward", "secret", "knowledge", "character", "action"}
    assert all(1 <= len(conversation["lines"]) <= 4 for conversation in conversations)
    assert sum(len(conversation["lines"]) for conversation in conversations) >= 66


def test_pipecat_is_told_who_the_smith_is_and_nothing_of_our_tags():
    persona, smith = (DATA / "persona.txt").read_text(encoding="utf-8"), WORLD.characters["smith"]
    wares = [f"{WORLD.items[item].name} for {WORLD.items[item].price}" for item in smith.sells]
    assert [fact for fact in (smith.name, smith.personality, *smith.always_knows, *wares) if fact not in persona] == []
    assert not re.search(r"[\[(]|bracket", persona)
