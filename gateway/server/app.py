"""The routes."""

from collections.abc import Callable
from typing import TypeVar

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.routing import WebSocketRoute

from brain.core import Brain
from brain.errors import EngineError, RequestError
from gateway.runtime import Runtime
from gateway.server import (
    demo,
    event_routes,
    health_routes,
    memory_routes,
    prototype_routes,
    save_routes,
    turn_route,
    world_route,
)
from gateway.server.access import Credentials, SameOrigin, allowed_origins
from gateway.server.connection import Connections
from gateway.server.http import refuse
from gateway.server.limits import Allowances
from gateway.settings import Settings

T = TypeVar("T")


def create_app(
    settings: Settings, loaded_brain: Callable[[], Brain | None], runtime: Callable[[], Runtime | None]
) -> Starlette:
    """The callables give None until the engines are warm."""

    def brain() -> Brain:
        return _once_ready(loaded_brain())

    def ready_runtime() -> Runtime:
        return _once_ready(runtime())

    allowances = Allowances(settings)
    app = Starlette(
        routes=[
            *health_routes.ROUTES,
            WebSocketRoute("/v1/ws", Connections(settings, allowances, ready_runtime).serve),
            *turn_route.ROUTES,
            *event_routes.ROUTES,
            *world_route.ROUTES,
            *memory_routes.ROUTES,
            *save_routes.ROUTES,
            *prototype_routes.ROUTES,
            *demo.ROUTES,
        ],
        middleware=[
            Middleware(SameOrigin, settings),
            Middleware(
                CORSMiddleware,
                allow_origins=allowed_origins(settings),
                allow_methods=["*"],
                allow_headers=["authorization"],
            ),
            Middleware(Credentials, settings),
        ],
        exception_handlers={RequestError: refuse, EngineError: refuse, ClientDisconnect: refuse},
    )
    app.state.settings = settings
    app.state.brain = brain
    app.state.runtime = ready_runtime
    app.state.allowances = allowances
    return app


def _once_ready(loaded: T | None) -> T:
    if loaded is None:
        raise RequestError("not_ready", "The models are still loading. Try again when /readyz answers 200.")
    return loaded
