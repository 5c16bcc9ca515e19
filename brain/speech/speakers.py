"""Keeps a reply to its own speaker: no labels, no narrator, no lines written for somebody else."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from brain.text import ABBREVIATIONS, SENTENCE_ENDS

_OTHERS = ("player", "user", "human", "you", "stranger", "traveler", "traveller", "system", "narrator")
_SELVES = ("assistant", "npc", "answer", "reply")
_QUOTES = '"“”«»'
_LABEL = re.compile(r"([^\W\d][\w' ]{0,24})[:：]")
_UNFINISHED_LABEL = re.compile(r"[^\W\d][\w' ]{0,24}|\d{1,2}[.)]?|-")
_LIST_MARK = re.compile(r"(?:\d{1,2}[.)]|-) ")
_DEED = re.compile(r" (?!(?:is|was|has|does|as|needs|knows)\b)(?:[a-z]+(?:s|ed)|said)\b")


class _At(Enum):
    START = auto()  # of the reply, a line or a sentence: where a label may stand
    SPEECH = auto()
    NARRATION = auto()


class SpeakerFilter:
    def __init__(self, own_names: Iterable[str], other_names: Iterable[str]) -> None:
        self.ended = False
        """Somebody else's line has begun."""
        self._own = {name.casefold() for name in own_names}
        self._labels = {*self._own, *_SELVES, *_OTHERS, *(name.casefold() for name in other_names)}
        self._at = _At.START
        self._rest = ""
        self._spoken = ""
        self._new_line = False
        self._story = False  # told as a story, in which only what is quoted is speech
        self._quoting = False

    def feed(self, text: str, *, final: bool = False) -> str:
        self._rest += text
        before = len(self._spoken)
        while self._rest and not self.ended:
            if self._at is not _At.START:
                self._take(self._rest[0])
                self._rest = self._rest[1:]
            elif self._rest[0].isspace():
                self._new_line |= self._rest[0] == "\n"
                self._say(" ")
                self._rest = self._rest[1:]
            elif not self._open_sentence(final):
                break
        return self._spoken[before:]

    def _open_sentence(self, final: bool) -> bool:
        """Decide what begins here, or return False if it is too soon to tell."""
        rest, folded = self._rest, self._rest.casefold()
        on_new_line = self._new_line and bool(self._spoken)
        if label := _LABEL.match(rest):
            name = label[1].strip().casefold()
            if name in self._own or name in _SELVES:
                self._rest = rest[label.end() :]
                return True
            if name in self._labels or (on_new_line and label[1].istitle()):
                self.ended = True
                return True
        if on_new_line and (mark := _LIST_MARK.match(rest)):
            self._rest = rest[mark.end() :]
            return True
        if not final and (
            any(known.startswith(folded) for known in self._labels)
            or any(re.fullmatch(rf"{re.escape(name)} \w*", folded) for name in self._own)
            or (on_new_line and _UNFINISHED_LABEL.fullmatch(rest))
        ):
            return False
        narrated = any(folded.startswith(name) and _DEED.match(rest, len(name)) for name in self._own)
        self._story |= not self._spoken and rest[0] in _QUOTES
        self._at = _At.NARRATION if narrated and not self._quoting else _At.SPEECH
        self._new_line = False
        return True

    def _take(self, character: str) -> None:
        if character in _QUOTES and (self._story or self._at is _At.NARRATION):
            self._story, self._quoting, self._at = True, not self._quoting, _At.SPEECH
            self._say(" ")
            return
        if self._at is _At.SPEECH and (self._quoting or not self._story):
            self._say(character)
        if character == "\n":
            self._at, self._new_line = _At.START, True
        elif character in SENTENCE_ENDS:
            last_word = self._spoken.rpartition(" ")[2].rstrip(".").casefold()
            if self._at is _At.NARRATION or last_word not in ABBREVIATIONS:
                self._at = _At.START

    def _say(self, character: str) -> None:
        if not character.isspace():
            self._spoken += character
        elif self._spoken and not self._spoken.endswith(" "):
            self._spoken += " "
