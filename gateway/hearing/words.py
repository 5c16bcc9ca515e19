"""What a transcript amounts to: noise, a murmur, half a sentence or a whole one."""

import re
from collections.abc import Sequence

from brain.language.text import SENTENCE_ENDS, has_speech, words
from gateway.engines.base import Recognition

FINISHED_MS, UNSURE_MS, UNFINISHED_MS = 480, 800, 1500
"""The silence that ends a turn, by how its words look."""

_SOUND_EFFECT = re.compile(r"\([^)]*\)?|\[[^\]]*\]?|\*[^*]*\*|（[^）]*）|[♪♫][^♪♫]*[♪♫]?")
# What Whisper learnt from the ends of videos, and writes when it hears no words.
_SIGN_OFF = re.compile(
    r"(?i)[^.!?。]*(?:(?:thanks|thank you)(?: \w+){0,3} for watching(?: th\w+ video)?(?! (?!and\b)\w)|please subscribe"
    r"|like and subscribe|subtitles? by|see you in the next video|amara\.org|продолжение следует|субтитры|untertitel"
    r"|ご視聴|字幕)[^.!?。]*[.!?。]*"
)
# Also Whisper's favourites in noise, but things that players do say.
_SUSPECT = {"you", "thank you", "thanks", "bye", "the", "so", "oh"}
_SURELY_SPOKEN_MS = 250
_MURMUR = re.compile(r"m+h*m*|h+m+|u+h+|u+m+|huh|a+h+|e+r+m*|ahem|ugh|(?:ha|he)+h?|cough\w*|ага|угу|嗯+")
_DANGLING = frozenset(
    """a an the my your our their and or but because if than of to into from with uh um er very i
    i'm i'd i'll i've we're you're let's""".split()
)


def spoken_words(heard: Recognition, voiced_ms: float, names: Sequence[str]) -> str:
    """The transcript, or nothing if the recogniser made it up."""
    text = " ".join(_SIGN_OFF.sub("", _SOUND_EFFECT.sub(" ", heard.text)).split())
    said = words(text)
    unsure = heard.no_speech > 0.6
    if (
        not has_speech(text)
        or (unsure and heard.log_probability < -1)
        or (" ".join(said) in _SUSPECT and (unsure or voiced_ms < _SURELY_SPOKEN_MS))
        or (recites(text, names) and not heard.heard_twice)
    ):
        return ""
    return text


def recites(text: str, names: Sequence[str]) -> bool:
    """Whether the recogniser only read out the names that it was told to expect."""
    said = words(text)
    return len(said) > 2 and set(said) <= set(words(" ".join(names))) and said not in map(words, names)


def is_murmur(text: str) -> bool:
    """A cough or an "mm-hm": a voice, but no reason to stop speaking."""
    return all(_MURMUR.fullmatch(word) for word in words(text))


def is_an_answer(murmur: str) -> bool:
    """Whether a murmur means something when the character has finished: "Uh-huh", "Uh-uh", "Huh?"."""
    return bool(re.search(r"(?i)uh.?h?uh|m+-hm+|mhm|ага|угу|\w\?$", murmur))


def ending_silence_ms(text: str) -> int:
    text = text.rstrip("\"'”’» ")
    if text.endswith(("?", "？", "؟")):
        return FINISHED_MS
    # Whisper puts a full stop after almost anything.
    if text.endswith(("...", "…", ",", "-", "—")) or "".join(words(text)[-1:]) in _DANGLING:
        return UNFINISHED_MS
    return FINISHED_MS if text.endswith(tuple(SENTENCE_ENDS)) else UNSURE_MS


def stable_words(text: str) -> str:
    """The part of a partial transcript that the next one will probably keep: all but its closing punctuation."""
    return text.rstrip(SENTENCE_ENDS + ",")
