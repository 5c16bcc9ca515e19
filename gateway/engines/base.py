"""The interfaces of the speech engines."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Protocol

from brain.scheduler import Job
from brain.world.model import Character
from gateway.audio import Samples

FRAME_SAMPLES = 512
FRAME_MS = 32


class VoiceDetector(Protocol):
    """Has state: one for each microphone."""

    def probability(self, frame: Samples) -> float:
        """That the next frame of `FRAME_SAMPLES` at the hearing rate is speech."""


@dataclass(frozen=True)
class Recognition:
    text: str
    no_speech: float = 0.0
    """The recogniser's probability that nobody spoke."""
    log_probability: float = 0.0
    """The mean over the text's tokens."""
    heard_twice: bool = False


class Transcriber(Protocol):
    def expect(self, names: Sequence[str]) -> None:
        """Listen for these from now on, the least guessable first."""

    def knows_language(self, code: str) -> bool: ...

    def is_common_word(self, word: str) -> bool: ...

    async def transcribe(self, audio: Samples, language: str, job: Job, *, careful: bool) -> Recognition:
        """With `careful`, a doubtful result is worth a second, slower hearing."""


@dataclass(frozen=True)
class Word:
    end: int
    """Where the word ends in the text that was spoken."""
    start_ms: float
    end_ms: float


@dataclass(frozen=True)
class Phoneme:
    symbol: str
    """One character of IPA, a space or a punctuation mark."""
    start_ms: float
    end_ms: float


@dataclass(frozen=True)
class Sound:
    """A piece of a spoken text. Times count from the start of the text's first piece."""

    samples: Samples
    words: Sequence[Word] = ()
    warning: str | None = None
    phonemes: Sequence[Phoneme] = ()
    """From a voice that knows them: all that remain of the text, at once."""


class Voice(Protocol):
    def speak(self, text: str, rate: int, job: Job) -> AsyncGenerator[Sound, None]:
        """Stream the text's sound at `rate`, without leading silence. Closing the stream stops the work."""


class Voices(Protocol):
    async def voice(self, character: Character, language: str) -> Voice:
        """Loads the voice if need be. Raises `SetupError` if there is none for the language."""
