"""What an operator asks of a gateway."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gateway.server.http import answer, cast_of


async def _readyz(request: Request) -> Response:
    cast_of(request)
    return answer({"ready": True})


ROUTES = [Route("/readyz", _readyz)]
