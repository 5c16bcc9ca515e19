"""Carries one WebSocket's frames to its session and back."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from brain.errors import RequestError
from brain.tasks import uninterrupted
from gateway import protocol
from gateway.runtime import Runtime
from gateway.server.outbox import Outbox
from gateway.server.session import Session
from gateway.turns.stage import as_error

_HELLO_TIMEOUT_S = 30
_FAREWELL_S = 2
_GONE = (WebSocketDisconnect, RuntimeError, TimeoutError)


class Connection:
    def __init__(self, socket: WebSocket, runtime: Runtime | None) -> None:
        self._socket = socket
        self._runtime = runtime
        self._outbox = Outbox()
        self._session: Session | None = None
        self._displaced = asyncio.Event()
        self._warned_of_audio = False

    async def serve(self) -> None:
        await self._socket.accept()
        sender = asyncio.create_task(self._send())
        others = [asyncio.create_task(self._receive()), asyncio.create_task(self._displaced.wait())]
        try:
            await asyncio.wait([sender, *others], return_when=asyncio.FIRST_COMPLETED)
        finally:
            await uninterrupted(self._close(sender, others))

    async def _close(self, sender: asyncio.Task[None], others: Sequence[asyncio.Task[object]]) -> None:
        for task in others:
            task.cancel()
        await asyncio.wait(others)
        if self._session is not None:
            await self._session.close()
        if self._displaced.is_set():
            self._outbox.send(protocol.Error("replaced", "This player has connected again elsewhere.", fatal=True))
        self._outbox.close()
        with suppress(*_GONE):
            await asyncio.wait_for(sender, _FAREWELL_S)
            await asyncio.wait_for(self._socket.close(), _FAREWELL_S)

    async def _send(self) -> None:
        async def send(item: str | bytes) -> None:
            await (self._socket.send_text(item) if isinstance(item, str) else self._socket.send_bytes(item))

        with suppress(*_GONE):
            await self._outbox.drain(send)

    async def _receive(self) -> None:
        if self._runtime is None:
            message = "The models are still loading. Connect again when GET /readyz answers 200."
            self._outbox.send(protocol.Error("not_ready", message, fatal=True))
            return
        deadline = asyncio.get_running_loop().time() + _HELLO_TIMEOUT_S
        while True:
            try:
                async with asyncio.timeout_at(None if self._session else deadline):
                    frame = await self._socket.receive()
            except TimeoutError:
                message = f"Send a valid `hello` within {_HELLO_TIMEOUT_S} s of connecting."
                self._outbox.send(protocol.Error("hello_required", message, fatal=True))
                return
            if frame["type"] == "websocket.disconnect":
                return
            if frame.get("text") is None:
                await self._take_audio(frame["bytes"])
            elif not await self._take_text(frame["text"], self._runtime):
                return

    async def _take_audio(self, pcm: bytes) -> None:
        if self._session is not None:
            await self._session.hear(pcm)
        elif not self._warned_of_audio:
            self._warned_of_audio = True
            self._outbox.send(protocol.Error("hello_required", "Send `hello` before any audio."))

    async def _take_text(self, text: str, runtime: Runtime) -> bool:
        """False if the connection cannot go on."""
        ref, opening = None, False
        try:
            fields = protocol.decode(text)
            ref = fields.get("ref")
            message = protocol.parse(fields)
            if self._session is not None:
                await self._session.handle(message, ref)
            elif isinstance(message, protocol.Hello):
                self._session = await Session.create(message, runtime.cast, runtime.speech, self._outbox)
                opening = True
                await self._session.open(message, self._displaced.set)
            else:
                raise RequestError("hello_required", f"Send `hello` before `{message.type}`.")
        except Exception as error:
            self._outbox.send(as_error(error, ref=ref, fatal=opening))
            return not opening
        return True
