"""`POST /v1/turn`: a typed turn with no audio."""

from collections.abc import Collection
from typing import Any

from starlette.requests import Request
from starlette.responses import Response as HttpResponse
from starlette.routing import Route

from brain.actions.act import Result
from gateway import protocol
from gateway.server.http import OfCharacter, answer, arguments, brain_of, caller_of, settings_of, while_connected
from gateway.server.limits import checked_world
from gateway.server.truth import require_may_address
from gateway.turns.typed import typed_turn


class _TurnRequest(OfCharacter):
    text: protocol.Line
    world: dict[str, Any] | None = None


async def turn_for(
    request: Request,
    name: str,
    character: str,
    text: str,
    world: dict[str, Any] | None = None,
    only: Collection[str] | None = None,
) -> dict[str, Any]:
    """A typed turn, with as much say and as much insight as the caller is allowed."""
    caller = caller_of(request)
    if world:
        caller.require_authority("the world")
    player = await brain_of(request).player(name)
    require_may_address(caller, player, character)
    checked_world(player.history.state, world, settings_of(request))
    result = None if caller.hosted else Result(ok=True)
    return await typed_turn(player, character, text, world, result, only, explain=caller.trusted)


async def _turn(request: Request) -> HttpResponse:
    asked = await arguments(request, _TurnRequest)

    async def take() -> HttpResponse:
        return answer(await turn_for(request, asked.player, asked.character, asked.text, asked.world))

    return await while_connected(request, take())


ROUTES = [Route("/v1/turn", _turn, methods=["POST"])]
