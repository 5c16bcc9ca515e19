"""Keeps a running gateway in step with its world's files. A broken edit keeps the last good world."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from brain.core import Brain
from brain.errors import EngineError, SetupError
from brain.prepared import PreparedWorld
from brain.scheduler import Priority, in_daemon_thread
from brain.world.document import WorldLimits
from brain.world.loader import load_world, world_files
from brain.world.model import World
from gateway.turns.channel import SpeechEngines

log = logging.getLogger(__name__)

_BETWEEN_LOOKS_S = 1
_VOICES_PRELOADED = 4

Stamp = list[tuple[Path, int, int]]


def stamp_of(path: Path) -> Stamp:
    """Changes whenever the files do. Take it before reading them."""
    with suppress(OSError):
        return [(file, (stat := file.stat()).st_mtime_ns, stat.st_size) for file in world_files(path)]
    return []


class WorldWatch:
    def __init__(self, path: Path, limits: WorldLimits, stamp: Stamp, brain: Brain, speech: SpeechEngines) -> None:
        self.problem: str | None = None
        """Why the files as they stand are not in use."""
        self.revision = 1
        self._path = path
        self._stamp = stamp
        self._brain = brain
        self._speech = speech
        self._limits = limits
        self._looking = asyncio.Lock()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_LOOKS_S)
            await self.look()

    async def look(self) -> None:
        async with self._looking:
            stamp = await asyncio.to_thread(stamp_of, self._path)
            if stamp == self._stamp:
                return
            self._stamp, embedder = stamp, self._brain.services.embedder
            try:
                prepared = await in_daemon_thread(lambda: PreparedWorld(load_world(self._path, self._limits), embedder))
                await self.prepare_speech(prepared.world)
            except (SetupError, EngineError) as error:
                self.problem = str(error)
                log.warning("The last good world stays in use.\n%s", error)
                return
            self._brain.adopt(prepared)
            self.problem = None
            self.revision += 1
            log.info("The world has been read again")

    async def prepare_speech(self, world: World) -> None:
        speech, services = self._speech, self._brain.services
        for character in list(world.characters.values())[:_VOICES_PRELOADED]:
            await speech.voices.voice(character, services.options.language)
        await speech.voices.rehearse(world, services.options.language, services.scheduler.job(Priority.READ_AHEAD))
        speech.transcriber.expect(world.names())
        speech.names.expect([*world.names(), *(item.name for item in world.items.values())])
