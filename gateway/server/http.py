"""What the HTTP routes share."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

import orjson
from pydantic import BaseModel
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from brain.core import Brain
from brain.errors import RequestError
from brain.player import Player
from gateway import protocol
from gateway.server.credentials import Caller
from gateway.server.limits import Allowance, Size
from gateway.settings import Settings
from gateway.turns.channel import as_error

B = TypeVar("B", bound=BaseModel)

_STATUS = {
    "unauthorized": 401,
    "forbidden": 403,
    "unknown_character": 404,
    "unknown_memory": 404,
    "unknown_player": 404,
    "unknown_save": 404,
    "overtaken": 409,
    "not_connected": 409,
    "too_large": 413,
    "not_audio": 415,
    "rate_limited": 429,
    "internal": 500,
    "engine_failed": 502,
    "draining": 503,
    "not_ready": 503,
    "overloaded": 503,
    "storage_failed": 503,
}


class OfPlayer(protocol.Body):
    player: protocol.Name


class OfCharacter(OfPlayer):
    character: protocol.Name


def brain_of(request: Request) -> Brain:
    brain: Brain = request.app.state.brain()
    return brain


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


def caller_of(request: Request) -> Caller:
    caller: Caller = request.auth
    return caller


def allowance_of(request: Request) -> Allowance | None:
    """None for a trusted caller, whose requests are not counted."""
    player = caller_of(request).player
    return None if player is None else request.app.state.allowances.of(player)


async def existing_player(request: Request, name: str) -> Player:
    player = await brain_of(request).known_player(name)
    if player is None:
        raise RequestError("unknown_player", f"Nobody knows a player {name!r}. GET /v1/players lists them.")
    return player


async def content(request: Request, limit: str) -> bytes:
    """The body, if it is within the setting named `limit`."""
    size, declared = Size(settings_of(request), limit), request.headers.get("content-length", "")
    size.check(int(declared) if declared.isdecimal() else 0, "This request")
    received = bytearray()
    async for piece in request.stream():
        received += piece
        size.check(len(received), "This request")
    return bytes(received)


async def arguments(request: Request, model: type[B], limit: str = "max_message_kb") -> B:
    """The query's fields and, over them, those of a JSON body."""
    body = await content(request, limit) if request.method == "POST" else b""
    if allowance := allowance_of(request):
        allowance.spend_message(len(body))
    return validated(request, model, protocol.decode(body, settings_of(request).max_depth) if body else {})


def validated(request: Request, model: type[B], fields: dict[str, Any]) -> B:
    """`fields` over the query's. A token's player is the default, and the only one that may be named."""
    fields, caller = dict(request.query_params) | fields, caller_of(request)
    if not caller.trusted:
        caller.require_player(fields.setdefault("player", caller.player))
    return protocol.validate(model, fields, settings_of(request).max_text_chars)


async def while_connected(request: Request, answering: Coroutine[Any, Any, Response]) -> Response:
    """Cancels the work if the client leaves. Whatever is wanted of the body must have been read."""

    async def leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    work, gone = asyncio.create_task(answering), asyncio.create_task(leaving())
    try:
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        work.cancel()
        gone.cancel()
        await asyncio.wait([work, gone])
    return Response(status_code=499) if work.cancelled() else work.result()


def answer(fields: dict[str, Any], status: int = 200) -> Response:
    return Response(orjson.dumps(fields), status, media_type="application/json")


def refusal(error: Exception) -> Response:
    reason = as_error(error)
    response = answer({"code": reason.code, "message": reason.message}, _STATUS.get(reason.code, 400))
    if reason.code == "unauthorized":
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def refuse(_: Request, error: Exception) -> Response:
    return Response(status_code=499) if isinstance(error, ClientDisconnect) else refusal(error)
