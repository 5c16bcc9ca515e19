"""Ends a reply where the model starts going round in circles."""

import re

from brain.language.text import SENTENCE_ENDS

_LONGEST_ECHO = 7
"""Words that may be said again in the same order: "I don't know where he is. I don't know where he went."."""
_PIECE = re.compile(r"[\w'’]+|.", re.DOTALL)
_LONGEST_WORD = 40


class LoopFilter:
    """Holds words back while they repeat earlier ones, so that a loop is never begun aloud."""

    def __init__(self) -> None:
        self.ended = False
        self._words: list[str] = []
        self._echoes: dict[int, int] = {}  # distance back -> how many words have repeated at it
        self._held = ""
        self._unfinished = ""

    def feed(self, text: str, *, final: bool = False) -> str:
        pieces = _PIECE.findall(self._unfinished + text)
        self._unfinished = ""
        if pieces and not final and _is_word(pieces[-1]) and len(pieces[-1]) < _LONGEST_WORD:
            self._unfinished = pieces.pop()
        out = ""
        for piece in pieces:
            if self.ended:
                break
            self._held += piece
            if _is_word(piece):
                self._add(piece.casefold())
            self.ended = any(_is_loop(back, length, piece) for back, length in self._echoes.items())
            if not self._echoes:
                out, self._held = out + self._held, ""
        if final and not self.ended:
            out, self._held = out + self._held, ""
        return out

    def _add(self, word: str) -> None:
        distances = [back for back, earlier in enumerate(reversed(self._words), 1) if earlier == word]
        self._echoes = {back: self._echoes.get(back, 0) + 1 for back in distances}
        self._words.append(word)


def _is_word(piece: str) -> bool:
    return piece[0].isalnum() or piece[0] in "_'’"


def _is_loop(back: int, length: int, piece: str) -> bool:
    if length >= _LONGEST_ECHO:
        return True
    # "No, no, no" and "Come in, come in" are speech; one round more is not.
    if back <= 2:
        return length >= back + 2
    return length > back or (length == back and piece in SENTENCE_ENDS)
