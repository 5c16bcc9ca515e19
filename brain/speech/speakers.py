"""Keeps a reply to its own speaker: no labels, no narrator, no lines written for somebody else."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from brain.language.text import ABBREVIATIONS, SENTENCE_ENDS

_OTHERS = ("player", "user", "human", "you", "stranger", "traveler", "traveller", "system", "narrator")
_SELVES = ("assistant", "npc", "answer", "reply")
_QUOTES = '"“”«»'
_LABEL = re.compile(r"([^\W\d][\w' ]{0,24})[:：]")
_UNFINISHED_LABEL = re.compile(r"[^\W\d][\w' ]{0,24}|\d{1,2}[.)]?|-")
_LIST_MARK = re.compile(r"(?:\d{1,2}[.)]|-) ")
_HEADINGS = ("remember", "note", "warning", "listen", "first", "then", "price", "prices", "reward", "directions")
_DEEDS = """adds answers asks beams bows chuckles coughs crosses eyes frowns gestures glances glares grins
    growls grumbles grunts hands hesitates laughs leans looks mutters narrows nods pauses points raises
    replies responds rubs says scowls scratches shakes shrugs sighs smiles smirks snorts stares strokes
    turns waves whispers winks wipes""".split()
_BODY = [deed for deed in _DEEDS if deed not in ("adds", "answers", "asks", "crosses", "hands", "looks", "says")]
_DEED = rf"(?:{'|'.join(_DEEDS)}|said|[a-z]+[^e]ed)\b"
_SPEECH_TAG = re.compile(r"(?:he|she|i|they|the \w+) (?:say|said|repl|ask|add|grunt|mutter|growl|whisper|answer|call)")
_ENOUGH_TO_TELL = re.compile(r"(?:\W*\w+){3}\W|.*[.!?\n]", re.DOTALL)


class _At(Enum):
    START = auto()  # of the reply, a line or a sentence: where a label may stand
    SPEECH = auto()
    AFTER_QUOTE = auto()  # where "he said" may stand
    NARRATION = auto()


class SpeakerFilter:
    def __init__(self, own_names: Iterable[str], other_names: Iterable[str]) -> None:
        self.ended = False
        """Somebody else's line has begun."""
        self._own = {name.casefold() for name in own_names}
        subjects = [*self._own, *(f"the {name}" for name in self._own)]
        self._subjects = subjects
        self._labels = {*self._own, *_SELVES, *_OTHERS, *(name.casefold() for name in other_names)}
        self._at = _At.START
        self._rest = ""
        self._spoken = ""
        self._new_line = False
        self._story = False  # told as a story, whose quotation marks are not the character's own
        self._quoting = False
        self._listing = False  # "My wares:" and then lines like "Sword: 100"

    def feed(self, text: str, *, final: bool = False) -> str:
        self._rest += text
        before = len(self._spoken)
        while self._rest and not self.ended:
            if self._at in (_At.SPEECH, _At.NARRATION):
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
        if self._at is _At.AFTER_QUOTE and not (final or _ENOUGH_TO_TELL.match(rest)):
            return False
        if label := _LABEL.match(rest):
            name = label[1].strip().casefold()
            if name in self._own or name in _SELVES:
                self._rest = rest[label.end() :]
                return True
            self._listing |= self._spoken.rstrip().endswith(":")
            stranger = on_new_line and label[1].istitle() and not (self._listing or name in _HEADINGS)
            if name in self._labels or stranger:
                self.ended = True
                return True
        if on_new_line and (mark := _LIST_MARK.match(rest)):
            self._rest = rest[mark.end() :]
            return True
        # Later in a reply "He nods" is about somebody else, unless the reply is a story.
        subjects = self._subjects + (["he", "she"] if self._story or not self._spoken else [])
        if not final and (
            any(known.startswith(folded) for known in (*self._labels, *subjects))
            or any(re.fullmatch(rf"{re.escape(subject)} \w*", folded) for subject in subjects)
            or (on_new_line and _UNFINISHED_LABEL.fullmatch(rest))
        ):
            return False
        narrated = any(re.match(rf"{re.escape(subject)} {_DEED}", folded) for subject in self._subjects)
        narrated |= "he" in subjects and bool(re.match(rf"s?he (?:{'|'.join(_BODY)})\b", folded))
        narrated |= self._at is _At.AFTER_QUOTE and bool(_SPEECH_TAG.match(folded))
        self._story |= not self._spoken and rest[0] in _QUOTES
        self._at = _At.NARRATION if narrated and not self._quoting else _At.SPEECH
        self._new_line = False
        return True

    def _take(self, character: str) -> None:
        if character in _QUOTES and (self._story or self._at is _At.NARRATION):
            self._story, self._quoting = True, not self._quoting
            self._at = _At.SPEECH if self._quoting else _At.AFTER_QUOTE
            self._say(" ")
            return
        if self._at is _At.SPEECH:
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
