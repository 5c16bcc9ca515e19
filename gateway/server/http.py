"""What the HTTP routes share."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, cast

import orjson
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core import Brain
from brain.errors import RequestError
from brain.tasks import T
from gateway import protocol
from gateway.runtime import Runtime
from gateway.server.credentials import Caller
from gateway.server.limits import Allowance, check_size
from gateway.settings import Settings
from gateway.turns.channel import as_error

_CODES = {
    401: ["unauthorized"],
    403: ["forbidden"],
    404: ["unknown_character", "unknown_memory", "unknown_player", "unknown_save"],
    409: ["overtaken", "not_connected"],
    413: ["too_large"],
    415: ["not_audio"],
    429: ["rate_limited"],
    500: ["internal"],
    502: ["engine_failed"],
    503: ["draining", "not_ready", "overloaded", "storage_failed"],
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes}

Json = dict[str, Any]


class OfPlayer(protocol.Body):
    player: protocol.Name


class OfCharacter(OfPlayer):
    character: protocol.Name


class Call(Request):
    """A request that has been let in, with what a route needs to answer it."""

    def __init__(self, request: Request) -> None:
        super().__init__(request.scope, request.receive)
        self.settings: Settings = self.app.state.settings
        self.caller: Caller = self.auth
        self.allowance: Allowance | None = None if self.caller.trusted else self.app.state.allowance(self.caller.player)
        """None for a trusted caller, whose requests are not counted."""

    @property
    def brain(self) -> Brain:
        return cast(Brain, once_ready(self.app.state.brain))

    @property
    def runtime(self) -> Runtime:
        return cast(Runtime, once_ready(self.app.state.runtime))

    async def content(self, limit: str) -> bytes:
        """The body, if it is within the setting named `limit`."""
        declared = self.headers.get("content-length", "")
        check_size(self.settings, limit, int(declared) if declared.isdecimal() else 0, "This request")
        received = bytearray()
        async for piece in self.stream():
            received += piece
            check_size(self.settings, limit, len(received), "This request")
        return bytes(received)

    async def arguments(self, model: type[protocol.B], limit: str = "max_message_kb") -> protocol.B:
        """The query's fields and, over them, those of a JSON body."""
        body = await self.content(limit) if self.method == "POST" else b""
        if self.allowance:
            self.allowance.spend_message(len(body))
        return self.validated(model, protocol.decode(body, self.settings.max_depth) if body else {})

    def validated(self, model: type[protocol.B], fields: Json) -> protocol.B:
        """`fields` over the query's. A token's player is the default, and the only one that may be named."""
        fields = dict(self.query_params) | fields
        if not self.caller.trusted:
            self.caller.require_player(fields.setdefault("player", self.caller.player))
        return protocol.validate(model, fields, self.settings.max_text_chars)

    async def while_connected(self, answering: Coroutine[Any, Any, T]) -> T:
        """Cancels the work if the client leaves. Whatever is wanted of the body must have been read."""

        async def leaving() -> None:
            while (await self.receive())["type"] != "http.disconnect":
                pass

        work, gone = asyncio.create_task(answering), asyncio.create_task(leaving())
        try:
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            work.cancel()
            gone.cancel()
            await asyncio.wait([work, gone])
        if work.cancelled():
            raise ClientDisconnect
        return work.result()


def route(methods: str, path: str, handle: Callable[[Call], Awaitable[Json | Response]]) -> Route:
    async def endpoint(request: Request) -> Response:
        result = await handle(Call(request))
        return result if isinstance(result, Response) else answer(result)

    return Route(path, endpoint, methods=methods.split())


def once_ready(loaded: Callable[[], T | None]) -> T:
    if (ready := loaded()) is None:
        raise RequestError("not_ready", "The models are still loading. Try again when /readyz answers 200.")
    return ready


def answer(fields: Json, status: int = 200) -> Response:
    return Response(orjson.dumps(fields), status, media_type="application/json")


def refusal(error: Exception) -> Response:
    reason = as_error(error)
    response = answer({"code": reason.code, "message": reason.message}, _STATUS.get(reason.code, 400))
    if reason.code == "unauthorized":
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def refuse(_: Request, error: Exception) -> Response:
    return Response(status_code=499) if isinstance(error, ClientDisconnect) else refusal(error)
