"""What an operator asks of a gateway."""

from prometheus_client.exposition import choose_encoder
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gateway.server.http import answer, brain_of


async def _healthz(request: Request) -> Response:
    return answer({"alive": True})


async def _readyz(request: Request) -> Response:
    request.app.state.activity.refuse_if_draining()
    brain_of(request)
    return answer({"ready": True})


async def _metrics(request: Request) -> Response:
    encode, content_type = choose_encoder(request.headers.get("accept", ""))
    return Response(encode(request.app.state.activity.metrics.registry), media_type=content_type)


ROUTES = [Route("/healthz", _healthz), Route("/readyz", _readyz), Route("/metrics", _metrics)]
