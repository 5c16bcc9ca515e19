"""Whatever spends, gives away or uses up something needs the player's agreement."""

import pytest

from tests.brain.deciding import decided

pytestmark = pytest.mark.models

ONCE = """
actions:
  confess:
    examples: [You took it., You stole the brooch., I know that you are the thief., It was you who took it.]
    deed: confessed
    once: true
  burn_bridge:
    examples: [Burn the bridge., Set fire to the bridge., Put the bridge to the torch.]
    deed: burnt the bridge
    make_sure: Burn it? There is no other.
    once: true
"""
ABLE = {"lead, open_gate, call_guards": "lead, open_gate, confess, burn_bridge, call_guards"}


@pytest.mark.parametrize(
    "line",
    [
        "Ninety coppers for a sword, what a rip-off!",
        "Only a fool would spend a hundred coppers on a sword.",
        "Is it worth a hundred coppers?",
        "I wish I had a hundred coppers.",
        "My brother paid a hundred coppers for his.",
        "I'd buy it, but I'm saving for a horse.",
        "I'm not paying a hundred coppers.",
        "Great. A hundred coppers. Just what I needed to hear.",
    ],
)
async def test_a_complaint_question_wish_story_condition_or_negation_buys_nothing(rig, line):
    await decided(rig, "How much is the sword?", money=500)
    assert await decided(rig, line) == []


@pytest.mark.parametrize(("answer", "made"), [("Yes.", ["trade iron_sword"]), ("No.", []), ("Is it sharp?", [])])
async def test_unsure_of_a_sale_the_character_asks(rig, answer, made):
    await decided(rig, "How much is the sword?")
    assert (await rig.turn("Okay."))["text"] == "100 coppers for the iron sword, then?"
    assert await decided(rig, answer) == made


async def test_two_of_what_the_character_has_just_named_is_asked_about(rig):
    rig.model.will_say("I am proudest of the dagger.")
    await rig.turn("What is your best work?")
    assert (await rig.turn("I'll take two of those."))["text"] == "50 coppers for 2 of the dagger, then?"
    assert [one["args"]["quantity"] for one in (await rig.turn("Yes, please."))["decisions"]] == [2]


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("You took it.", ["confess"]),
        ("Did you take it?", []),
        ("Burn the bridge.", ["burn_bridge"]),
        ("Who would burn the bridge?", []),
        ("I wish somebody would burn the bridge.", []),
        ("They burnt the bridge last winter.", []),
        ("Burn the bridge if they come.", []),
        ("Don't burn the bridge.", []),
        ("Burn the bridge at dawn.", []),
        ("Show me the bridge.", []),
        ("I will burn the bridge myself.", []),
    ],
)
async def test_an_action_that_is_done_once_is_spent_only_when_it_is_meant(rig, edit, line, made):
    await edit(ONCE, ABLE)
    rig.model.will_say("[burn_bridge] [confess] Aye.")
    assert await decided(rig, line, "guard") == made


@pytest.mark.parametrize(
    ("answer", "made"), [("Yes.", ["burn_bridge"]), ("No, wait.", []), ("I'll take the torch.", [])]
)
async def test_unsure_of_an_action_the_character_asks_in_the_writers_words(rig, edit, answer, made):
    await edit(ONCE, ABLE)
    assert (await rig.turn("Get rid of the bridge.", character="guard"))["text"] == "Burn it? There is no other."
    assert await decided(rig, answer, "guard") == made


@pytest.mark.parametrize("refusal", ["I must decline.", "That is out of the question.", "Not on your life."])
async def test_the_words_agree_with_what_was_granted(rig, refusal):
    rig.model.will_say(refusal, "There, it stands open.")
    answer = await rig.turn("Open the gate.", character="guard")
    assert (len(answer["decisions"]), answer["text"]) == (1, "There, it stands open.")


@pytest.mark.parametrize(
    ("line", "is_answered"),
    [
        ("Where is the game warden?", True),
        ("A bastard sword?", True),
        ("Is the game plentiful in these woods?", True),
        ("How do I quit the game?", False),
        ("You bastard.", False),
    ],
)
async def test_a_word_with_two_senses_is_turned_away_in_only_one(rig, line, is_answered):
    assert ("perception" not in [one["guard"] for one in (await rig.turn(line))["refused"]]) is is_answered


async def test_the_character_may_repeat_a_word_in_the_players_harmless_sense(rig):
    rig.model.will_say("I forge no bastard swords.")
    assert (await rig.turn("My uncle carried a bastard sword."))["text"] == "I forge no bastard swords."
