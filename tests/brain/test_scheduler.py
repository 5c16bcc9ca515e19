import asyncio
import threading

import pytest

from brain.errors import EngineError
from brain.scheduler import Priority, Scheduler, preemptible


async def steps(job, log, name, count):
    for _ in range(count):
        await job.run(lambda: log.append(name))


async def test_urgent_work_keeps_the_cores_between_its_steps():
    scheduler, log = Scheduler(), []
    await asyncio.gather(
        steps(scheduler.job(Priority.BACKGROUND), log, "thought", 2),
        steps(scheduler.job(Priority.PARTIAL), log, "partial", 2),
        steps(scheduler.job(Priority.FIRST_WORDS), log, "first", 3),
    )
    assert log == ["first"] * 3 + ["partial"] * 2 + ["thought"] * 2


async def test_background_thought_waits_while_a_player_speaks_and_then_goes_on():
    scheduler, log = Scheduler(), []
    with scheduler.reserved():
        thought = asyncio.create_task(steps(scheduler.job(Priority.BACKGROUND), log, "thought", 1))
        await steps(scheduler.job(Priority.READ_AHEAD), log, "read", 2)
        await scheduler.drain()
        assert log == ["read", "read"]
    await thought
    assert log[-1] == "thought"


async def test_a_cancelled_step_never_runs():
    scheduler, log = Scheduler(), []
    waiting = asyncio.create_task(steps(scheduler.job(Priority.REPLY), log, "reply", 1))
    await asyncio.sleep(0)
    waiting.cancel()
    await scheduler.drain()
    assert log == []


async def test_a_step_that_hangs_is_left_behind():
    job, release = Scheduler(step_timeout_s=0.2).job(Priority.REPLY), threading.Event()
    with pytest.raises(EngineError, match="no answer"):
        await job.run(release.wait)
    assert await job.run(lambda: "next") == "next"
    release.set()


async def test_an_engine_whose_step_hangs_runs_no_other_until_that_has_ended():
    job, release, ended, log = Scheduler(step_timeout_s=0.2).job(Priority.REPLY), *(threading.Event() for _ in "ab"), []
    for step in (lambda: (release.wait(), ended.set()), lambda: log.append("meanwhile")):
        with pytest.raises(EngineError, match="no answer"):
            await job.run(step, engine="model")
    assert await job.run(lambda: "spoken", engine="voice") == "spoken"
    release.set()
    await asyncio.to_thread(ended.wait)
    assert await job.run(lambda: "written", engine="model") == "written" and log == []


async def test_first_words_are_served_in_order_and_the_rest_by_turns():
    for priority, order in ((Priority.FIRST_WORDS, "aabb"), (Priority.REPLY, "abab")):
        scheduler, log = Scheduler(), []
        await asyncio.gather(steps(scheduler.job(priority), log, "a", 2), steps(scheduler.job(priority), log, "b", 2))
        assert "".join(log) == order


@pytest.mark.parametrize(
    ("running", "coming", "order"),
    [
        (Priority.READ_AHEAD, Priority.FIRST_WORDS, ["stopped", "other", "done"]),
        (Priority.BACKGROUND, Priority.PARTIAL, ["stopped", "other", "done"]),
        (Priority.READ_AHEAD, Priority.PARTIAL, ["done", "other"]),
        (Priority.REPLY, Priority.FIRST_WORDS, ["done", "other"]),
    ],
)
async def test_work_that_nobody_waits_for_stops_half_way_and_is_run_again(running, coming, order):
    scheduler, log = Scheduler(), []
    begun, queued, stopped = (threading.Event() for _ in range(3))

    def long_step():
        with preemptible(stopped.set):
            begun.set()
            queued.wait()
            if stopped.is_set() and not log:
                log.append("stopped")
                raise RuntimeError("The engine was told to stop.")
        log.append("done")

    first = asyncio.create_task(scheduler.job(running).run(long_step))
    await asyncio.to_thread(begun.wait)
    second = asyncio.create_task(steps(scheduler.job(coming), log, "other", 1))
    await asyncio.sleep(0)
    queued.set()
    await asyncio.gather(first, second)
    assert log == order
