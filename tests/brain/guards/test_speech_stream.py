from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from brain.guards.speech import speech_checks
from brain.guards.stream import Refused, SpeechStream
from brain.language.tools import ENGLISH
from brain.turn.values import Meaning, Plan
from brain.world.loader import SAMPLE_WORLD, load_world
from brain.world.situation import Situation
from brain.world.state import WorldState

WORLD = load_world(SAMPLE_WORLD).model_copy(update={"forbidden_words": ["魔法", "dark lord"]})
CHECKS = speech_checks(Situation(WORLD, WorldState(), "smith"), Meaning(), Plan(), [])
SOUND = [
    "Aye",
    "the cart",
    "a carpet,",
    "one day",
    "ten years",
    "Sgt. Orm",
    "I am well.",
    "dark clouds",
    "你好。",
    "\n",
]
FORBIDDEN = [
    "car",
    "Dark  Lord",
    "as an AI",
    "third-stone",
    "fifty five coppers",
    "1,100 coppers",
    "2.5 coins",
    "有魔法吗",
]


def let_through(text, cuts):
    stream, out = SpeechStream(CHECKS, ENGLISH, WORLD.currency, whole_sentences=False), ""
    edges = [0, *sorted(cut % (len(text) + 1) for cut in cuts), len(text)]
    try:
        for start, end in pairwise(edges):
            out += stream.feed(text[start:end])
        for _ in range(2):
            out += stream.feed("", final=True)
    except Refused:
        return out, True
    return out, False


sound, cuts = st.lists(st.sampled_from(SOUND), max_size=6).map(" ".join), st.lists(st.integers(0, 200), max_size=40)


@given(sound, cuts)
def test_sound_text_passes_whole_however_it_is_cut(text, cuts):
    assert let_through(text, cuts) == (text, False)


@given(sound, st.sampled_from(FORBIDDEN), sound, cuts)
def test_no_part_of_a_forbidden_phrase_passes_however_it_is_cut(before, phrase, after, cuts):
    out, refused = let_through(f"{before} {phrase}, {after}", cuts)
    assert refused and f"{before} 有".startswith(out)


def test_only_the_word_under_way_is_held():
    stream = SpeechStream(CHECKS, ENGLISH, WORLD.currency, whole_sentences=False)
    assert [stream.feed(token) for token in ("Down", " by", " that", " bri", "dge", ",")] == [
        "", "Down ", "by ", "that ", "", "bridge,",
    ]  # fmt: skip
