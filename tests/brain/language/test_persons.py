import pytest
from hypothesis import given
from hypothesis import strategies as st

from brain.language.persons import as_spoken, by_name
from brain.language.tools import ENGLISH


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("You were in your cabin. Nobody saw you.", "I was in my cabin. Nobody saw me."),
        ("Marta is your sister, and you are fond of her.", "Marta is my sister, and I am fond of her."),
        ("The player owes you money.", "You owe me money."),
    ],
)
def test_a_writers_text_is_spoken_in_the_first_person(written, spoken):
    assert as_spoken(written, ENGLISH) == spoken


def test_the_players_words_are_told_back_to_them():
    assert as_spoken("I am glad that you mended my axe.", ENGLISH, by_the_player=True) == (
        "You are glad that I mended your axe."
    )


def test_names_stand_for_speaker_and_listener():
    assert by_name("You took my axe.", ENGLISH, speaker="Ash", listener="Borin") == "Borin took Ash's axe."


@given(st.text("bcd .,?'\n{}\\"))
def test_a_text_with_no_person_is_left_alone(text):
    assert as_spoken(text, ENGLISH) == by_name(text, ENGLISH, speaker="A", listener="B") == text
