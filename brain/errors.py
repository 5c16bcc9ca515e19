"""Failures whose message is fit to show: each names its cause and its remedy."""


class SetupError(Exception):
    """The gateway cannot start as configured."""


class EngineError(Exception):
    """An engine failed at one piece of work. The next piece may succeed."""


class RequestError(Exception):
    """A client asked for something that cannot be done. `code` is its stable name in the protocol."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
