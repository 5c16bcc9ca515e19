"""Works through every character's layers, one piece at a time, while the cores are idle."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from brain.errors import EngineError, RequestError
from brain.memory.store.database import StorageError
from brain.mind import CONVERSATION_ENDS_S, Mind
from brain.player import Player
from brain.scheduler import Job, Priority
from brain.tasks import Tasks
from brain.thought import card, facts, plan, prefix, reflection, summary

log = logging.getLogger(__name__)

_Layer = tuple[Callable[[Mind], object], Callable[[Mind, Job], Awaitable[None]]]

# They take turns, so that on a slow machine none starves. A prefix takes as long as many of the others, and so
# gets fewer turns. Reflection, plan and summary take in all that has gathered, so they never queue up.
_QUICK: list[_Layer] = [(layer.due, layer.think) for layer in (facts, card, reflection, plan, summary)]
_LAYERS: list[_Layer] = [*_QUICK * 5, (prefix.due, prefix.think)]
_RETRY_S = 60
_GIVE_UP_S = 900  # on a piece whose model server hangs; it is then tried again


class Thinker:
    """What is due follows from the journal alone, so thought goes on after a restart or a load."""

    def __init__(self, known_player: Callable[[str], Awaitable[Player | None]]) -> None:
        self._known_player = known_player
        self._queue: dict[tuple[str, str], int] = {}  # the layer whose turn it is
        self._failed_before: dict[tuple[str, str], int] = {}  # likewise, while a failure is waited out
        self._timers: dict[tuple[str, str], asyncio.TimerHandle] = {}
        self._serving: set[tuple[str, str]] = set()  # at most one
        self._tasks = Tasks()
        self._worker: asyncio.Task[None] | None = None
        self._current: tuple[Mind, asyncio.Task[None]] | None = None
        self.awake = False

    def nudge(self, player: str, character: str) -> None:
        """Something has changed for this mind."""
        if not self.awake:
            return
        if self._current is not None and (self._current[0].history.retired or not self._current[0].history.thinks_here):
            self._current[1].cancel()  # it could write nothing anyway
        self._queue.setdefault((player, character), self._failed_before.pop((player, character), 0))
        if self._worker is None or self._worker.done():
            self._worker = self._tasks.start(self._work())

    def remind(self, player: str, character: str) -> None:
        """Like `nudge`, but a mind that is being seen to, or waits for its time, is left alone."""
        if (player, character) not in self._timers and (player, character) not in self._serving:
            self.nudge(player, character)

    @property
    def backlog(self) -> int:
        """How many pairs of a player and a character are being thought over, or wait for that."""
        return len({*self._queue, *self._failed_before, *self._serving})

    def has_work(self, mind: Mind) -> bool:
        return any(due(mind) for due, _ in set(_LAYERS))

    async def idle(self) -> None:
        await self._tasks.wait()

    async def close(self) -> None:
        self.awake = False
        for timer in self._timers.values():
            timer.cancel()
        await self._tasks.close()

    async def _work(self) -> None:
        while self._queue:
            key = next(iter(self._queue))
            self._serving = {key}
            try:
                await self._serve(key)
            except Exception as error:
                resume = self._queue.pop(key, 0)
                if isinstance(error, RequestError) and not isinstance(error, StorageError):
                    continue  # overtaken by a load, or a character that the world no longer has
                expected = isinstance(error, EngineError | StorageError | TimeoutError)
                log.warning("Background thought will try again: %s", error, exc_info=not expected)
                self._nudge_later(key, _RETRY_S)
                self._failed_before[key] = resume
            finally:
                self._serving = set()

    async def _serve(self, key: tuple[str, str]) -> None:
        player = await self._known_player(key[0])
        mind = await player.mind(key[1]) if player and await player.history.take_up_thought() else None
        first = self._queue.pop(key)
        if player is None or mind is None:
            return
        in_turn = ((first + step) % len(_LAYERS) for step in range(len(_LAYERS)))
        layer = next((layer for layer in in_turn if _LAYERS[layer][0](mind)), None)
        if layer is None:
            if mind.in_conversation:
                self._nudge_later(key, CONVERSATION_ENDS_S)
            else:
                history, standing = mind.history, mind.history.standing
                await history.transact(lambda _: history.journal.mark_thought_done(standing, mind.id))
            return
        think = _LAYERS[layer][1]
        piece = asyncio.ensure_future(think(mind, mind.services.scheduler.job(Priority.BACKGROUND)))
        self._current = mind, piece
        try:
            await asyncio.wait([piece], timeout=_GIVE_UP_S)
        finally:
            self._current = None
            piece.cancel()
            await asyncio.wait([piece])
        self._queue[key] = layer + 1
        if not piece.cancelled() and (error := piece.exception()) and not mind.history.retired:
            raise error
        if player.presence is not None and think in (prefix.think, plan.think, card.think):
            player.presence.warm()

    def _nudge_later(self, key: tuple[str, str], seconds: float) -> None:
        def ring() -> None:
            del self._timers[key]
            self.nudge(*key)

        if key in self._timers:
            self._timers[key].cancel()
        self._timers[key] = asyncio.get_running_loop().call_later(seconds, ring)
