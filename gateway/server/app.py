"""The routes."""

from collections.abc import Callable
from typing import TypeVar

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from brain.cast import Cast
from brain.errors import EngineError, RequestError
from gateway.runtime import Runtime
from gateway.server import demo, health_routes, memory_routes, prototype_routes, save_routes, turn_route, world_route
from gateway.server.access import SameOrigin
from gateway.server.connection import Connection
from gateway.server.http import refuse
from gateway.settings import Settings

T = TypeVar("T")


def create_app(
    settings: Settings, loaded_cast: Callable[[], Cast | None], runtime: Callable[[], Runtime | None]
) -> Starlette:
    """The callables give None until the engines are warm."""

    def cast() -> Cast:
        return _once_ready(loaded_cast())

    async def connect(socket: WebSocket) -> None:
        await Connection(socket, runtime()).serve()

    app = Starlette(
        routes=[
            *health_routes.ROUTES,
            WebSocketRoute("/v1/ws", connect),
            *turn_route.ROUTES,
            *world_route.ROUTES,
            *memory_routes.ROUTES,
            *save_routes.ROUTES,
            *prototype_routes.ROUTES,
            *demo.ROUTES,
        ],
        middleware=[
            Middleware(SameOrigin, open_lan=settings.open_lan, origins=settings.origins),
            Middleware(CORSMiddleware, allow_origins=settings.origins, allow_methods=["*"]),
        ],
        exception_handlers={RequestError: refuse, EngineError: refuse},
    )
    app.state.settings = settings
    app.state.cast = cast
    app.state.runtime = lambda: _once_ready(runtime())
    return app


def _once_ready(loaded: T | None) -> T:
    if loaded is None:
        raise RequestError("not_ready", "The models are still loading. Try again when /readyz answers 200.")
    return loaded
