"""The model of a process that only looks after memories, and loads none."""

import shutil
from collections.abc import AsyncGenerator
from pathlib import Path

from brain.errors import EngineError
from brain.llm.base import Prompt, Sampling
from brain.llm.remote import RemoteModel


class NoModel(RemoteModel):
    read_tokens_per_s = 0.0
    shares_our_cores = False

    def __init__(self, cache: Path) -> None:
        super().__init__(context=2048)
        self._cache = cache

    async def open(self) -> None:
        """There is nothing to load."""

    async def close(self) -> None:
        """There is nothing to unload."""

    async def erase_cache(self) -> None:
        shutil.rmtree(self._cache, ignore_errors=True)

    def _stream(self, prompt: Prompt, sampling: Sampling) -> AsyncGenerator[str, None]:
        raise EngineError("No language model is loaded. Run `hearthvoice serve`.")
