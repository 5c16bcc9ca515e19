"""The speech engines by name, for `--stt` and `--tts`. A row names a module, which is imported only when chosen."""

from importlib import import_module
from typing import TYPE_CHECKING, Literal, cast

if TYPE_CHECKING:
    from gateway.engines.base import RecogniserModule, VoicesModule

RECOGNISERS = {
    "whisper": "gateway.engines.whisper",
}
VOICES = {
    "piper": "gateway.engines.voices",
    "edge": "gateway.engines.edge",
}

if TYPE_CHECKING:
    RecogniserName = str
    VoicesName = str
else:
    RecogniserName, VoicesName = Literal[*RECOGNISERS], Literal[*VOICES]


def recogniser(name: str) -> "RecogniserModule":
    return cast("RecogniserModule", import_module(RECOGNISERS[name]))


def voices(name: str) -> "VoicesModule":
    return cast("VoicesModule", import_module(VOICES[name]))
