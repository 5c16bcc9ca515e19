"""What keeps an outside service from filling our memory, or our messages with its address's password."""

import re
from collections.abc import AsyncIterator
from typing import Any

import httpx

_MOST_BYTES = 2 << 20  # over ten times the longest answer, streamed a token at a time


class Endless(ValueError):
    """An answer that is longer than any that was asked for."""


def bounded_client_options() -> dict[str, Any]:
    """For `httpx.AsyncClient`, whose answers then raise `Endless` rather than go on for ever."""
    return {
        "event_hooks": {"request": [_ask_plainly], "response": [_bound]},
        # Requests that hang must not use up the pool that later ones need.
        "limits": httpx.Limits(max_connections=None, max_keepalive_connections=20),
    }


def without_credentials(url: str) -> str:
    return re.sub(r"^(\w+://)?.*@", r"\1", url).partition("?")[0]


async def _ask_plainly(request: httpx.Request) -> None:
    request.headers["Accept-Encoding"] = "identity"  # bytes are counted before they would be unpacked


async def _bound(response: httpx.Response) -> None:
    assert isinstance(response.stream, httpx.AsyncByteStream)
    response.stream = _Bounded(response.stream)


class _Bounded(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        left = _MOST_BYTES
        async for piece in self._stream:
            if (left := left - len(piece)) < 0:
                raise Endless(f"more than {_MOST_BYTES >> 20} MiB")
            yield piece

    async def aclose(self) -> None:
        await self._stream.aclose()
