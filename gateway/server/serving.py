"""Runs the gateway: listens at once, loads the engines, and answers `/readyz` when they are warm."""

import asyncio
import logging
import signal
import socket
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager, suppress
from types import FrameType
from typing import Any

import psutil
import uvicorn

from brain.core import Brain
from brain.errors import SetupError, explained
from brain.memory.store.archive import ADDRESS_FILE
from gateway.monitoring.activity import Activity, current_visit
from gateway.monitoring.middleware import Monitored
from gateway.runtime import Runtime
from gateway.server.access import require_safe_host
from gateway.server.app import create_app
from gateway.settings import Settings

log = logging.getLogger(__name__)

_PARENT_POLL_S = 0.5


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, drain: Callable[[], None]) -> None:
        super().__init__(config)
        self._drain = drain
        self._signalled = False

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Uvicorn closes sockets before anything else, so a first SIGTERM does not reach it."""
        first, self._signalled = not self._signalled, True
        if first and sig == signal.SIGTERM:
            asyncio.get_running_loop().call_soon_threadsafe(self._drain)
        else:
            super().handle_exit(sig, frame)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Unlike uvicorn's own, this does not raise the signal again, which would skip our clean-up."""
        numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        before = {number: signal.signal(number, self.handle_exit) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def uvicorn_options(settings: Settings) -> dict[str, Any]:
    """What the settings ask of `uvicorn.Config`. Raises `SetupError` if the TLS files are unusable."""
    # With this much room, a frame a little too large gets an `error` that explains, and not a bare close.
    options: dict[str, Any] = {"ws_max_size": max(settings.max_frame_mb << 20, settings.max_message_kb << 10) * 5 // 4}
    if settings.tls_cert is None:
        if settings.tls_key is not None:
            raise SetupError("--tls-key needs its certificate. Give --tls-cert too.")
        return options
    remedy = "Give --tls-cert a PEM certificate, and --tls-key its private key with no passphrase"
    with explained(f"Cannot serve TLS with {settings.tls_cert}", remedy):
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.tls_cert, settings.tls_key, password="")
    return options | {"ssl_certfile": settings.tls_cert, "ssl_keyfile": settings.tls_key}


def _find_parent(pid: int) -> psutil.Process:
    try:
        return psutil.Process(pid)
    except (psutil.Error, OverflowError):
        raise SetupError(f"--parent-pid {pid} is no running process. Give the game's own process id.") from None


class Server:
    def __init__(self, settings: Settings) -> None:
        require_safe_host(settings)
        options = uvicorn_options(settings)
        self._parent = _find_parent(settings.parent_pid) if settings.parent_pid else None
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        with explained(f"Cannot listen on {settings.host}:{settings.port}", "Choose another --port or --host"):
            self._socket = socket.create_server((settings.host, settings.port), family=family)
        # Connections inherit this; asyncio sets it only on sockets that were made with the TCP protocol named.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # uvicorn's close waits for ever on a client that reads nothing
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, round(2000 * settings.send_timeout))
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
        scheme = "https" if options.get("ssl_certfile") else "http"
        self.url = f"{scheme}://{f'[{host}]' if ':' in host else host}:{self._socket.getsockname()[1]}"
        self.ready = asyncio.Event()
        self._settings = settings
        self._runtime: Runtime | None = None
        self._told_to_drain = asyncio.Event()
        self._activity = Activity(self._brain, log_words=settings.log_words)
        app = create_app(settings, self._brain, self._admitting_runtime)
        app.state.activity = self._activity
        config = uvicorn.Config(
            Monitored(app, self._activity),
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            lifespan="off",
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=5,
            **options,
        )
        self._uvicorn = _Uvicorn(config, self.drain)

    async def run(self, runtime: AbstractAsyncContextManager[Runtime]) -> None:
        """Serve until `stop`, a signal or the end of `parent_pid`. Raises `SetupError` if the engines do not load."""
        async with AsyncExitStack() as stack:
            stack.callback(self._socket.close)
            serving = asyncio.create_task(self._uvicorn.serve([self._socket]))
            loading = asyncio.create_task(self._load(stack, runtime))
            watching = [asyncio.create_task(self._stop_with_parent()), asyncio.create_task(self._stop_once_drained())]
            try:
                await asyncio.wait([serving, loading], return_when=asyncio.FIRST_COMPLETED)
                if loading.done():
                    loading.result()
                    await asyncio.wait([serving])
            finally:
                self.stop()
                for task in (loading, *watching):
                    task.cancel()
                await asyncio.wait([serving, loading, *watching])
            serving.result()

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    def drain(self) -> None:
        """Refuse new turns and connections, and stop when the turns under way have ended."""
        self._activity.draining = True
        self._told_to_drain.set()

    def _admitting_runtime(self) -> Runtime | None:
        """Latecomers are refused from inside their route, so that the answer is like any other refusal."""
        if (visit := current_visit.get()) is not None and visit.too_late:
            self._activity.refuse_if_draining()
        return self._runtime

    def _brain(self) -> Brain | None:
        runtime = self._admitting_runtime()
        return runtime.brain if runtime else None

    async def _stop_once_drained(self) -> None:
        await self._told_to_drain.wait()
        activity, seconds = self._activity, self._settings.drain_seconds
        log.info("Stopping. Turns under way: %d", len(activity.under_way))
        try:
            async with asyncio.timeout(seconds):
                await activity.idle.wait()
        except TimeoutError:
            log.warning("Turns cut off after %g s: %d. Raise --drain-seconds.", seconds, len(activity.under_way))
        self.stop()

    async def _stop_with_parent(self) -> None:
        if self._parent is None:
            return
        # A crashed process is a zombie until it is reaped. `is_running` also notices an id that has been used again.
        with suppress(psutil.NoSuchProcess):
            while self._parent.is_running() and self._parent.status() != psutil.STATUS_ZOMBIE:  # noqa: ASYNC110
                await asyncio.sleep(_PARENT_POLL_S)
        log.info("Process %d has ended, so the gateway stops", self._parent.pid)
        self.stop()

    async def _load(self, stack: AsyncExitStack, runtime: AbstractAsyncContextManager[Runtime]) -> None:
        self._runtime = await stack.enter_async_context(runtime)
        address = self._settings.data / ADDRESS_FILE
        with explained(f"Cannot write {address}", "Make room on its disk"):
            address.write_text(self.url, encoding="utf-8")
        stack.callback(address.unlink, missing_ok=True)
        self.ready.set()
        log.info("Ready at %s. Try: hearthvoice talk --url %s", self.url, self.url)
