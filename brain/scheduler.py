"""The scheduler that owns the cores: one engine step at a time, the most urgent first."""

import asyncio
import itertools
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from brain.errors import EngineError
from brain.tasks import T

# Passes of the event loop between two steps. They let the tasks woken by the first queue their next
# step, which would otherwise lose the cores to lower work after every token.
_HANDOVER_PASSES = 12
_HANDOVER_S = 0.008  # with many microphones a pass is slow, and a reply does not wait for them all
_NO_ANSWER = (
    "An engine gave no answer for {:g} s. If the machine is just slow, raise --engine-timeout or use --preset fast."
)


class Priority(IntEnum):
    FIRST_WORDS = 0
    VOICE = 1
    REPLY = 2
    PARTIAL = 3
    READ_AHEAD = 4
    BACKGROUND = 5


@dataclass(eq=False)
class Job:
    """A line of work. Its priority may change at any time, even while a step waits."""

    scheduler: "Scheduler"
    priority: Priority
    number: int = field(default_factory=itertools.count().__next__)

    @property
    def rank(self) -> tuple[int, int]:
        """First words are first come, first served: shared out step by step, everybody's would come late."""
        return self.priority, self.number if self.priority is Priority.FIRST_WORDS else 0

    async def run(self, step: Callable[[], T], engine: object = None) -> T:
        """Run a short blocking step off the event loop. Cancelling drops it if it has not begun.

        A thread cannot be stopped, so an `engine` with state runs no other step until one that timed out has ended.
        """
        return await self.scheduler._run(self, step, engine)

    @property
    def must_yield(self) -> bool:
        return self.priority is Priority.BACKGROUND and self.scheduler._reservations > 0


class Preempted(Exception):
    """A step stopped half way for more urgent work. It must be fit to run again from its start, and will be."""


@dataclass(eq=False)
class _Step:
    job: Job
    work: Callable[[], Any]
    result: asyncio.Future[Any]
    engine: object
    is_preempted: bool = False
    stop: Callable[[], None] | None = None

    def run(self) -> Any:
        _running.set(self)  # each step has a thread, and so a context, of its own
        return self.work()

    def give_way_to(self, job: Job) -> None:
        """Only work that nobody waits for gives way, and work ahead of a turn only to a turn itself."""
        own = self.job.priority
        if job.priority <= Priority.REPLY < own or job.priority < own == Priority.BACKGROUND:
            self.is_preempted = True
            if stop := self.stop:
                stop()


_running: ContextVar[_Step | None] = ContextVar("step", default=None)


@contextmanager
def preemptible(stop: Callable[[], None]) -> Iterator[None]:
    """Within a step: `stop` may be called from another thread, and should make the block raise soon."""
    if (step := _running.get()) is None:
        yield
        return
    step.stop = stop
    try:
        if step.is_preempted:
            raise Preempted
        yield
    except Exception:
        if step.is_preempted:
            raise Preempted from None
        raise
    finally:
        step.stop = None


class Scheduler:
    def __init__(self, step_timeout_s: float = 60) -> None:
        self._step_timeout_s = step_timeout_s
        self._waiting: list[_Step] = []
        self._stuck: dict[object, asyncio.Future[Any]] = {}
        self._current: _Step | None = None
        self._reservations = 0
        self._dispatcher: asyncio.Task[None] | None = None

    def job(self, priority: Priority) -> Job:
        return Job(self, priority)

    @property
    def waiting(self) -> Counter[Priority]:
        """How many steps of each priority wait for the cores."""
        return Counter(step.job.priority for step in self._waiting if not step.result.done())

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Keep background thought off the cores, for a player is speaking or waiting."""
        self._reservations += 1
        try:
            yield
        finally:
            self._reservations -= 1
            self._wake()

    async def drain(self) -> None:
        """Wait until no step runs, those of cancelled callers included."""
        if self._dispatcher is not None:
            await asyncio.wait([self._dispatcher])

    async def _run(self, job: Job, work: Callable[[], T], engine: object) -> T:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Step(job, work, result, engine))
        if self._current is not None:
            self._current.give_way_to(job)
        self._wake()
        return await result

    def _wake(self) -> None:
        if self._waiting and (self._dispatcher is None or self._dispatcher.done()):
            self._dispatcher = asyncio.create_task(self._dispatch(), name="cores")

    async def _hand_over(self) -> None:
        clock = asyncio.get_running_loop().time
        until = clock() + _HANDOVER_S
        for _ in range(_HANDOVER_PASSES):
            await asyncio.sleep(0)
            if clock() > until and any(s.job.priority <= Priority.REPLY and not s.result.done() for s in self._waiting):
                return

    async def _dispatch(self) -> None:
        while True:
            await self._hand_over()
            self._waiting = [step for step in self._waiting if not step.result.done()]
            ready = [step for step in self._waiting if not step.job.must_yield]
            if not ready:
                return
            step = min(ready, key=lambda step: step.job.rank)
            self._waiting.remove(step)
            running = self._stuck.pop(step.engine, None)
            if running is None or running.done():
                self._current, running = step, in_daemon_thread(step.run)
                await asyncio.wait([running], timeout=self._step_timeout_s)
                self._current = None
            if not running.done():
                running.add_done_callback(asyncio.Future.exception)  # nobody else will ask
                self._stuck |= {step.engine: running} if step.engine is not None else {}
            error = running.exception() if running.done() else EngineError(_NO_ANSWER.format(self._step_timeout_s))
            if step.result.done():
                continue
            if isinstance(error, Preempted):
                step.is_preempted = False
                self._waiting.insert(0, step)
            elif error is None:
                step.result.set_result(running.result())
            else:
                step.result.set_exception(error)


def in_daemon_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """Like `asyncio.to_thread`, but work that hangs blocks neither later work nor the process's exit."""
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()

    def settle(setter: Callable[[Any], None], value: Any) -> None:
        if not future.done():
            setter(value)

    def main() -> None:
        outcome: tuple[Callable[[Any], None], Any]
        try:
            outcome = future.set_result, work()
        except Exception as error:
            outcome = future.set_exception, error
        with suppress(RuntimeError):  # the loop closed meanwhile
            loop.call_soon_threadsafe(settle, *outcome)

    threading.Thread(target=main, daemon=True).start()
    return future
