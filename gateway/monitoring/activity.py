"""The turns under way on one gateway, and its Prometheus metrics. Each turn ends as one log record, and in those.

`docs/running.md` lists the metrics, and their names are kept for ever.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass

import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from brain.core import Brain
from brain.errors import RequestError
from brain.scheduler import Priority

log = logging.getLogger(__name__)

_BUCKETS_S = (0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 30)


@dataclass(eq=False)
class TurnRecord:
    key: str
    player: str | None = None
    character: str | None = None
    reason: str | None = None
    """Why it was dropped, or the code of its last error."""
    words: str | None = None
    reply: str | None = None


class Activity(Collector):
    def __init__(self, brain: Callable[[], Brain | None], *, log_words: bool) -> None:
        self.draining = False
        self.idle = asyncio.Event()
        self.idle.set()
        self.under_way: set[TurnRecord] = set()
        self._brain = brain
        self._log_words = log_words
        self.registry = registry = CollectorRegistry()
        self.connections = Gauge("hearthvoice_connections", "Open WebSockets.", registry=registry)
        self.errors = Counter("hearthvoice_errors", "Refusals and faults sent to clients.", ["code"], registry=registry)
        self._turns = Counter("hearthvoice_turns", "Turns that have ended.", ["outcome"], registry=registry)
        span = "From the end of the player's words to each stage of the reply."
        self._stages = Histogram(
            "hearthvoice_turn_stage_seconds", span, ["stage"], buckets=_BUCKETS_S, registry=registry
        )
        for outcome in ("completed", "interrupted", "failed", "dropped"):
            self._turns.labels(outcome)
        registry.register(self)

    def collect(self) -> Iterator[Metric]:
        """Read at each scrape, on the event loop. The library's own process collector knows only Linux."""
        process = psutil.Process()
        handles = (getattr(process, "num_handles", None) or process.num_fds)()
        yield GaugeMetricFamily("process_resident_memory_bytes", "Resident memory.", process.memory_info().rss)
        yield GaugeMetricFamily("process_open_fds", "Open file descriptors, or handles on Windows.", handles)
        yield CounterMetricFamily("process_cpu_seconds", "User and system CPU time.", sum(process.cpu_times()[:2]))
        yield GaugeMetricFamily("hearthvoice_tasks", "Live asyncio tasks.", len(asyncio.all_tasks()))
        yield GaugeMetricFamily("hearthvoice_turns_under_way", "Turns begun and not ended.", len(self.under_way))
        if (brain := self._brain()) is None:
            return
        yield GaugeMetricFamily("hearthvoice_background_backlog", "Minds with thought to do.", brain.thinker.backlog)
        steps = GaugeMetricFamily("hearthvoice_steps_waiting", "Engine steps in the queue.", labels=["priority"])
        waiting = brain.services.scheduler.waiting
        for priority in Priority:
            steps.add_metric([priority.name.lower()], waiting[priority])
        yield steps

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
        self._turns.labels(outcome).inc()
        for name, ms in timings.items():
            self._stages.labels(name.removesuffix("_ms")).observe(ms / 1000)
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
