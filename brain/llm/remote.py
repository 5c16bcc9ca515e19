"""What model servers have in common: they keep their own caches, and we can only approximate control."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import replace

from brain.errors import EngineError, SetupError
from brain.llm.base import ContextFull, Message, OutOfTokens, Prompt, Sampling
from brain.scheduler import Job

_LANES_REMEMBERED = 256
_PROBE_TIMEOUT_S = 180  # it may have to load the model
_MOST_CHARACTERS_A_TOKEN = 32
_TOO_LONG = re.compile(r"(?i)context[ _](?:length|size|window)")


class ServerSaid(Exception):
    """The cause of an `EngineError`, and kept out of its message, for it may quote a prompt."""

    def __init__(self, text: object) -> None:
        super().__init__(str(text)[:500].strip())


class RemoteModel(ABC):
    read_tokens_per_s: float
    continues_messages = False
    shares_our_cores: bool
    """If so, background thought breaks off when a player speaks, and is continued from its text so far."""

    def __init__(self, context: int, server: str = "The model's server") -> None:
        """`server` names it in messages, which players may see."""
        self.context_tokens = context
        self.draft_counts = None
        self._server = server
        self._prefixes: OrderedDict[str, int] = OrderedDict()

    @abstractmethod
    def _stream(self, prompt: Prompt, sampling: Sampling) -> AsyncGenerator[str, None]: ...

    async def open(self) -> None:
        try:
            await self._try_out()
        except EngineError as error:
            said = f" It said: {error.__cause__}" if isinstance(error.__cause__, ServerSaid) else ""
            raise SetupError(f"{error}{said}") from error

    async def read_ahead(self, prompt: Prompt, job: Job) -> None:
        """Ask for one token, once for each new prefix: a request may cost money, and cannot be paused."""
        prefix = hash(prompt.messages[0])
        if prompt.background or self._prefixes.get(prompt.lane) == prefix:
            return
        await job.run(lambda: None)
        *before, last = prompt.messages
        await self._probe(replace(prompt, messages=[*before, replace(last, content=last.content or ".")]))
        self._prefixes[prompt.lane] = prefix
        if len(self._prefixes) > _LANES_REMEMBERED:
            self._prefixes.popitem(last=False)

    async def generate(self, prompt: Prompt, sampling: Sampling, job: Job) -> AsyncGenerator[str, None]:
        while True:
            if job.must_yield:
                await job.run(lambda: None)
            pieces = []
            async with aclosing(self._checked_stream(prompt, sampling)) as stream:
                async for piece in stream:
                    if piece:  # an empty one would pass for a sign of life
                        pieces.append(piece)
                        yield piece
                    if job.must_yield and self.shares_our_cores:
                        break
                else:
                    return
            messages = list(prompt.messages)
            begun = messages.pop().content if messages[-1].role == "assistant" else ""
            prompt = replace(prompt, messages=[*messages, Message("assistant", begun + "".join(pieces))])
            sampling = replace(sampling, max_tokens=max(1, sampling.max_tokens - len(pieces)))

    async def unread_tokens(self, prompt: Prompt) -> int:
        return 0

    async def save_cache(self) -> None:  # noqa: B027
        """The server's cache is its own."""

    async def erase_cache(self) -> None:
        self._prefixes.clear()

    async def _try_out(self) -> None:
        await self._probe(Prompt("trial", [Message("user", "Hello.")]))

    async def _probe(self, prompt: Prompt) -> None:
        try:
            with suppress(OutOfTokens):
                async with (
                    asyncio.timeout(_PROBE_TIMEOUT_S),
                    aclosing(self._checked_stream(prompt, Sampling(1, 0))) as stream,
                ):
                    async for _ in stream:
                        pass
        except TimeoutError:
            raise EngineError(f"{self._server} gave no answer in {_PROBE_TIMEOUT_S} s. See its log.") from None

    async def _checked_stream(self, prompt: Prompt, sampling: Sampling) -> AsyncGenerator[str, None]:
        left = (sampling.max_tokens + 16) * _MOST_CHARACTERS_A_TOKEN
        async with aclosing(self._stream(prompt, sampling)) as stream:
            async for piece in stream:
                if (left := left - len(piece)) < 0:
                    raise EngineError(f"{self._server} wrote far past its limit of tokens. See its log.")
                yield piece.encode(errors="ignore").decode()  # JSON can spell half a character

    def _failure(
        self, what: str, said: ServerSaid, remedy: str = "See its log, or ours with --log-words."
    ) -> EngineError:
        if _TOO_LONG.search(str(said)):
            return ContextFull(f"{self._server} has too small a context. Raise its own, or lower --context.")
        return EngineError(f"{self._server} {what}. {remedy}")
