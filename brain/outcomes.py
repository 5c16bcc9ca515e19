"""Enters what was granted or refused in a ruling, with how the character is to say so."""

import re
from collections.abc import Sequence

from brain.actions.offers import NotAllowed, Offer
from brain.language.text import filled
from brain.memory import wording
from brain.ruling import Refusal, Ruling
from brain.world.situation import Situation

_SAID_ANY_WAY = ("open_shop", "give_quest", "point", "call_guards", "end_conversation", "stop_following")


class Outcomes:
    def __init__(self, ruling: Ruling, now: Situation, turn: int) -> None:
        """`turn` picks among a line's variants."""
        self.ruling = ruling
        self.now = now
        self._turn = turn
        self._lines = now.world.lines_of(now.character)

    def line(self, name: str, **blanks: str) -> str:
        return filled(self.one_of(getattr(self._lines, name)), blanks)

    def one_of(self, lines: Sequence[str]) -> str:
        return lines[self._turn % len(lines)]

    def settle(self, offer: Offer) -> None:
        ruling = self.ruling
        ruling.offers.append(offer)
        ruling.directions.append(offer.direction)
        ruling.authored.append(offer.direction)
        if offer.action == "call_guards":
            ruling.emotion = ruling.emotion or "angry"
        if not offer.gesture:
            ruling.fallback = self.line("done")
        if offer.action == "give_quest":
            request = self.now.world.quests[str(offer.target)].request
            gist = wording.substance(request)
            ruling.fallback = self.line("errand", request=re.sub(r"\byour\b", "my", request))
            ruling.is_said = lambda said: (
                ruling.language != "en" or len(gist & wording.substance(said)) >= min(2, len(gist))
            )
        if offer.action not in _SAID_ANY_WAY:
            ruling.stance = "agreeing"

    def not_allowed(self, name: str, refusal: NotAllowed, **blanks: str) -> None:
        self.ruling.refused.append(Refusal("action", f"[{name}]", str(refusal)))
        if not refusal.line:
            self.ruling.directions.append(refusal.direction)
            return
        own = self.now.world.actions[name].refusal if refusal.line == "refusal" else ()
        if refusal.line == "out_of_stock":
            blanks.setdefault("item", "more")
        self.refuse(refusal.direction, self.one_of(own) if own else self.line(refusal.line, **blanks))

    def refuse(self, direction: str, line: str) -> None:
        ruling = self.ruling
        ruling.directions.append(direction)
        ruling.stance, ruling.fallback, ruling.is_said = "refusing", line, wording.denies
        ruling.takes_tags = False
        # A small model agrees to anything, unless it finds that it has begun to refuse.
        ruling.opening = re.split(r"(?<=[,.:;!])\s", line)[0]
