"""Keeps other people's web pages out of a gateway that asks for no credentials."""

import ipaddress
from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from brain.errors import SetupError
from gateway.settings import Settings


def require_safe_host(settings: Settings) -> None:
    """Raises `SetupError` unless the settings agree on who may come in."""
    if settings.secret is None:
        if settings.hosted or settings.admin_key:
            flag = "--hosted" if settings.hosted else "--admin-key"
            raise SetupError(f"{flag} protects nothing while nobody needs credentials. Set HEARTHVOICE_SECRET too.")
        if not is_loopback(settings.host) and not settings.open_lan:
            raise SetupError(
                f"--host {settings.host} would let anyone on the network talk, and read every memory. "
                "Set HEARTHVOICE_SECRET so that players need tokens, or add --open-lan if you trust the network."
            )
    elif settings.open_lan:
        raise SetupError("--open-lan lets anyone in, and --secret only those with credentials. Choose one.")
    elif settings.hosted and settings.admin_key is None:
        raise SetupError("--hosted takes the world from a back end, which needs a key. Set HEARTHVOICE_ADMIN_KEY.")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class SameOrigin:
    def __init__(self, app: ASGIApp, *, open_lan: bool, origins: Sequence[str]) -> None:
        self._app = app
        self._open_lan = open_lan
        self._origins = {origin.rstrip("/").lower() for origin in origins}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(Headers(scope=scope))
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await JSONResponse({"code": "forbidden", "message": refusal}, 403)(scope, receive, send)

    def _refusal(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            name = ""
        # A page whose own name has been pointed at this machine would pass as the same origin.
        if not self._open_lan and not is_loopback(name):
            return "Address this gateway as localhost or 127.0.0.1, or start it with --open-lan."
        if origin and origin.partition("://")[2] != host and origin not in self._origins:
            return "Pages from other origins are refused. Start the gateway with --origins to allow yours."
        return None
