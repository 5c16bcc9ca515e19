"""The routes."""

import ssl
from collections.abc import Callable
from typing import Any, TypeVar

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.routing import WebSocketRoute

from brain.cast import Cast
from brain.errors import EngineError, RequestError, SetupError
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
    settings: Settings, loaded_cast: Callable[[], Cast | None], runtime: Callable[[], Runtime | None]
) -> Starlette:
    """The callables give None until the engines are warm."""

    def cast() -> Cast:
        return _once_ready(loaded_cast())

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
    app.state.cast = cast
    app.state.runtime = ready_runtime
    app.state.allowances = allowances
    return app


def uvicorn_options(settings: Settings) -> dict[str, Any]:
    """What the settings ask of `uvicorn.Config`. Raises `SetupError` if the TLS files are unusable."""
    # With this much room, a frame a little too large gets an `error` that explains, and not a bare close.
    options: dict[str, Any] = {"ws_max_size": max(settings.max_frame_mb << 20, settings.max_message_kb << 10) * 5 // 4}
    if settings.tls_cert is None:
        if settings.tls_key is not None:
            raise SetupError("--tls-key needs its certificate. Give --tls-cert too.")
        return options
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.tls_cert, settings.tls_key, password="")
    except OSError as error:
        raise SetupError(
            f"Cannot serve TLS with {settings.tls_cert}: {error.strerror}. "
            "Give --tls-cert a PEM certificate, and --tls-key its private key with no passphrase."
        ) from None
    return options | {"ssl_certfile": settings.tls_cert, "ssl_keyfile": settings.tls_key}


def _once_ready(loaded: T | None) -> T:
    if loaded is None:
        raise RequestError("not_ready", "The models are still loading. Try again when /readyz answers 200.")
    return loaded
