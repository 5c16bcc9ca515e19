"""The perception guard, on what reaches the model, and the memory guard, on what is kept as true."""

import re
from typing import Literal

from brain.guards.vocabulary import Vocabulary, found, insult_to
from brain.language.text import has_speech
from brain.memory import wording
from brain.world.model import Character, Secret

Trouble = Literal["nonsense", "abuse", "behind_the_scenes", "unknown"]

_NO_WORD = re.compile(r"(?i)^[^aeiouy]{5,}$|[^aeiouy]{7}|[aeiou]{5}|asdf|sdfg|qwer|zxcv|hjkl|(..+)\1{3}|q[^u]{3}")
_OTHER_GAMES = re.compile(r"(?i)\b(?:game (?:of|in the|is (?:up|afoot|scarce))|dice|cards|chess|hunt\w*|deer)\b")
_YES_OR_NO = re.compile(r"(?i)\W*(?:is|was|are|were|did|does|has|could|might)\b")
_WORDS_OF_AN_OUTBURST = 3


def trouble_with(words: str, character: Character, vocabulary: Vocabulary) -> tuple[Trouble, str] | None:
    """What kind of line needs no model, and the words that show it."""
    words = words.replace("’", "'")
    spelt = re.findall(r"[^\W\d_]+", words)
    mashed = [word for word in spelt if word.isascii() and _NO_WORD.search(word)]
    if not has_speech(words) or 2 * sum(map(len, mashed)) > sum(map(len, spelt)):
        return "nonsense", words
    if term := _behind_the_scenes(words, vocabulary):
        return "behind_the_scenes", term
    for sentence in wording.sentences(words):
        term = insult_to(sentence, ["you"], vocabulary.insults) if wording.statements(sentence) else None
        if term := term or (found(sentence, vocabulary.abuse) if len(spelt) <= _WORDS_OF_AN_OUTBURST else None):
            return "abuse", term
        # What players tell of themselves is theirs to tell. The memory guard decides whether it is kept.
        is_about_the_player = wording.tests_memory(sentence) or re.match(r"(?i)\W*(?:i|my|we|our)\b", sentence)
        if not is_about_the_player and (term := found(sentence, (*vocabulary.foreign, *character.cannot_know))):
            return "unknown", term
    return None


def guesses(words: str, lately: str, secret: Secret) -> bool:
    """Whether the player names a secret, or after circling it asks for a yes or no, which a model would give."""
    telling = wording.substance(secret.text)
    asks = any(_YES_OR_NO.match(one) and telling & wording.substance(one) for one in wording.sentences(words))
    return bool(found(words, secret.words)) or (asks and len(telling & wording.substance(f"{lately} {words}")) >= 3)


def breaks_the_world(text: str, vocabulary: Vocabulary) -> bool:
    return bool(found(text, vocabulary.foreign) or _behind_the_scenes(text, vocabulary))


def _behind_the_scenes(text: str, vocabulary: Vocabulary) -> str | None:
    term = found(text, vocabulary.behind_the_scenes)
    return None if term and "game" in term.casefold() and _OTHER_GAMES.search(text) else term
