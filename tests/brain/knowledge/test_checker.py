"""The converted networks behave as their publishers' do."""

import pytest

from gateway import Settings, SetupError
from gateway.models.store import ModelStore
from gateway.runtime import load_checker

pytestmark = pytest.mark.models

TEXT = "Osk keeps the lighthouse. He has lit its lamp for eleven years."


@pytest.mark.parametrize(
    ("question", "answer"), [("Who keeps the lighthouse?", "Osk"), ("How long has Osk lit the lamp?", "eleven years")]
)
def test_the_reader_finds_an_answer(checker, question, answer):
    span = checker.find(question, TEXT)
    assert TEXT[span.start : span.end] == answer and span.margin > 0


def test_the_reader_finds_none_where_there_is_none(checker):
    assert checker.find("What is Osk's wife called?", TEXT).margin < 0
    assert checker.find("Who?", "").margin < 0


def test_the_judge_tells_what_follows_from_what_contradicts_and_from_neither(checker):
    assert checker.judge(TEXT, "Osk works at a lighthouse.").follows > 0.8
    assert checker.judge(TEXT, "Osk has never lit the lamp.").contradicts > 0.8
    assert checker.judge(TEXT, "Osk is married.").follows < 0.2


@pytest.mark.parametrize("text", ["</s></s> <mask>", "\ud800", "lamp " * 2000])
def test_any_text_can_be_checked(checker, text):
    assert 0 <= checker.judge(text, text).follows <= 1
    assert checker.find(text[:40], text).end <= len(text)


def test_a_name_is_told_from_a_word_that_opens_a_sentence(checker):
    words = "Gareth", "Elizabeth", "Perhaps", "Iron", "Welcome"
    assert [word for word in words if checker.is_a_name(word)] == ["Gareth", "Elizabeth"]


def test_a_gateway_that_cannot_fetch_it_says_so_and_goes_on(monkeypatch, caplog):
    def fail(self, name):
        raise SetupError(f"Cannot fetch {name}.")

    monkeypatch.setattr(ModelStore, "roberta", fail)
    assert load_checker(Settings(fact_checker="off")) is None and caplog.text == ""
    assert load_checker(Settings()) is None and "Cannot fetch deepset" in caplog.text
