"""One ordered queue from a connection's turns to its socket."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

import orjson

from gateway.protocol import GatewayMessage, voice_frame

_MOST_BYTES = 32 * 1024 * 1024
_SEND_TIMEOUT_S = 20


class Outbox:
    def __init__(self) -> None:
        self._queue: deque[str | bytes] = deque()
        self._bytes = 0
        self._filled = asyncio.Event()
        self._closed = False

    def send(self, message: GatewayMessage) -> None:
        self._put(orjson.dumps(message.as_json()).decode())

    def send_voice(self, reply: int, pcm: bytes) -> None:
        self._put(voice_frame(reply, pcm))

    def drop_voice(self, reply: int) -> None:
        header = voice_frame(reply, b"")
        self._queue = deque(item for item in self._queue if item[:4] != header)
        self._bytes = sum(map(len, self._queue))

    def close(self) -> None:
        """Let `drain` return once what is queued has gone."""
        self._closed = True
        self._filled.set()

    async def drain(self, send: Callable[[str | bytes], Awaitable[None]]) -> None:
        """Send until closed. Raises `TimeoutError` if the client stops reading."""
        while self._queue or not self._closed:
            if not self._queue:
                self._filled.clear()
                await self._filled.wait()
                continue
            if self._bytes > _MOST_BYTES:
                raise TimeoutError
            item = self._queue.popleft()
            self._bytes -= len(item)
            async with asyncio.timeout(_SEND_TIMEOUT_S):
                await send(item)

    def _put(self, item: str | bytes) -> None:
        if not self._closed:
            self._queue.append(item)
            self._bytes += len(item)
            self._filled.set()
