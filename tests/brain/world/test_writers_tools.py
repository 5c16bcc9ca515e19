"""Knowledge with a condition, lies, evidence, sums, counters and the time."""

from datetime import UTC, datetime

import pytest

from brain.errors import SetupError
from brain.world.loader import load_world
from brain.world.situation import Situation
from brain.world.state import WorldState
from tests.brain.deciding import decided

WORLD = """
name: Saltmarsh
currency: pennies
items:
  button: {name: brass button, description: torn from a coat, evidence: true}
  net: {name: net}
actions:
  ferry:
    examples: [Row me across., Take me over the river., Ferry me to the other side., I want to cross the river.]
    deed: rowed the player across
    charges: 4
    adds: {flags.crossings: 1}
  lend:
    examples: [Lend me 5 pennies., "Can I borrow 3 pennies?", Give me a loan of 8 pennies.]
    deed: lent the player money
    args: {amount: {type: integer, min: 1, max: 10}}
    pays: amount
  moor:
    examples: [Tie up the boat., Moor the boat., Make the boat fast.]
    deed: moored the boat
    sets: {flags.moored: true}
    fact: The boat is tied to the jetty.
characters:
  ness:
    name: Ness
    role: the ferrywoman
    money: 8
    actions: [ferry, lend, moor]
    relationships: {spy: your cousin}
    knowledge:
      - You row all day.
      - {text: The tide is out., when: time >= 18:00}
    lies:
      alibi: {text: You were asleep all night., until: shown.button, truth: You rowed to the wreck.}
    rules:
      tally: {words: gull, adds: {flags.gulls: 2, reputation.harbour: -1}}
  osk: {name: Osk, role: the keeper}
  spy: {name: Quill, role: a spy, stranger: true}
"""


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "world.yaml").write_text(WORLD)
    return file


@pytest.fixture
async def marsh(rig, file):
    await rig.restart(world=file)
    return rig


async def prompt_after(rig, line, character="ness", **world):
    await rig.turn(line, character=character, world=world)
    return rig.model.last_prompt


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("time >= 21:30", True),
        ("time < 9:00", False),
        ("time > 6:00 and time < 22:00", True),
        ("time < 1250-03-01", False),
        ("time is 1250-03-01", True),
        ("time >= 1250-03-01T21:46", False),
        ("time.hour is 21", True),
        ("time.month > 3", False),
        ("time.weekday is tuesday", True),
    ],
)
def test_conditions_read_the_games_clock(file, condition, holds):
    state = WorldState(time=datetime(1250, 3, 1, 21, 45, tzinfo=UTC))
    assert (Situation(load_world(file), state, "ness").unmet([condition]) is None) == holds


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("time >= 18:00", "time >= teatime", "time >= 21:30"),
        ("time >= 18:00", "time.huor > 3", "hour"),
        ("shown.button", "shown.net", "evidence: true"),
        ("shown.button", "shown.buton", "button"),
        ("{spy: your", "{spi: your", "spy"),
        ("flags.crossings: 1", "location: 1", "no counter"),
        ("charges: 4", "charges: fare", "no whole sum"),
        (", max: 10", "", "lets a player name any sum"),
    ],
)
def test_a_mistake_is_named(file, old, new, named):
    file.write_text(WORLD.replace(old, new))
    with pytest.raises(SetupError, match=named):
        load_world(file)


async def test_knowledge_comes_and_goes_with_its_condition(marsh):
    assert "tide" not in await prompt_after(marsh, "Good day.", time="1250-03-01T09:00:00")
    assert "The tide is out." in await prompt_after(marsh, "Good evening.", time="1250-03-01T19:00:00")
    assert "no longer so: The tide is out." in await prompt_after(marsh, "Good morning.", time="1250-03-02T07:00:00")


async def test_a_stranger_is_known_only_to_its_relations(marsh):
    assert "Quill is your cousin" in await prompt_after(marsh, "Good day.")
    known_to_osk = await prompt_after(marsh, "Good day.", "osk")
    assert "Ness is the ferrywoman" in known_to_osk and "Quill" not in known_to_osk


@pytest.mark.models
async def test_a_lie_holds_until_the_evidence_is_really_shown_and_a_load_brings_it_back(marsh):
    await marsh.turn("Look at this brass button.", character="ness")
    await marsh.turn("Don't make me show you the brass button.", character="ness", world={"inventory": {"button": 1}})
    before = await prompt_after(marsh, "Good day.")
    assert "asleep" in before and "wreck" not in before and "torn from" not in before
    client = await marsh.join(character="ness")
    await client.send("save", name="before")
    assert "I rowed to the wreck." in (await client.ask("Look at this brass button."))["text"]
    after = await prompt_after(marsh, "Good day.")
    assert "wreck" in after and "found out: You were asleep" in after
    assert "torn from a coat" in await prompt_after(marsh, "What is that brass button from?")
    await client.send("load", name="before")
    await client.expect("loaded")
    assert "wreck" not in await prompt_after(marsh, "Good day.")


async def test_counters_add(marsh, state):
    for _ in range(2):
        await marsh.turn("There goes a gull.", character="ness")
    assert ((await state())["flags"], (await state())["reputation"]) == ({"gulls": 4}, {"harbour": -2})


@pytest.mark.models
@pytest.mark.parametrize(("answer", "left"), [("Yes.", 6), ("No.", 10)])
async def test_a_charge_is_named_and_agreed_before_it_is_taken(marsh, state, answer, left):
    asked = await marsh.turn("Row me across.", character="ness", world={"money": 10})
    assert (asked["text"], asked["decisions"]) == ("That will be 4 pennies. Shall I?", [])
    made = (await marsh.turn(answer, character="ness"))["decisions"]
    assert ([one["args"] for one in made], (await state())["money"]) == ([{"charged": 4}] * (left < 10), left)


@pytest.mark.models
async def test_nobody_pays_what_they_do_not_have(marsh, state):
    assert await decided(marsh, "Row me across for 4 pennies.", "ness", money=3) == []
    assert await decided(marsh, "Lend me 6 pennies.", "ness") == ["lend"]
    assert await decided(marsh, "Lend me 6 pennies.", "ness") == []
    assert (await state())["money"] == 9


@pytest.mark.models
async def test_the_game_withdraws_an_actions_fact_by_clearing_its_flag(marsh):
    async def facts():
        return [fact["text"] for fact in (await marsh.get("/v1/mind", player="Ash", character="osk"))["facts"]]

    assert await decided(marsh, "Tie up the boat.", "ness") == ["moor"]
    assert await facts() == ["The boat is tied to the jetty."]
    await prompt_after(marsh, "Good day.", "osk", flags={"moored": False})
    assert await facts() == []
