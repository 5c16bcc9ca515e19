"""Failures whose message is fit to show: each names its cause and its remedy."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager


class SetupError(Exception):
    """The gateway cannot start as configured."""


class EngineError(Exception):
    """An engine failed at one piece of work. The next piece may succeed."""


class RequestError(Exception):
    """A client asked for something that cannot be done. `code` is its stable name in the protocol."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@contextmanager
def explained(failure: str, remedy: str) -> Iterator[None]:
    """Turns the system's error into a `SetupError`, with its cause between these two."""
    try:
        yield
    except OSError as error:
        raise SetupError(f"{failure}: {error.strerror or error}. {remedy}.") from error


@asynccontextmanager
async def within(seconds: float, engine: str, remedy: str = "Raise --engine-timeout") -> AsyncIterator[None]:
    """Turns a longer wait for an engine into an `EngineError`."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise EngineError(f"The {engine} gave nothing for {seconds:g} s. {remedy}.") from None
