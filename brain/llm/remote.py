"""What model servers have in common: they keep their own caches, and we can only approximate control."""

from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import replace

from brain.cores import Job
from brain.llm.base import Message, OutOfTokens, Prompt, Sampling

_LANES_REMEMBERED = 256


class RemoteModel(ABC):
    read_tokens_per_s: float
    continues_messages = False
    shares_our_cores: bool
    """If so, background thought breaks off when a player speaks, and is continued from its text so far."""

    def __init__(self, context: int) -> None:
        self.context_tokens = context
        self._prefixes: OrderedDict[str, int] = OrderedDict()

    @abstractmethod
    def _stream(self, prompt: Prompt, sampling: Sampling) -> AsyncGenerator[str, None]: ...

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
            async with aclosing(self._stream(prompt, sampling)) as stream:
                async for piece in stream:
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

    async def _probe(self, prompt: Prompt | None = None) -> None:
        prompt = prompt or Prompt("trial", [Message("user", "Hello.")])
        with suppress(OutOfTokens):
            async with aclosing(self._stream(prompt, Sampling(1, 0))) as stream:
                async for _ in stream:
                    pass
