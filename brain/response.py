"""A character's answer to one turn. It is a draft, with no effect on anything, until it acts or remembers."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Any, Literal

from brain.actions.intent import Intent
from brain.actions.offers import Decision, Offer, named_in, offer_for_tag, offers_for
from brain.cores import Job
from brain.errors import EngineError
from brain.llm.base import ContextFull, Message, OutOfTokens, Sampling
from brain.memory import wording
from brain.memory.entry import Details, Entry
from brain.mind import Mind, Notes
from brain.speech.markup import Tag
from brain.speech.parser import ReplyParser
from brain.text import as_prompt_text, has_speech

_ATTEMPTS = 3
_NOT_REMEMBERED = "You were never told. Say that you do not know."
_NO_MEMORY = "I don't recall you telling me"  # told to admit it, a small model invents an answer half the time
_GUESS_BEGINS = re.compile(r"\s*(?:[,;:.!?—(]|\s-|\s(?:but|though|although)\b)")  # "..., but I believe it is Rufus"
_GREET = "Speak first, and greet the player."


@dataclass(frozen=True)
class Stimulus:
    kind: Literal["words", "cue", "script"]
    """The player's words, the game's cue to speak first, or a line to speak word for word."""
    text: str


@dataclass(frozen=True)
class BrokenOff:
    """The model ran out of tokens: the sentence under way will not be finished."""


Event = str | Decision | BrokenOff


class Response:
    def __init__(self, mind: Mind, stimulus: Stimulus) -> None:
        self.mind = mind
        self.notes = Notes()
        self._stimulus = stimulus
        self._words = stimulus.text if stimulus.kind == "words" else ""
        self._offers = offers_for(mind.character, mind.faculties.world, mind.ledger.state)
        self._intent = Intent()
        self._direction = ""
        self._opening = ""  # the reply's first words, where they are written for the model
        self._decided: list[Offer] = []
        self._text = ""
        self._heard: Entry | None = None  # once journalled
        self._deeds: list[tuple[Offer, Entry]] = []

    async def events(self, job: Job) -> AsyncGenerator[Event, None]:
        """Speakable text and decisions, as they parse. What changes the game comes before any words."""
        if self._stimulus.kind == "script":
            yield self._stimulus.text
            return
        await self._consider(job)
        if self._intent.offer:
            yield self._decide(self._intent.offer)
        for attempt in range(_ATTEMPTS):
            try:
                async with aclosing(self._write(job, attempt)) as events:
                    async for event in events:
                        yield event
            except ContextFull:
                if attempt == _ATTEMPTS - 1:
                    raise
                self.mind.conversation.be_brief(0)
                continue
            if has_speech(self._text):
                return
        if not self._decided:
            raise EngineError("The model wrote nothing that can be spoken. If it often does, try another --llm.")

    async def act(self, decision: Decision, message: dict[str, Any] | None) -> None:
        """Journal a decision. `message` is to be sent again until the game answers; None takes it as done."""
        mind, offer = self.mind, decision.offer
        heard = self._unwritten_words()
        deed = mind.entry("did", f"You {offer.deed}.", importance=2 if offer.gesture else 5, ref=decision.id)
        entries = [*heard, deed]
        if offer.fact:
            details = Details(authored=True, until_quest=offer.target)
            entries.append(
                mind.entry("fact", offer.fact, importance=6, ref=decision.id, sources=(deed.id,), details=details)
            )
        sent = None
        if message is not None and not offer.gesture:
            sent = {"id": decision.id, "message": message, "records": offer.records, "deed": offer.deed}
        await mind.ledger.write(entries, records=offer.records, sent=sent)
        self._heard = self._heard or next(iter(heard), None)
        self._deeds.append((offer, deed))

    async def remember(self, spoken: str, *, whole: bool) -> None:
        """Journal the turn, with only as much of the reply as the player heard."""
        mind, name = self.mind, self.mind.character.name
        entries = self._unwritten_words()
        if not (self._words or spoken):
            return
        grounds = [*filter(None, [self._heard]), *entries, *self.notes.recalled, *self.notes.news]
        if spoken:
            details = Details(speaker=name, authored=self._stimulus.kind == "script")
            entries.append(mind.entry("said", spoken, sources=_ids(grounds), details=details))
        # A deed whose announcement was cut short is left uncited, and so is told as news in the next turn.
        deeds = [deed for offer, deed in self._deeds if whole or offer.gesture]
        gestures = "".join(f" {offer.tag}" for offer, _ in self._deeds if offer.gesture)
        unsettled = self._intent.offer is not None and not self._deeds
        details = Details(
            user=self.notes.before(self._words, "" if unsettled else self._direction) or "...",
            assistant=as_prompt_text(spoken) + ("" if whole else "...") + gestures,
            told=self.notes.told,
        )
        line = " ".join(
            f"{who}: {as_prompt_text(text)}" for who, text in (("Player", self._words), (name, spoken)) if text
        )
        cited = _ids([*grounds, *entries, *deeds, *self.notes.drawn_from])
        weight = max([wording.importance_of(self._words), *(deed.importance for _, deed in self._deeds)])
        mind.note_turn()
        await mind.ledger.write([*entries, mind.entry("turn", line, importance=weight, sources=cited, details=details)])

    async def _consider(self, job: Job) -> None:
        """Recall and decide, so that the model is told the outcome."""
        mind, cue = self.mind, self._stimulus.text
        if self._stimulus.kind == "cue":
            self.notes = await mind.notes(cue, job)
            if not self.notes.recalled:
                self.notes = replace(self.notes, recalled=mind.uppermost())
            self._direction = f"{cue} Speak first." if cue else _GREET
            return
        self.notes = await mind.notes(self._words, job)
        self._intent = await job.run(lambda: mind.faculties.intents.read(self._words, self._offers))
        if wording.tests_memory(self._words) and not self._intent.offer:
            self._intent = Intent(wants_nothing=True)
            if not (self.notes.recalled or wording.substance(self._words) or wording.owned(self._words)):
                self.notes = replace(self.notes, recalled=mind.uppermost())  # "Do you remember me?"
            elif self.notes.exhaustive and not (self.notes.recalled or self.notes.news):
                continues = mind.faculties.model.continues_messages
                self._opening, self._direction = (_NO_MEMORY, "") if continues else ("", _NOT_REMEMBERED)
        elif self._intent.offer:
            self._direction = self._intent.offer.direction

    async def _write(self, job: Job, attempt: int) -> AsyncGenerator[Event, None]:
        mind, habits = self.mind, self.mind.faculties.habits
        character = mind.character
        others = [other.name for other in mind.faculties.world.characters.values() if other is not character]
        parser = ReplyParser([character.name, character.name.split()[0], mind.id], others)
        prompt = mind.prompt(self.notes.before(self._words, self._direction))
        opening = self._opening
        if opening:
            prompt = replace(prompt, messages=[*prompt.messages, Message("assistant", opening)])
        # What the character remembers is not a matter of chance.
        calm = 0.4 if wording.tests_memory(self._words) else 1
        settled = self._intent.action or self._intent.wants_nothing
        sampling = Sampling(
            habits.reply_tokens,
            habits.temperature * calm + 0.2 * attempt,
            enough_tokens=habits.reply_tokens // 5,
            avoid="*([" if settled else "*(",
        )
        broken_off = False
        async with aclosing(mind.faculties.model.generate(prompt, sampling, job)) as tokens:
            try:
                while not parser.ended:
                    async with asyncio.timeout(habits.engine_timeout_s):
                        token = await anext(tokens)
                    if guess := _GUESS_BEGINS.search(token) if self._opening else None:
                        token = f"{token[: guess.start()]}."
                    if token and opening:
                        token, opening = opening + token, ""
                    for event in self._interpret(parser.feed(token)):
                        yield event
                    if guess:
                        break
            except StopAsyncIteration:
                pass
            except OutOfTokens:
                broken_off = True
            except TimeoutError:
                raise EngineError(
                    f"The language model gave nothing for {habits.engine_timeout_s:g} s. "
                    "Check its server, or raise --engine-timeout."
                ) from None
        for event in self._interpret(parser.finish()):
            yield event
        if broken_off and has_speech(self._text):
            yield BrokenOff()

    def _interpret(self, pieces: list[str | Tag]) -> list[Event]:
        events: list[Event] = []
        for piece in pieces:
            if isinstance(piece, str):
                self._text += piece
                events.append(piece)
                offer = self._place_answered()
            else:
                offer = self._proposed(piece)
            if offer and not any(other.action == offer.action for other in self._decided):
                events.append(self._decide(offer))
        return events

    def _place_answered(self) -> Offer | None:
        """Asked "Where can I sleep?", the character points at the first place that it names."""
        if self._intent.action != "point" or self._decided:
            return None
        named = named_in(self._text, [offer for offer in self._offers if offer.gesture])
        return next((offer for offer, at in named if at.end() < len(self._text)), None)

    def _proposed(self, tag: Tag) -> Offer | None:
        offer = offer_for_tag(tag.text, self._offers)
        if offer is None or self._intent.wants_nothing:
            return None
        return offer if offer.gesture or not has_speech(self._text) else None

    def _decide(self, offer: Offer) -> Decision:
        self._decided.append(offer)
        return Decision(offer)

    def _unwritten_words(self) -> list[Entry]:
        if self._heard or not self._words:
            return []
        importance = wording.importance_of(self._words)
        return [self.mind.entry("heard", self._words, importance=importance, details=Details(speaker="Player"))]


def _ids(entries: list[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.id for entry in entries))
