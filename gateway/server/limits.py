"""The limits that need a count: sizes, and each player's rates. `docs/limits.md` lists them all."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import orjson

from brain.errors import RequestError
from brain.world.state import WorldState
from gateway.settings import Settings, flag_for

_BURST_S = 60
_BYTES_AS_ONE_MESSAGE = 16 * 1024
_SHORTEST_FRAME_S = 0.01


def most_bytes(settings: Settings, limit: str) -> int:
    """`limit` names a setting, and ends in its unit."""
    return int(getattr(settings, limit)) << (10 if limit.endswith("_kb") else 20)


def check_size(settings: Settings, limit: str, size: int, what: str) -> None:
    if size > most_bytes(settings, limit):
        most = f"{getattr(settings, limit)} {'KiB' if limit.endswith('_kb') else 'MiB'}"
        raise RequestError("too_large", f"{what} may hold {most}. Send less, or raise {flag_for(limit)}.")


def checked_world(state: WorldState, patch: dict[str, Any] | None, settings: Settings) -> WorldState:
    """What `patch` would make of a player's world. One that is too large already may still shrink."""
    if not patch:
        return state
    merged = state.merged(patch)
    size = len(orjson.dumps(merged.as_json()))
    if size > most_bytes(settings, "max_message_kb") and size > len(orjson.dumps(state.as_json())):
        check_size(settings, "max_message_kb", size, "A player's whole world")
    return merged


class _Bucket:
    def __init__(self, rate: float, clock: Callable[[], float]) -> None:
        self.rate = rate
        self._clock = clock
        self._left = rate * _BURST_S
        self._at = clock()

    def take(self, amount: float) -> bool:
        now = self._clock()
        self._left, self._at = min(self._left + (now - self._at) * self.rate, self.rate * _BURST_S), now
        if amount > self._left:
            return False
        self._left -= amount
        return True


class Allowance:
    """What one player may still send. A minute's worth may come at once."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._messages = _Bucket(settings.max_message_rate, clock)
        self._audio = _Bucket(settings.max_audio_rate, clock)

    def spend_message(self, size: int = 0) -> None:
        if not self._messages.take(max(1, size / _BYTES_AS_ONE_MESSAGE)):
            most = f"{self._messages.rate:g} messages a second"
            raise RequestError("rate_limited", f"A player may send {most}. Send fewer, or raise --max-message-rate.")

    def spend_audio(self, seconds: float) -> None:
        if not self._audio.take(max(seconds, _SHORTEST_FRAME_S)):
            most = f"audio at {self._audio.rate:g} times real time"
            remedy = "Check `sample_rate`, or raise --max-audio-rate"
            raise RequestError("rate_limited", f"A player may send {most}. {remedy}.")


def allowances(settings: Settings) -> Callable[[str], Allowance]:
    """By player, so that connecting again, or turning to HTTP, earns nothing."""
    return lru_cache(4 * settings.max_connections)(lambda player: Allowance(settings))
