import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brain.language.text import has_speech
from brain.language.tools import ENGLISH
from gateway.speaking.chunker import Chunker


def chunks(tokens, *, hurry=False, finish=True):
    chunker, taken = Chunker(ENGLISH), []
    for token in tokens:
        chunker.feed(token)
        taken += iter(lambda: chunker.take(hurry=hurry), None)
    if finish:
        chunker.finish()
        taken += iter(chunker.take, None)
        assert chunker.exhausted
    return [chunk.strip() for chunk in taken]


@pytest.mark.parametrize("hurry", [False, True])
def test_titles_decimals_and_quotes_stay_whole(hurry):
    text = 'Well... Sgt. Orm said "Pay 2.5 crowns." Go'
    taken = chunks(text, hurry=hurry)
    assert " ".join(taken) == text
    assert all(map(has_speech, taken))
    for whole in ("Sgt. Orm", '"Pay 2.5 crowns."'):
        assert any(whole in chunk for chunk in taken)


def test_a_sentence_goes_out_during_a_stall():
    assert chunks(["城门关了。明天"], finish=False) == ["城门关了。"]
    assert chunks(["The", " gate", " is", " shut", "."], finish=False)[-1].endswith("shut.")


def test_no_word_is_split():
    assert chunks(["Стой. К", "узнец ушёл."]) == ["Стой.", "Кузнец ушёл."]


def test_the_first_chunk_is_a_clause_and_later_ones_are_sentences():
    text = "Good morning, traveller. The ale is cold, the stew is hot, and the beds are dry. Sit."
    assert chunks(re.findall(r"\s*\w+|\W", text)) == [
        "Good morning,", "traveller.", "The ale is cold, the stew is hot, and the beds are dry.", "Sit.",
    ]  # fmt: skip


def test_a_first_chunk_does_not_end_on_a_word_that_leans_on_the_next():
    assert chunks(re.findall(r"\s*\w+", "Go to the old tower now"))[0] == "Go to the old"


def test_when_audio_runs_low_the_best_earlier_break_is_taken():
    chunker = Chunker(ENGLISH)
    chunker.feed("Aye. The ale is cold, the stew is hot and")
    assert [chunker.take(), chunker.take()] == ["Aye.", None]
    assert chunker.take(hurry=True) == " The ale is cold,"


@pytest.mark.parametrize(
    "text", ["Prices are 10 or 20 or 30 or 40 coppers.", "不过，酒馆就在市场北边那条小路的尽头右手边。"]
)
def test_text_with_no_good_break_is_still_spoken(text):
    assert "".join(chunks([text], hurry=True)).replace(" ", "") == text.replace(" ", "")


@given(st.lists(st.sampled_from([*"ab .,!?\"'12—…。城 ", "Sgt", " the", " word"]), max_size=50), st.booleans())
def test_every_word_is_spoken_once_and_in_order(tokens, hurry):
    taken = chunks(tokens, hurry=hurry)
    assert all(map(has_speech, taken))
    assert re.findall(r"\w+", " ".join(taken)) == re.findall(r"\w+", "".join(tokens))
