"""The turns under way on one gateway. Each ends as one log record, and in the metrics."""

import asyncio
import logging
import secrets
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass

from brain.errors import RequestError
from gateway.monitoring.metrics import Metrics

log = logging.getLogger(__name__)


@dataclass(eq=False)
class TurnRecord:
    key: str
    player: str | None = None
    character: str | None = None
    reason: str | None = None
    """Why it was dropped, or the code of its last error."""
    words: str | None = None
    reply: str | None = None


class Activity:
    def __init__(self, metrics: Metrics, *, log_words: bool) -> None:
        self.metrics = metrics
        self.draining = False
        self.idle = asyncio.Event()
        self.idle.set()
        self.under_way: set[TurnRecord] = set()
        self._log_words = log_words
        metrics.turns_under_way.set_function(lambda: len(self.under_way))

    def refuse_if_draining(self) -> None:
        if self.draining:
            raise RequestError("draining", "This gateway is stopping. Connect again, to reach another or the next.")

    def begin(self, record: TurnRecord) -> None:
        self.refuse_if_draining()
        self.under_way.add(record)
        self.idle.clear()

    def discard(self, record: TurnRecord) -> None:
        self.under_way.discard(record)
        if not self.under_way:
            self.idle.set()

    def end(self, record: TurnRecord, outcome: str, timings: Mapping[str, int]) -> None:
        self.discard(record)
        self.metrics.turns.labels(outcome).inc()
        for name, ms in timings.items():
            self.metrics.stages.labels(name.removesuffix("_ms")).observe(ms / 1000)
        known = {"outcome": outcome, "reason": record.reason, "player": record.player, "character": record.character}
        if self._log_words:
            known |= {"words": record.words, "reply": record.reply}
        details = {name: value for name, value in known.items() if value is not None} | {"timings": timings}
        log.info("Turn ended", extra={"turn": record.key, "details": details})


class Visit:
    """One WebSocket or HTTP request, and its turns by number."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self.turns: dict[int, TurnRecord] = {}
        self.too_late = False
        """It asks for a connection or a turn, and came after draining began."""
        self._id = secrets.token_hex(6)  # so that keys differ between gateways too

    def begin(self, number: int, player: str | None = None, character: str | None = None) -> TurnRecord:
        record = TurnRecord(f"{self._id}-{number}", player, character)
        self.activity.begin(record)
        self.turns[number] = record
        return record

    def end(self, number: int, outcome: str, timings: Mapping[str, int]) -> None:
        self.activity.end(self.turns.pop(number), outcome, timings)

    def close(self) -> None:
        while self.turns:
            self.activity.discard(self.turns.popitem()[1])


current_visit: ContextVar[Visit | None] = ContextVar("current_visit", default=None)
