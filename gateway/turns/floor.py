"""The characters' side of turn-taking: one reply at a time, and scripted lines in between."""

import asyncio
from collections import deque

from brain.errors import RequestError
from brain.turn.values import Stimulus
from gateway.turns.ahead import work_ahead
from gateway.turns.channel import Channel, Turn
from gateway.turns.reply import Reply

_MOST_LINES_WAITING = 32


class Floor:
    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.focus: str | None = None
        self.paused = False
        self._player_speaks = False
        self._last: Reply | None = None
        self._lines: deque[tuple[Turn, Stimulus]] = deque()
        self._reading: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def reply(self) -> Reply | None:
        """The reply that has the floor."""
        return None if self._last is None or self._last.over else self._last

    @property
    def busy(self) -> bool:
        return self._player_speaks or self.reply is not None

    def draft(self, turn: Turn, stimulus: Stimulus) -> Reply:
        self._stop_reading()
        return Reply(turn, stimulus, self._last, self._go_on)

    def commit(self, reply: Reply) -> None:
        self._last = reply
        reply.hold("game", self.paused)
        reply.commit()

    def say(self, turn: Turn, line: Stimulus) -> None:
        if len(self._lines) >= _MOST_LINES_WAITING:
            turn.drop("busy")
            raise RequestError("too_many_lines", f"{_MOST_LINES_WAITING} lines wait already. Send more as they end.")
        self._lines.append((turn, line))
        self._use_if_free()

    def interrupt(self) -> None:
        if self.reply is not None:
            self.reply.interrupt()

    def player_speaks(self, speaks: bool) -> None:
        self._player_speaks = speaks
        if self.reply is not None:
            self.reply.hold("voice", speaks)
        self._go_on()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if self.reply is not None:
            self.reply.hold("game", paused)

    def warm(self) -> None:
        """Read the next turn's prompt, unless a turn with that character is using its cache."""
        answering = self.reply is not None and self.reply.turn.character == self.focus
        exists = self.focus is not None and self.channel.player.unheard_by(self.focus) != "no_focus"
        if self.focus is not None and exists and not (self._player_speaks or answering):
            self.read_ahead(self.focus, "")

    def read_ahead(self, character: str, words_so_far: str) -> None:
        async def read(last: Reply | None) -> None:
            if last is not None and last.turn.character == character:
                await last.ended()
            await work_ahead(self.channel, character, words_so_far)

        self._stop_reading()
        if not self._closed:
            self._reading = self.channel.tasks.start(read(self._last))

    def clear(self, *, remember: bool) -> None:
        """End the reply and drop the lines that wait."""
        while self._lines:
            self._lines.popleft()[0].drop("interrupted")
        if self._last is not None:
            self._last.interrupt(remember=remember)

    async def settled(self) -> None:
        if self._last is not None:
            await self._last.ended()

    def close(self) -> None:
        """Start nothing more."""
        self._closed = True
        self._stop_reading()

    def _stop_reading(self) -> None:
        if self._reading is not None:
            self._reading.cancel()

    def _go_on(self) -> None:
        """Use the floor if it is free, once the message that freed it has had its chance to take it."""
        asyncio.get_running_loop().call_soon(self._use_if_free)

    def _use_if_free(self) -> None:
        if self.busy or self._closed:
            return
        if self._lines:
            turn, line = self._lines.popleft()
            turn.restart_clock()
            self.commit(self.draft(turn, line))
        else:
            self.warm()
