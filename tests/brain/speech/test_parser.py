import pytest
from hypothesis import given
from hypothesis import strategies as st

from brain.language.tools import ENGLISH
from brain.speech.markup import Tag
from brain.speech.parser import ReplyParser


def parse(tokens):
    parser = ReplyParser(["Borin", "smith"], ["Marta"], ENGLISH)
    pieces = [piece for token in tokens for piece in parser.feed(token)] + parser.finish()
    return "".join(p for p in pieces if isinstance(p, str)).strip(), [p.text for p in pieces if isinstance(p, Tag)]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Plain prose, simply spoken.", "Plain prose, simply spoken."),
        ("*Sighs. Bolts the door.* We're **closed** 🙂", "We're closed"),
        ("<think>Lie.</think>No idea.", "No idea."),
        ("<think>Never closed", ""),
        ("Ten coins.\nPlayer: Deal!", "Ten coins."),
        ("Ten coins. Player: Deal!", "Ten coins."),
        ("Ten coins.\n\n**Old Tom:** Deal!", "Ten coins."),
        ("Ask her.\nMarta: Ask me what?", "Ask her."),
        ("Borin: Aye.", "Aye."),
        ("Listen: the gate is shut.", "Listen: the gate is shut."),
        ("(aside (twice)) I *never* lie *coughs* to you.", "I never lie to you."),
        ('Borin wipes his hands. "Welcome," he says. "Sit."', "Welcome, Sit."),
        ('"Welcome in," he said.', "Welcome in,"),
        ('He said "run" and left.', 'He said "run" and left.'),
        ("You *can't* go. *Never* trust the *Sleeping Boar*, no.", "You can't go. Never trust the Sleeping Boar, no."),
        ('"Widowmaker" is my best blade. It costs 100.', "Widowmaker is my best blade. It costs 100."),
        ('He wipes his hands. The smith nods. "Aye."', "Aye."),
        ("He stole my ore. He smiles at me.", "He stole my ore. He smiles at me."),
        ("Smith this yourself. Go.", "Smith this yourself. Go."),
        ("My wares:\nSword: 100\nShield: 50", "My wares: Sword: 100 Shield: 50"),
        ("Aye.\nRemember: stay close.", "Aye. Remember: stay close."),
        ("Borin is my name.", "Borin is my name."),
        ("I sell:\n- an iron_sword\n2. `a shield`", "I sell: an iron sword a shield"),
        ("Aye.<|im_end|>user", "Aye."),
        ("Go.```python\nprint()``` <b>Now</b>.", "Go. Now."),
        ("Take the...the...the...the...the", "Take the..."),
        ("I like good iron. I like good iron. I like good iron.", "I like good iron."),
        ("No, no, no! Come in, come in.", "No, no, no! Come in, come in."),
        ("The axe is ten coins. The bow is ten coins.", "The axe is ten coins. The bow is ten coins."),
        ("Стой. Кузнец ушёл. 城门关了。", "Стой. Кузнец ушёл. 城门关了。"),
    ],
)
def test_only_the_characters_own_words_are_spoken(written, spoken):
    assert parse([written])[0] == parse(written)[0] == spoken


def test_reasoning_split_across_tokens():
    assert parse(["<thi", "nk>Lie.</th", "ink>No idea."]) == ("No idea.", [])


def test_tags_are_picked_out():
    assert parse("[open_shop] Look. [point tavern]") == ("Look.", ["open_shop", "point tavern"])


def test_a_first_clause_is_not_held_back():
    assert ReplyParser(["Borin"], [], ENGLISH).feed("By the bridge,") == ["By the bridge,"]


BITS = [*'*_()[]<>`"\n :.,a', "**", "<think>", "</think>", "Player", "Borin", " nods", "word ", "🙂", "- ", "<|"]


@given(st.lists(st.sampled_from(BITS), max_size=25))
def test_the_result_does_not_depend_on_how_the_stream_was_cut(tokens):
    text, _ = whole = parse(["".join(tokens)])
    assert parse(tokens) == parse("".join(tokens)) == whole
    assert not set("*()[]<>`\n🙂") & set(text)
