"""Times each engine alone on this machine, and says which settings would suit it."""

import statistics
import time
from collections.abc import Awaitable
from contextlib import aclosing, suppress
from dataclasses import dataclass

import numpy as np

from brain.language.tools import language_for
from brain.llm.base import LanguageModel, Message, OutOfTokens, Prompt, Sampling, estimate_tokens
from brain.prompt.persona import persona
from brain.scheduler import Job, Priority, Scheduler
from brain.world.model import World
from gateway.audio import HEARING_RATE, Samples, silence
from gateway.engines.base import Voice
from gateway.hearing.detector import LULL_MS
from gateway.hearing.words import FINISHED_MS
from gateway.settings import Settings
from gateway.turns.channel import SpeechEngines

# A line, and how its answer might begin. The beginnings differ, since the audio of a repeated one is cached.
_TURNS = [
    ("Is the road safe at night?", "It was, once,"),
    ("Tell me about the river.", "It runs deep,"),
    ("Who lives in that old house?", "Nobody does now,"),
]
_FIRST_CLAUSE_TOKENS = 4
_TOKENS_TIMED = 16
_SPEECH_TOKENS_PER_S = 8  # speech takes about 4, the voice needs the cores in between, and the first chunk is short
_SLOW_MS = 1800  # a usual turn takes about half as long again as the quickest
_FREE_GB = {"fast": 2, "balanced": 4, "quality": 5}
_LIGHTER = {"balanced": "--preset fast", "quality": "--preset balanced"}
_HEAVIER = {"fast": "--preset balanced", "balanced": "--preset quality", "quality": "A larger --llm"}


@dataclass(frozen=True)
class Timings:
    hearing_ms: float
    first_token_ms: float
    """With all of the prompt cached but the player's last word."""
    write_tokens_per_s: float
    voice_ms: float

    def stages_ms(self) -> dict[str, float]:
        """What must happen, one after another, between the end of speech and the first sound."""
        return {
            "noticing the silence": LULL_MS,
            "Whisper": self.hearing_ms,
            "reading the last word": self.first_token_ms,
            "writing a first clause": (_FIRST_CLAUSE_TOKENS - 1) * 1000 / self.write_tokens_per_s,
            "the voice": self.voice_ms,
        }

    @property
    def wait_ms(self) -> float:
        """Of the quickest turn. No answer is let out before the silence that ends a sentence."""
        return max(FINISHED_MS, sum(self.stages_ms().values()))


async def measure(
    world: World, model: LanguageModel, speech: SpeechEngines, scheduler: Scheduler, language: str
) -> Timings:
    job, character = scheduler.job(Priority.FIRST_WORDS), next(iter(world.characters.values()))
    voice, system = (
        await speech.voices.voice(character, language),
        Message(
            "system", persona(world, next(iter(world.characters)), language_for(language), model.context_tokens).text
        ),
    )
    rows = []
    for line, clause in _TURNS:
        audio = np.concatenate([silence(200), await _spoken(voice, line, job), silence(LULL_MS)])
        hearing_ms = await _timed(speech.transcriber.transcribe(audio, "en", job, careful=False))
        # In the background lane, no answer is a draft of the next.
        begun, whole = (
            Prompt("doctor", [system, Message("user", words)], background=True)
            for words in (line.rpartition(" ")[0], line)
        )
        await model.read_ahead(begun, job)
        first_ms, rate = await _time_a_reply(model, whole, job)
        rows.append((hearing_ms, first_ms, rate, await _timed(_spoken(voice, clause, job))))
    return Timings(*map(statistics.median, zip(*rows, strict=True)))


def advice(settings: Settings, timings: Timings, free_gb: float, *, can_upgrade: bool = False) -> list[str]:
    lighter = (
        settings.llm is None and _LIGHTER.get(settings.preset)
    ) or "a smaller --llm, or a model server with a GPU"
    found = []
    if can_upgrade:
        found.append("The model is stored for the engine that is slower here. Run `hearthvoice pull`.")
    if timings.write_tokens_per_s < _SPEECH_TOKENS_PER_S:
        found.append(f"The model can barely keep up with speech, so replies will have gaps. Use {lighter}.")
    elif timings.wait_ms > _SLOW_MS and timings.first_token_ms > timings.hearing_ms:
        found.append(f"The model makes players wait. Use {lighter}.")
    if timings.wait_ms > _SLOW_MS and timings.hearing_ms > timings.wait_ms / 3 and settings.whisper != "tiny":
        found.append("Whisper is a third of the wait. --whisper tiny is quicker, and mishears more.")
    if timings.wait_ms == FINISHED_MS and settings.llm is None:
        found.append(f"There is time to spare. {_HEAVIER[settings.preset]} talks better.")
    if settings.llm is None and free_gb < _FREE_GB[settings.preset]:
        found.append(f"Only {free_gb:.1f} GB of memory is free. Close other programs, or use {lighter}.")
    return found


async def _timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


async def _spoken(voice: Voice, text: str, job: Job) -> Samples:
    return np.concatenate([sound.samples async for sound in voice.speak(text, HEARING_RATE, job)])


async def _time_a_reply(model: LanguageModel, prompt: Prompt, job: Job) -> tuple[float, float]:
    """The milliseconds to its first token, and the tokens a second from then on."""
    began, first, rest = time.perf_counter(), 0.0, ""
    with suppress(OutOfTokens):
        async with aclosing(model.generate(prompt, Sampling(_TOKENS_TIMED, 0), job)) as pieces:
            async for piece in pieces:
                rest += piece if first else ""
                first = first or (time.perf_counter() if piece else 0)
    ended = time.perf_counter()
    return ((first or ended) - began) * 1000, max(1, estimate_tokens(rest)) / max(ended - (first or began), 1e-3)
