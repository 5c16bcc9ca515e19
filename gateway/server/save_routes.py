"""Making, loading, listing, carrying and deleting saves."""

import asyncio
from urllib.parse import unquote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.errors import RequestError
from brain.memory.store import exchange, saves
from brain.world.state import WorldState
from gateway import protocol
from gateway.server.http import OfPlayer, answer, arguments, brain_of, caller_of, content, settings_of
from gateway.server.limits import checked_world


async def _list(request: Request) -> Response:
    caller_of(request).require_authority("all use of saves")
    player = await brain_of(request).known_player((await arguments(request, OfPlayer)).player)
    if player is None:
        return answer({"saves": []})
    return answer({"saves": await asyncio.to_thread(saves.listing, player.history.journal, player.history.head)})


async def _one(request: Request) -> Response:
    caller_of(request).require_authority("all use of saves")
    # The path as it was sent, in which a slash in a name is still %2F.
    encoded, _, verb = request.scope["raw_path"].decode("latin-1").removeprefix("/v1/saves/").partition("/")
    if verb and (verb, request.method) != ("load", "POST"):
        raise RequestError("bad_message", "There is no such route. Write a slash in a save's name as %2F.")
    name = protocol.validate(protocol.Save, {"type": "save", "name": unquote(encoded)}).name
    player = await brain_of(request).player((await arguments(request, OfPlayer)).player)
    history, journal = player.history, player.history.journal
    if verb:
        await player.load(name)
        return answer({"loaded": name})
    if request.method == "POST":
        await player.save(name)
    elif request.method == "PUT":
        file, settings = await content(request, "max_import_mb"), settings_of(request)
        entries, world = await asyncio.to_thread(exchange.read_save, file, history.state.now())
        protocol.require_shallow(world, settings.max_depth)
        checked_world(WorldState(), world, settings)
        await history.transact(lambda head: saves.receive(journal, head, name, entries, world), history.move_to)
    elif request.method == "DELETE":
        await history.transact(lambda head: saves.delete(journal, head, name))
        return answer({"deleted": name})
    else:
        file = await asyncio.to_thread(lambda: exchange.write_save(*saves.contents(journal, history.head, name)))
        return Response(file, media_type="application/json")
    return answer({"saved": name})


ROUTES = [
    Route("/v1/saves", _list, methods=["GET"]),
    Route("/v1/saves/{name:path}", _one, methods=["GET", "POST", "PUT", "DELETE"]),
]
