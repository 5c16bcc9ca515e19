"""Reaches the memory routes: in the gateway that holds the data folder, or else in this process."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import httpx

from brain.errors import SetupError
from brain.memory.archive import ADDRESS_FILE, Archive, InUse
from gateway.settings import Settings


@asynccontextmanager
async def open_routes(settings: Settings) -> AsyncIterator[Callable[..., Awaitable[httpx.Response]]]:
    async with AsyncExitStack() as stack:
        url, transport = "http://localhost", None
        try:
            archive = stack.enter_context(Archive(settings.data))
            # Imported only now, since they take seconds that a running gateway has already spent.
            from gateway.runtime import open_memory
            from gateway.server.app import create_app

            cast = await stack.enter_async_context(open_memory(settings, archive))
            transport = httpx.ASGITransport(create_app(settings, lambda: cast, lambda: None))
        except InUse:
            if not (settings.data / ADDRESS_FILE).exists():
                raise SetupError(
                    f"A gateway is still starting on {settings.data}. Try again when it is ready."
                ) from None
            url = (settings.data / ADDRESS_FILE).read_text(encoding="utf-8")
        http = await stack.enter_async_context(
            httpx.AsyncClient(base_url=url, transport=transport, timeout=None, trust_env=False)
        )

        async def call(method: str, route: str, content: bytes | None = None, **query: Any) -> httpx.Response:
            try:
                response = await http.request(method, route, content=content, params=query)
            except httpx.TransportError as error:
                raise SetupError(f"The gateway that holds {settings.data} does not answer at {url}.") from error
            if response.is_error:
                is_ours = response.headers.get("content-type") == "application/json"
                raise SetupError(response.json()["message"] if is_ours else f"The gateway failed: {response.text}")
            return response

        yield call
