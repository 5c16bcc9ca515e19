"""Mends the spelling of the world's names in a transcript."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from rapidfuzz import fuzz

from brain.language.text import SENTENCE_ENDS
from brain.language.tools import ENGLISH

_WORD = re.compile(r"[^\W\d_]+")
_MOST_PIECES = 3
_SHORTEST = 4
_ALIKE = 55


def _sound(spelling: str) -> str:
    return ENGLISH.sound("".join(c for c in unicodedata.normalize("NFKD", spelling.casefold()) if c.isalpha()))


class NameResolver:
    def __init__(self, names: Iterable[str], is_common_word: Callable[[str], bool]) -> None:
        self._is_common = is_common_word
        self.expect(names)

    def expect(self, names: Iterable[str]) -> None:
        self._spelt = {word.casefold(): word for name in names for word in _WORD.findall(name)}
        rare = (word for word in self._spelt.values() if len(word) >= _SHORTEST and not self._is_common(word))
        self._by_sound = {_sound(word): word for word in rare}

    def resolve(self, text: str) -> str:
        found = list(_WORD.finditer(text))
        out, done = "", 0
        for index, first in enumerate(found):
            if first.start() < done:
                continue
            for last in found[index : index + _MOST_PIECES]:
                before = text[: first.start()].rstrip()
                span = text[first.start() : last.end()]
                if name := self._meant(span, opens_sentence=not before or before[-1] in SENTENCE_ENDS):
                    out, done = out + text[done : first.start()] + name, last.end()
                    break
        return out + text[done:]

    def _meant(self, span: str, *, opens_sentence: bool) -> str | None:
        pieces = re.split(r"[ -]", span)
        joined = "".join(pieces)
        if not joined.isalpha() or (span.casefold() in self._spelt and self._is_common(span)):
            return None
        name = self._spelt.get(span.casefold()) or self._by_sound.get(_sound(joined))
        if name is None or fuzz.ratio(joined.casefold(), name.casefold()) < _ALIKE:
            return None
        # Ordinary words stay, unless Whisper's capitals show that it too heard a name.
        capitals = any(
            one[0].isupper() and one not in ENGLISH.phrases("hearing.capitalised") for one in pieces[opens_sentence:]
        )
        unusual = not all(map(self._is_common, pieces))
        if len(pieces) == 1:
            return name if unusual and (span[0].isupper() or span.casefold() == name.casefold()) else None
        return name if capitals or unusual else None
