"""`GET /v1/world`: what a client needs to draw the world. Secrets, floors and rules stay here."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gateway import protocol
from gateway.runtime import Runtime
from gateway.server.http import answer, arguments, caller_of

_PLAIN_TO_SEE = ("time", "time_of_day", "location", "places", "mount", "inventory", "money")


class _Query(protocol.Body):
    player: protocol.Name | None = None


async def _world(request: Request) -> Response:
    asked, caller = await arguments(request, _Query), caller_of(request)
    runtime: Runtime = request.app.state.runtime()
    await runtime.watch.look()
    world = runtime.brain.services.world
    shown = {
        "places": {"name", "description"},
        "items": {"name", "description", "price"},
        "quests": {"name"},
        "characters": {"name", "role", "location", "hearing_m", "actions"},
    }
    player = await runtime.brain.known_player(asked.player) if asked.player else None
    state = player.history.state.as_json() if player else {}
    return answer(
        {
            "name": world.name,
            "description": world.description,
            "currency": world.currency[0],
            **{
                section: [{"id": key, **one.model_dump(include=keys)} for key, one in getattr(world, section).items()]
                for section, keys in shown.items()
            },
            "revision": runtime.watch.revision,
            "problem": runtime.watch.problem if caller.trusted else None,  # it quotes the files
            "state": {key: value for key, value in state.items() if key in _PLAIN_TO_SEE or not caller.hosted},
        }
    )


ROUTES = [Route("/v1/world", _world, methods=["GET"])]
