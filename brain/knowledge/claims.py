"""What the sources make of something that a player asserts."""

from dataclasses import dataclass
from typing import Literal

from brain.knowledge.grounds import FOLLOWS, ON_THE_SUBJECT, READ, Grounds, stems_of
from brain.knowledge.quoting import nearest
from brain.knowledge.sources import Source

_CONTRADICTS = 0.9


@dataclass(frozen=True)
class Finding:
    """What the character can say to a claim, and from which source."""

    verdict: Literal["confirmed", "denied", "unknown"]
    source: Source | None = None
    sentence: str = ""


def finding(grounds: Grounds) -> Finding:
    """Blocks."""
    language, checker = grounds.language, grounds.checker
    claims = [language.pattern("knowledge.claim_frame").sub("", one) for one in language.sentences(grounds.words)]
    claim = grounds.of_the_player(" ".join(language.statements(". ".join(claims)) or claims))
    if checker is None:
        return Finding("confirmed" if grounds.closest(ON_THE_SUBJECT) else "unknown")
    numbers = set(filter(str.isdigit, stems_of(claim, language)))  # the checker cannot count
    for source, _ in grounds.ranked[: READ - 1]:
        if numbers <= grounds.stems(source) and checker.judge(grounds.plain(source), claim).follows >= FOLLOWS:
            return Finding("confirmed", source)
    near, is_personal = nearest(grounds), language.has("knowledge.of_the_listener", grounds.words)
    if near and checker.judge(grounds.plain(near[0]), claim).contradicts >= _CONTRADICTS:
        return Finding("denied", *near)
    # What passed between the two of them is not in the lore, however like it sounds.
    if near and not (is_personal and language.has("grammar.first_person", grounds.words)):
        return Finding("unknown", *near)
    return Finding("denied" if is_personal else "unknown")
