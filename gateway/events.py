"""What the gateway tells a client. Each wire format is a codec over these."""

from dataclasses import dataclass
from typing import Any, Literal

from gateway.speaking.visemes import Viseme


class Event:
    pass


@dataclass(frozen=True)
class Ready(Event):
    character: str | None
    output_sample_rate: int
    hosted: bool | None = None


@dataclass(frozen=True)
class SpeechStarted(Event):
    turn: int


@dataclass(frozen=True)
class SpeechEnded(Event):
    turn: int


@dataclass(frozen=True)
class Transcript(Event):
    turn: int
    text: str
    final: bool


@dataclass(frozen=True)
class TurnDropped(Event):
    turn: int
    reason: str


@dataclass(frozen=True)
class _OfReply(Event):
    turn: int
    reply: int


@dataclass(frozen=True)
class ReplyStarted(_OfReply):
    character: str


@dataclass(frozen=True)
class ReplyText(_OfReply):
    text: str
    start_ms: int
    emotion: str
    visemes: list[Viseme] | None = None


@dataclass(frozen=True)
class ReplyPaused(_OfReply):
    pass


@dataclass(frozen=True)
class ReplyResumed(_OfReply):
    pass


@dataclass(frozen=True)
class ReplyAudioDone(_OfReply):
    total_ms: int


@dataclass(frozen=True)
class DecisionMade(_OfReply):
    character: str
    id: str
    action: str
    target: str | None
    args: dict[str, Any]
    at_ms: int | None = None
    confirm: bool | None = None


@dataclass(frozen=True)
class ReplyEnded(_OfReply):
    reason: Literal["completed", "interrupted", "failed"]
    text: str
    timings: dict[str, int]
    recalled: int = 0
    authored: bool = False
    memories: list[dict[str, Any]] | None = None
    lore: list[str] | None = None
    rules: list[str] | None = None
    refused: list[dict[str, str]] | None = None
    fallback: bool | None = None


@dataclass(frozen=True)
class Saved(Event):
    name: str


@dataclass(frozen=True)
class Loaded(Event):
    name: str | None


@dataclass(frozen=True)
class Error(Event):
    code: str
    message: str
    fatal: bool = False
    ref: Any = None
    turn: int | None = None
