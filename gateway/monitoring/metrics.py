"""One gateway's Prometheus metrics. `docs/running.md` lists them, and their names are kept for ever."""

import asyncio
from collections.abc import Callable, Iterator

import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from brain.core import Brain
from brain.scheduler import Priority

_BUCKETS_S = (0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 30)


class Metrics:
    def __init__(self, brain: Callable[[], Brain | None]) -> None:
        self.registry = registry = CollectorRegistry()
        self.connections = Gauge("hearthvoice_connections", "Open WebSockets.", registry=registry)
        self.turns_under_way = Gauge("hearthvoice_turns_under_way", "Turns begun and not ended.", registry=registry)
        self.turns = Counter("hearthvoice_turns", "Turns that have ended.", ["outcome"], registry=registry)
        self.errors = Counter("hearthvoice_errors", "Refusals and faults sent to clients.", ["code"], registry=registry)
        self.stages = Histogram(
            "hearthvoice_turn_stage_seconds",
            "From the end of the player's words to each stage of the reply.",
            ["stage"],
            buckets=_BUCKETS_S,
            registry=registry,
        )
        for outcome in ("completed", "interrupted", "failed", "dropped"):
            self.turns.labels(outcome)
        registry.register(_Readings(brain))


class _Readings(Collector):
    """Read at each scrape, on the event loop. The library's own process collector knows only Linux."""

    def __init__(self, brain: Callable[[], Brain | None]) -> None:
        self._brain = brain

    def collect(self) -> Iterator[Metric]:
        process = psutil.Process()
        handles = (getattr(process, "num_handles", None) or process.num_fds)()
        yield GaugeMetricFamily("process_resident_memory_bytes", "Resident memory.", process.memory_info().rss)
        yield GaugeMetricFamily("process_open_fds", "Open file descriptors, or handles on Windows.", handles)
        yield CounterMetricFamily("process_cpu_seconds", "User and system CPU time.", sum(process.cpu_times()[:2]))
        yield GaugeMetricFamily("hearthvoice_tasks", "Live asyncio tasks.", len(asyncio.all_tasks()))
        if (brain := self._brain()) is None:
            return
        yield GaugeMetricFamily("hearthvoice_background_backlog", "Minds with thought to do.", brain.thinker.backlog)
        steps = GaugeMetricFamily("hearthvoice_steps_waiting", "Engine steps in the queue.", labels=["priority"])
        waiting = brain.services.scheduler.waiting
        for priority in Priority:
            steps.add_metric([priority.name.lower()], waiting[priority])
        yield steps
