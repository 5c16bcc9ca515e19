import pytest

from brain.guards.invention import Invention, Vocabulary
from brain.language.tools import ENGLISH

WRITTEN = {"lore": ["Osk has kept the Gull Light for eleven years, and 1,200 ships have passed."], "market": "Tuesday"}


def is_made_up(text):
    return Invention([Vocabulary(WRITTEN, ENGLISH)], {"Gareth"}.__contains__, ENGLISH).finds_any(text)


@pytest.mark.parametrize(
    "text",
    ["Ask old Fenwick.", "Gareth knows.", "It took twelve years.", "Some 300 ships.", "Come back on Friday."],
)
def test_a_name_number_or_time_that_stands_nowhere_is_made_up(text):
    assert is_made_up(text)


@pytest.mark.parametrize(
    "text",
    ["That is Osk's lamp.", "For 11 years.", "Twelve hundred ships.", "Perhaps on Tuesday.", "No one. Well, I'll see."],
)
def test_what_is_written_may_be_said_in_another_form(text):
    assert not is_made_up(text)


async def test_small_talk_is_guarded_too_and_the_players_own_names_may_be_repeated(rig):
    rig.model.will_say("Good day. I was just telling old Fenwick so.", "Greetings to Fenwick, then.")
    assert "Fenwick" not in (await rig.turn("Good day."))["text"]
    rig.model.replies.clear()
    rig.model.will_say("My greetings to Fenwick, then.")
    assert (await rig.turn("Fenwick sends his greetings."))["text"] == "My greetings to Fenwick, then."


async def test_the_guard_can_be_switched_off(rig, edit):
    await edit("guards: {invention: false}")
    rig.model.will_say("I was just telling old Fenwick so.")
    assert (await rig.turn("Good day."))["text"] == "I was just telling old Fenwick so."
