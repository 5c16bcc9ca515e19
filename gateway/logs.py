"""The command's log: keyed by turn, with no secrets, and no words unless asked. A caller of `serve` sets up its own."""

import logging
import os
import re
import traceback
from contextvars import ContextVar
from copy import copy
from datetime import UTC, datetime
from typing import Any

import orjson
from pydantic import SecretStr
from pythonjsonlogger.orjson import OrjsonFormatter

from brain.errors import EngineError, RequestError, SetupError
from gateway.settings import Settings

turn_key: ContextVar[str | None] = ContextVar("turn_key", default=None)

_KEY_VARIABLES = ("OPENAI_API_KEY", "OLLAMA_API_KEY", "HEARTHVOICE_MODERATION_KEY", "HF_TOKEN", "PGPASSWORD")
_SHORTEST_KEY = 8  # local servers are given keys like "none", which are also words
_CREDENTIALS = (
    r"(?<=://)[^\s/]+(?=@)",
    r"(?<=\bBearer )\S{8,}",
    r"\beyJ[\w-]+\.[\w-]+\.[\w-]*",
    r"(?:(?<=token=)|(?<=key=)|(?<=password=))[^\s&\"']+",
)
_FIT_TO_SHOW = (EngineError, RequestError, SetupError, OSError)
_WORDLESS_LOGGERS = ("gateway.engines.whisper", "gateway.engines.voices")  # they log only as an engine loads


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(settings))
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    # asyncio says this of every frame that was queued for a player who has just gone.
    handler.addFilter(lambda record: record.msg != "socket.send() raised exception.")
    for package in ("gateway", "brain"):
        logging.getLogger(package).setLevel(logging.INFO)


class Formatter(logging.Formatter):
    """Other people's exceptions quote what they were given, so only their type and place are shown."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._json = OrjsonFormatter([]) if settings.log_format == "json" else None
        self._words = settings.log_words
        keys = [value.get_secret_value() for _, value in settings if isinstance(value, SecretStr)]
        keys += [os.environ.get(name, "").strip() for name in _KEY_VARIABLES]
        known = [re.escape(key) for key in sorted(keys, key=len, reverse=True) if len(key) >= _SHORTEST_KEY]
        self._secrets = re.compile("|".join([*known, *_CREDENTIALS]))

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        message, turn = self._scrubbed(self._message(record, error)), getattr(record, "turn", None) or turn_key.get()
        details: dict[str, Any] = {"turn": turn} if turn else {}
        for name, value in getattr(record, "details", {}).items():
            details[name] = self._scrubbed(value) if isinstance(value, str) else value
        trace = self._scrubbed(self._trace(error)) if error else None
        if self._json is None:
            pairs = (f"{name}={orjson.dumps(value).decode()}" for name, value in details.items())
            line = " ".join([self.formatTime(record, "%H:%M:%S"), message, *pairs])
            return f"{line}\n{trace}" if trace else line
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {"time": time, "level": record.levelname.lower(), "message": message, **details}
        return self._json.jsonify_log_record(fields | ({"traceback": trace} if trace else {}))

    def _scrubbed(self, text: str) -> str:
        return self._secrets.sub("***", text).encode(errors="backslashreplace").decode()

    def _message(self, record: logging.LogRecord, error: BaseException | None) -> str:
        record = copy(record)
        if isinstance(record.args, tuple) and record.name not in _WORDLESS_LOGGERS:
            record.args = tuple(self._told(one) if isinstance(one, BaseException) else one for one in record.args)
        message = record.getMessage()
        # asyncio quotes the exception of a task that nobody waited for.
        return message.replace(repr(error), type(error).__name__) if error and not self._words else message

    def _told(self, error: BaseException) -> str:
        if self._words:
            return f"{error} Cause: {error.__cause__!r}" if error.__cause__ else str(error)
        return str(error) if isinstance(error, _FIT_TO_SHOW) else f"{type(error).__name__} (--log-words shows its text)"

    def _trace(self, error: BaseException) -> str:
        if self._words:
            return "".join(traceback.format_exception(error)).rstrip()
        chain: list[BaseException] = []
        link: BaseException | None = error
        while link is not None and link not in chain:
            chain.append(link)
            link = link.exceptions[0] if isinstance(link, BaseExceptionGroup) else link.__cause__ or link.__context__
        return "\n".join(
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(one.__traceback__))}"
            f"{f'{type(one).__name__}: ' * isinstance(one, _FIT_TO_SHOW)}{self._told(one)}"
            for one in reversed(chain)
        )
