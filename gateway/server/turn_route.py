"""`POST /v1/turn`: a typed turn with no audio."""

import asyncio
from contextlib import aclosing
from typing import Any

from starlette.requests import Request
from starlette.responses import Response as HttpResponse
from starlette.routing import Route

from brain.actions.offers import Decision
from brain.cores import Priority
from brain.player import Player
from brain.response import BrokenOff, Response, Stimulus
from gateway import protocol
from gateway.listing import memory_as_json
from gateway.server.http import OfCharacter, answer, arguments, cast_of
from gateway.speaking.chunker import Chunker


class _TurnRequest(OfCharacter):
    text: protocol.Line
    world: dict[str, Any] | None = None


async def _turn(request: Request) -> HttpResponse:
    asked = await arguments(request, _TurnRequest)
    player = await cast_of(request).player(asked.player)
    work, gone = asyncio.create_task(_take(player, asked)), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        work.cancel()
        gone.cancel()
        await asyncio.wait([work, gone])
    return HttpResponse(status_code=499) if work.cancelled() else answer(work.result())


async def _take(player: Player, asked: _TurnRequest) -> dict[str, Any]:
    cores = player.faculties.cores
    async with player.typed_turn:
        mind = await player.mind(asked.character)
        player.update_world(asked.world or {})
        if reason := player.unheard_by(asked.character):
            return {"dropped": reason}
        response, chunker = Response(mind, Stimulus("words", asked.text)), Chunker()
        decisions, broken_off = [], False
        with cores.reserved():
            async with aclosing(response.events(cores.job(Priority.REPLY))) as events:
                async for event in events:
                    if isinstance(event, Decision):
                        decisions.append(event)
                    elif isinstance(event, BrokenOff):
                        broken_off = True
                    else:
                        chunker.feed(event)
        chunker.finish(broken_off=broken_off)
        text = "".join(iter(chunker.take, None)).strip()
        for decision in decisions:
            await response.act(decision, None)
        await response.remember(text, whole=True)
    return {
        "text": text,
        "decisions": [
            {
                "id": d.id,
                "character": mind.id,
                "action": d.offer.action,
                "target": d.offer.target,
                "args": d.offer.args,
            }
            for d in decisions
        ],
        "memories": [memory_as_json(entry) for entry in response.notes.recalled],
    }


ROUTES = [Route("/v1/turn", _turn, methods=["POST"])]
