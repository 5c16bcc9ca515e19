"""Has the model write a reply, through the speech guard: again if it is refused, and at last an authored line."""

import asyncio
import re
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial

from brain.actions.offers import Decision
from brain.errors import EngineError
from brain.guards.speech import speech_checks
from brain.guards.stream import Refused, SpeechStream
from brain.judge import Judge
from brain.language.text import SENTENCE_ENDS, has_speech
from brain.llm.base import ContextFull, Message, OutOfTokens, Sampling
from brain.memory import wording
from brain.mind import Mind, Notes
from brain.ruling import Refusal
from brain.scheduler import Job
from brain.speech.markup import Tag
from brain.speech.parser import ReplyParser
from brain.world.naming import named_in, names_of

_RETRIES = 3
_SILENT_ATTEMPTS = 3
_GUESS_BEGINS = re.compile(r"\s*(?:[,;:.!?—(]|\s-|\s(?:but|though|although)\b)")  # "..., but I believe it is Rufus"


@dataclass(frozen=True)
class BrokenOff:
    """The model ran out of tokens: the sentence under way will not be finished."""


@dataclass(frozen=True)
class Line:
    """A writer's line, which ends the reply."""

    text: str


Event = str | Decision | BrokenOff | Line


class Writer:
    def __init__(self, mind: Mind, judge: Judge, notes: Notes, retract: Callable[[], str]) -> None:
        self.authored = False
        """The reply's first words are not the model's."""
        self._mind = mind
        self._judge = judge
        self._ruling = judge.ruling
        self._notes = notes
        self._retract = retract
        self._now = mind.situation()
        self._continues = mind.services.model.continues_messages
        self._said = ""  # let through
        self._written = ""  # in this attempt
        guards = self._now.world.guards
        self._fit = mind.prepared.fit.get(mind.id.partition("#")[0]) if guards.speech else None
        self._moderator = mind.services.moderator if guards.speech else None

    async def events(self, job: Job) -> AsyncGenerator[Event, None]:
        ruling, began = self._ruling, time.monotonic()
        refusals = silences = 0
        while True:
            try:
                async with aclosing(self._attempt(job, refusals + silences)) as events:
                    async for event in events:
                        yield event
            except ContextFull:
                if (silences := silences + 1) == _SILENT_ATTEMPTS:
                    raise
                self._mind.conversation.be_brief(0)
                continue
            except Refused as refusal:
                ruling.refused.append(Refusal("speech", self._written.strip(), str(refusal)))
                self._said = self._retract()
                if self._is_enough():
                    return
                in_time = time.monotonic() - began < self._now.world.guards.retry_seconds
                if (refusals := refusals + 1) <= _RETRIES and in_time and (self._continues or not self._said):
                    continue
                ruling.fell_back = True
                break
            if has_speech(self._said):
                if ruling.is_said is None or ruling.is_said(self._said):
                    return
                break
            if (silences := silences + 1) == _SILENT_ATTEMPTS:
                if ruling.offers or ruling.stance or ruling.bargain:
                    ruling.fell_back = True
                    break
                raise EngineError("The model wrote nothing that can be spoken. If it often does, try another --llm.")
        self.authored |= not has_speech(self._said)
        yield Line(self._unsaid(ruling.fallback))

    def _is_enough(self) -> bool:
        """Whether the sentences before a refused one can stand as the whole reply."""
        ruling = self._ruling
        said = self._said.rstrip('"” ')
        if not said.endswith(tuple(SENTENCE_ENDS)) or said.endswith(("..", "…")):
            return False
        goes_beyond = len(self._said.split()) > max(2, len(ruling.opening.split()))
        return goes_beyond and (ruling.is_said is None or ruling.is_said(self._said))

    def _unsaid(self, line: str) -> str:
        opening = self._ruling.opening
        was_opened = opening and self._said.lstrip().startswith(opening)
        return (line.removeprefix(opening).strip() or line) if was_opened else line

    async def _attempt(self, job: Job, number: int) -> AsyncGenerator[Event, None]:
        mind, ruling, world = self._mind, self._ruling, self._now.world
        character = mind.character
        others = [other.name for other in world.characters.values() if other is not character]
        parser = ReplyParser([character.name, character.name.split()[0], mind.id], others)
        self._written = self._said
        self._stream = self._guard()
        opening = ruling.opening if self._continues and not self._said else ""
        self.authored |= bool(opening)
        needs_space = bool(self._said) and not self._said[-1].isspace()
        broken_off = False
        async with aclosing(self._tokens(job, number, (self._said or opening).strip())) as tokens:
            try:
                async for token in tokens:
                    if guess := _GUESS_BEGINS.search(token) if ruling.one_clause else None:
                        token = f"{token[: guess.start()]}."
                    if token and opening:
                        token, opening = opening + token, ""
                    for piece in parser.feed(token):
                        if needs_space and isinstance(piece, str):
                            piece, needs_space = f" {piece}" if piece[0].isalnum() else piece, False
                        for event in await self._take(piece, job):
                            yield event
                    if guess or parser.ended:
                        break
            except OutOfTokens:
                broken_off = True
        for piece in [*parser.feed(opening), *parser.finish()]:
            for event in await self._take(piece, job):
                yield event
        for _ in range(2):  # the first may stop short of a sentence that the second refuses
            for event in await self._let_through(self._stream.feed("", final=True), job, final=True):
                yield event
        if broken_off and has_speech(self._said):
            yield BrokenOff()

    async def _tokens(self, job: Job, attempt: int, begun: str) -> AsyncGenerator[str, None]:
        mind, ruling, options = self._mind, self._ruling, self._mind.services.options
        prompt = mind.prompt(self._notes.before(ruling.words, ruling.direction, ruling.hint))
        if begun:
            prompt = replace(prompt, messages=[*prompt.messages, Message("assistant", begun)])
        # What the character remembers is not a matter of chance.
        calm = 0.4 if wording.tests_memory(ruling.words) else 1
        sampling = Sampling(
            options.reply_tokens,
            options.temperature * calm + 0.2 * attempt,
            enough_tokens=options.reply_tokens // (10 if begun and not ruling.one_clause else 5),
            avoid="*(" if ruling.takes_tags and not ruling.may_point else "*([",
        )
        async with aclosing(mind.services.model.generate(prompt, sampling, job)) as tokens:
            while True:
                try:
                    async with asyncio.timeout(options.engine_timeout_s):
                        token = await anext(tokens, None)
                except TimeoutError:
                    raise EngineError(
                        f"The language model gave nothing for {options.engine_timeout_s:g} s. "
                        "Check its server, or raise --engine-timeout."
                    ) from None
                if token is None:
                    return
                yield token

    def _guard(self) -> SpeechStream:
        mind, ruling, checks = self._mind, self._ruling, []
        if self._now.world.guards.speech:
            laid_down = [fact.text for fact in mind.facts() if fact.details.authored and not fact.details.until_quest]
            checks = speech_checks(self._now, ruling, mind.prepared.vocabulary, laid_down)
        careful = bool(ruling.stance or ruling.bargain or self._fit or self._moderator)
        return SpeechStream(checks, ruling.language, whole_sentences=careful, said=self._said)

    async def _take(self, piece: str | Tag, job: Job) -> list[Event]:
        if isinstance(piece, str):
            self._written += piece
            return await self._let_through(self._stream.feed(piece), job)
        offer = self._judge.propose(piece.text, has_spoken=has_speech(self._written))
        if offer is not None and not has_speech(self._written):
            self._stream = self._guard()  # it may now say that it has acted
        return [Decision(offer)] if offer else []

    async def _let_through(self, text: str, job: Job, *, final: bool = False) -> list[Event]:
        for sentence in wording.sentences(text) if self._fit or self._moderator else ():
            objection = await job.run(partial(self._fit.objection, sentence)) if self._fit else None
            if not objection and self._moderator:
                objection = await self._moderator.objection(sentence)
            if objection:
                raise Refused(objection)
        self._said += text
        events: list[Event] = [text] if text else []
        if self._ruling.may_point and not self._ruling.offers:
            places = named_in(self._said, names_of("place", self._now.world, self._now.state))
            if (place := next((one for one in places if final or one.end < len(self._said)), None)) and (
                offer := self._judge.propose(f"point {place.id}", has_spoken=True)
            ):
                events.append(Decision(offer))
        return events
