"""A character's answer to one turn. It is a draft, with no effect on anything, until it acts or remembers."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Collection
from contextlib import aclosing
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from brain.actions import deeds
from brain.actions.offers import Decision
from brain.emotion import emotion_of
from brain.judge import Judge
from brain.llm.base import estimate_tokens
from brain.memory import wording
from brain.mind import Mind, Notes
from brain.record import Record
from brain.scheduler import Job
from brain.world.model import Emotion
from brain.writer import Event, Line, Writer

_TURNS_IN_VIEW = 6
_HINT_S = 0.1  # of reading. A model slower than that is small too, and repeats a hint more often than it takes one
_GREET = "Speak first, and greet the player."


@dataclass(frozen=True)
class Stimulus:
    kind: Literal["words", "cue", "script"]
    """The player's words, the game's cue to speak first, or a line to speak word for word."""
    text: str


class Response:
    def __init__(self, mind: Mind, stimulus: Stimulus, only: Collection[str] | None = None) -> None:
        """`only` names the actions that the client can carry out, if it cannot do all."""
        self.mind = mind
        self.notes = Notes()
        self._stimulus = stimulus
        words = stimulus.text if stimulus.kind == "words" else ""
        self._judge = Judge(mind.prepared, mind.situation(), words, mind.language, mind.next_variant(), only)
        self._ruling = self._judge.ruling
        self._record = Record(mind, self._ruling)
        self._judged = False
        self.authored = stimulus.kind == "script"
        """Its first words are not the model's."""

    async def events(self, job: Job, retract: Callable[[], str]) -> AsyncGenerator[Event, None]:
        """Speakable text and decisions, as they parse. What changes the game comes before any words.

        `retract` takes back an unfinished sentence as far as it is not yet voiced, and returns the text that stands.
        """
        if self._stimulus.kind == "script":
            yield self._stimulus.text
            return
        with self.mind.services.admitted():
            async with aclosing(self._answer(job, retract)) as events:
                async for event in events:
                    yield event

    async def _answer(self, job: Job, retract: Callable[[], str]) -> AsyncGenerator[Event, None]:
        mind, ruling = self.mind, self._ruling
        lately = [turn.text for turn in list(mind.memory.turns)[-_TURNS_IN_VIEW:]]
        await job.run(lambda: self._judge.rule(mind.unfinished, lately))
        self._judged = True
        for offer in list(ruling.offers):
            if offer.confirm and await deeds.is_awaited(mind.history, mind.id, offer.action, offer.target):
                self._judge.hear(offer, None)
        if not ruling.line:
            await self._recall(job)
        for offer in list(ruling.offers):
            yield (decision := Decision(offer))
            if offer.confirm:
                self._judge.hear(offer, await asyncio.shield(decision.result))
        if ruling.line:
            self.authored = True
            yield Line(ruling.line)
            return
        if estimate_tokens(ruling.hint) > _HINT_S * mind.services.model.read_tokens_per_s:
            ruling.hint = ""
        writer = Writer(mind, self._judge, self.notes, retract)
        async with aclosing(writer.events(job)) as events:
            async for event in events:
                self.authored = writer.authored
                yield event

    def emotion(self, reply_so_far: str) -> Emotion:
        return self._ruling.emotion or emotion_of(reply_so_far, self.mind.memory.attitude)

    def explanation(self) -> dict[str, Any]:
        ruling = self._ruling
        return {
            "rules": ruling.rules,
            "refused": [asdict(refusal) for refusal in ruling.refused],
            "fallback": ruling.fell_back,
            "lore": list(self.notes.lore),
        }

    async def act(self, decision: Decision, message: dict[str, Any] | None) -> None:
        """Journal a decision. `message` is to be sent again until the game answers; None takes it as done."""
        await self._record.act(decision, message)

    async def remember(self, spoken: str, *, whole: bool) -> None:
        """Journal the turn, with only as much of the reply as the player heard."""
        record = self._record
        if not self._judged and self._ruling.words:
            # Cut off before it was judged, perhaps half way. Words reach the prompt only through the guards.
            judge = Judge(self.mind.prepared, self.mind.situation(), self._ruling.words, self.mind.language, 0)
            await asyncio.to_thread(judge.rule, None, ())
            record = Record(self.mind, judge.ruling)
        await record.close(spoken, self.notes, whole=whole, authored=self._stimulus.kind == "script")

    async def _recall(self, job: Job) -> None:
        mind, ruling, words = self.mind, self._ruling, self._ruling.words
        notes = await mind.notes(self._stimulus.text, job, lore=not (ruling.offers or ruling.bargain))
        if self._stimulus.kind == "cue":
            cue = self._stimulus.text
            ruling.directions.append(f"{cue} Speak first." if cue else _GREET)
            ruling.authored.append(cue)
            notes = notes if notes.recalled else replace(notes, recalled=mind.uppermost())
        elif wording.tests_memory(words) and not (ruling.offers or ruling.bargain or ruling.stance):
            if not (notes.recalled or wording.substance(words) or wording.owned(words)):
                notes = replace(notes, recalled=mind.uppermost())  # "Do you remember me?"
            elif notes.exhaustive and not (notes.recalled or notes.news):
                self._judge.admit_ignorance(can_open=mind.services.model.continues_messages)
        shown = [*notes.recalled, *notes.news]
        ruling.recalled += [words, *(entry.text for entry in shown)] if wording.tests_memory(words) else []
        ruling.authored += [*notes.lore, *(entry.text for entry in shown if entry.kind in ("did", "witnessed"))]
        self.notes = notes
