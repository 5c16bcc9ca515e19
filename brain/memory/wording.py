"""What a sentence's wording says about it, with no model. The word lists are English; punctuation is not."""

import re

from brain.memory.entry import ORDINARY
from brain.text import ABBREVIATIONS, SENTENCE_ENDS, has_speech

_SENTENCE = re.compile(rf".+?(?:[{SENTENCE_ENDS}]+[\"”]?(?:\s+|$|(?<=[。！？]))|$)", re.DOTALL)
_QUESTION = re.compile(
    r"(?i)[?？؟]\W*$|^(?:(?:what|where|who|when|why|which|how) (?:is|was|are|were|do|does|did|can|many|much)"
    r"|(?:what|where|who)'s|(?:do|did|can|could|have|will|would|are) (?:you|i)|tell me|remind me)\b"
)
_FIRST_PERSON = re.compile(r"(?i)\b(?:i|my|mine|we|our)\b")
_SHARED_PAST = re.compile(r"(?i)\b(?:remember|recall|remind|told|said|promised?|owes?|happened|yesterday|ago)\b")
_ABOUT_THE_PAST = re.compile(
    r"(?i)\b(?:my|our|(?:did|was|were|am|had) (?:i|we)|(?:what|where|who|which|how \w+)( \w+)* do (?:i|we)"
    r"(?! (?:get|go|find|reach|buy|need|make|use|open)\b))\b"
)
_WEIGHTY = re.compile(
    r"(?i)\b(?:kill|murder|die[ds]?\b|dead|death|attack|steal|stole|theft|thief|rob|betray|lied|promis|swear|swore"
    r"|owe[ds]?\b|debt|love|hate|marr[iy]|saved|rescu|secret|confess|burn|threat)"
)


def sentences(text: str) -> list[str]:
    found: list[str] = []
    for piece in _SENTENCE.findall(text):
        if found and found[-1].split()[-1].rstrip(".").casefold() in ABBREVIATIONS:
            found[-1] += f" {piece.strip()}"
        elif has_speech(piece):
            found.append(piece.strip())
    return found


def statements(text: str) -> list[str]:
    """The sentences that tell something, rather than ask."""
    return [sentence for sentence in sentences(text) if not _QUESTION.search(sentence)]


def is_first_person(text: str) -> bool:
    return bool(_FIRST_PERSON.search(text))


def tests_memory(text: str) -> bool:
    """Whether the player asks what only a memory could answer: "What is my horse called?"."""
    asked = [sentence for sentence in sentences(text) if _QUESTION.search(sentence)]
    return any(_SHARED_PAST.search(sentence) or _ABOUT_THE_PAST.search(sentence) for sentence in asked)


def importance_of(text: str) -> float:
    """Questions weigh least, then talk, then what people tell of themselves, then matters of life and honour."""
    told = " ".join(statements(text))
    if not told:
        return ORDINARY - 1
    return ORDINARY + 2 * is_first_person(told) + 3 * bool(_WEIGHTY.search(told))
