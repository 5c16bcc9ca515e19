"""Takes what the journal has forgotten out of this gateway's own copies, wherever and whenever it was forgotten."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from brain.llm.base import LanguageModel
from brain.memory import forgetting
from brain.memory.search.recall import Recall
from brain.memory.store.journal import Journal

log = logging.getLogger(__name__)


class Purger:
    """`file` keeps the journal's stamp as of the last purge."""

    def __init__(self, file: Path, journal: Journal, recall: Recall, model: LanguageModel) -> None:
        self._file = file
        self._journal = journal
        self._recall = recall
        self._model = model
        self._lock = asyncio.Lock()
        try:
            self._stamp: bytes | None = file.read_bytes()
        except FileNotFoundError:
            self._stamp = None

    async def purge(self, refresh_players: Callable[[], Awaitable[None]], *, forgot: bool = False) -> None:
        """Players go first, since one held from before the forgetting would put the words back in a prompt."""
        async with self._lock:
            stamp = b"%d" % await asyncio.to_thread(forgetting.stamp, self._journal)
            if stamp == self._stamp:
                return
            await refresh_players()
            await self._recall.prune()
            if forgot or self._stamp is not None:  # a new folder has no cached prompts
                await self._model.erase_cache()
            self._stamp = stamp
            try:
                await asyncio.to_thread(self._file.write_bytes, stamp)
            except OSError as error:
                log.warning("Cannot write %s: %s. Make room on its disk.", self._file, error.strerror)
