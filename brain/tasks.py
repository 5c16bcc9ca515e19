"""Ownership of asyncio tasks."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context, copy_context
from copy import copy
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    """Tasks with one owner. Unlike a task group, one that fails is logged and takes no other with it.

    They run in the owner's context, so that background work does not log under the turn that happened to wake it.
    """

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._context = copy_context()

    def within(self, context: Context) -> "Tasks":
        """The same owner's tasks, of which those started here run in another context."""
        view = copy(self)
        view._context = context
        return view

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work, context=self._context.copy())
        self._running.add(task)
        task.add_done_callback(self._finished, context=self._context.copy())
        return task

    async def wait(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await self.wait()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A task failed", exc_info=error)


async def uninterrupted(work: Coroutine[Any, Any, T]) -> T:
    """Finish `work` even if the caller is cancelled meanwhile; the cancellation follows it."""
    task = asyncio.create_task(work)
    cancelled = None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancelled = error
    if cancelled is not None:
        if not task.cancelled() and task.exception():
            log.warning("Work failed after its caller had left: %s", task.exception())
        raise cancelled
    return task.result()
