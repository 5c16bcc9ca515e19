"""The limits that need a count: sizes, and each player's rates. `docs/limits.md` lists them all."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import orjson

from brain.errors import RequestError
from brain.world.state import WorldState
from gateway.settings import Settings, flag_for

_BURST_S = 60
_BYTES_AS_ONE_MESSAGE = 16 * 1024
_SHORTEST_FRAME_S = 0.01


@dataclass(frozen=True)
class Size:
    """The limit of one setting, whose name ends in its unit."""

    settings: Settings
    name: str

    @cached_property
    def most_bytes(self) -> int:
        return int(getattr(self.settings, self.name)) << (10 if self.name.endswith("_kb") else 20)

    def check(self, size: int, what: str) -> None:
        if size > self.most_bytes:
            most = f"{getattr(self.settings, self.name)} {'KiB' if self.name.endswith('_kb') else 'MiB'}"
            raise RequestError("too_large", f"{what} may hold {most}. Send less, or raise {flag_for(self.name)}.")


def checked_world(state: WorldState, patch: dict[str, Any] | None, settings: Settings) -> WorldState:
    """What `patch` would make of a player's world. One that is too large already may still shrink."""
    if not patch:
        return state
    merged, limit = state.merged(patch), Size(settings, "max_message_kb")
    if (size := len(orjson.dumps(merged.as_json()))) > limit.most_bytes and size > len(orjson.dumps(state.as_json())):
        limit.check(size, "A player's whole world")
    return merged


class _Bucket:
    def __init__(self, rate: float, clock: Callable[[], float]) -> None:
        self._rate = rate
        self._clock = clock
        self._left = rate * _BURST_S
        self._at = clock()

    def take(self, amount: float) -> bool:
        now = self._clock()
        self._left, self._at = min(self._left + (now - self._at) * self._rate, self._rate * _BURST_S), now
        if amount > self._left:
            return False
        self._left -= amount
        return True


class Allowance:
    """What one player may still send. A minute's worth may come at once."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings = settings
        self._messages = _Bucket(settings.max_message_rate, clock)
        self._audio = _Bucket(settings.max_audio_rate, clock)

    def spend_message(self, size: int = 0) -> None:
        if not self._messages.take(max(1, size / _BYTES_AS_ONE_MESSAGE)):
            raise RequestError(
                "rate_limited",
                f"A player may send {self._settings.max_message_rate:g} messages a second. "
                "Send fewer, or raise --max-message-rate.",
            )

    def spend_audio(self, seconds: float) -> None:
        if not self._audio.take(max(seconds, _SHORTEST_FRAME_S)):
            raise RequestError(
                "rate_limited",
                f"A player may send audio at {self._settings.max_audio_rate:g} times real time. "
                "Check `sample_rate`, or raise --max-audio-rate.",
            )


class Allowances:
    """By player, so that connecting again, or turning to HTTP, earns nothing."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._recent: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, player: str) -> Allowance:
        allowance = self._recent[player] = self._recent.get(player) or Allowance(self._settings)
        self._recent.move_to_end(player)
        if len(self._recent) > 4 * self._settings.max_connections:
            self._recent.popitem(last=False)
        return allowance
