"""Failures whose message is fit to show: each names its cause and its remedy."""

from collections.abc import Iterator
from contextlib import contextmanager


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
