"""Reaches the memory routes: in the gateway that holds the data folder, or else in this process."""

import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import httpx

from brain.errors import SetupError, explained
from brain.memory.store.archive import ADDRESS_FILE, Archive, InUse
from gateway.settings import Settings


@asynccontextmanager
async def open_routes(settings: Settings) -> AsyncIterator[Callable[..., Awaitable[httpx.Response]]]:
    async with AsyncExitStack() as stack:
        url, transport = "http://localhost", None
        try:
            archive = stack.enter_context(Archive(settings.data))
            # Imported only now, since they take seconds that a running gateway has already spent.
            from gateway.runtime import memory_only_brain
            from gateway.server.app import create_app

            brain = await memory_only_brain(settings, archive)
            stack.push_async_callback(brain.close)
            app = create_app(settings.model_copy(update={"secret": None}), lambda: brain, lambda: None)
            transport = httpx.ASGITransport(app)
        except InUse:
            folder = settings.data
            if not (folder / ADDRESS_FILE).exists():
                raise SetupError(f"A gateway is still starting on {folder}. Try again when it is ready.") from None
            url = (folder / ADDRESS_FILE).read_text(encoding="utf-8")
        key = settings.admin_key
        headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
        verify = _trusting(settings)
        http = httpx.AsyncClient(base_url=url, transport=transport, verify=verify, timeout=None, trust_env=False)
        await stack.enter_async_context(http)

        async def call(method: str, route: str, content: bytes | None = None, **query: Any) -> httpx.Response:
            try:
                response = await http.request(method, route, content=content, params=query, headers=headers)
            except httpx.TransportError as error:
                raise SetupError(
                    f"The gateway that holds {settings.data} does not answer at {url} ({error}). "
                    "If it serves TLS, set HEARTHVOICE_TLS_CERT as it has."
                ) from error
            if response.status_code == httpx.codes.UNAUTHORIZED:
                raise SetupError(f"The gateway at {url} needs its admin key. Set HEARTHVOICE_ADMIN_KEY to it.")
            if response.is_error:
                is_ours = response.headers.get("content-type") == "application/json"
                raise SetupError(response.json()["message"] if is_ours else f"The gateway failed: {response.text}")
            return response

        yield call


def _trusting(settings: Settings) -> ssl.SSLContext | bool:
    """The gateway's own certificate, which names its public host and not the address in its folder."""
    if settings.tls_cert is None:
        return True
    with explained(f"Cannot read {settings.tls_cert}", "Check --tls-cert"):
        context = ssl.create_default_context(cafile=settings.tls_cert)
    context.check_hostname = False
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    return context
