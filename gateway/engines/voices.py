"""Which Piper voice each character has in each language."""

import asyncio
import logging
import re
from collections.abc import Sequence
from pathlib import Path

from brain.errors import SetupError
from brain.onnx import has_cuda
from brain.scheduler import in_daemon_thread
from brain.tasks import uninterrupted
from brain.world.model import Character, World
from gateway.engines.base import Setup, Voice, Voices
from gateway.engines.piper import PiperSpeaker

log = logging.getLogger(__name__)

_ENGLISH = ("en_US-john-medium", "en_US-kristin-medium", "en_US-norman-medium", "en_US-ljspeech-medium")
_DEFAULTS_IN_USE = 4  # each one loaded is some 80 MB


def load(setup: Setup, offline: Voices) -> Voices:
    return offline


class VoicePicker:
    def __init__(self, setup: Setup) -> None:
        self._unvoiced: dict[str, int] = {}  # the characters that name no voice, in the order in which they came
        self._setup = setup
        self._speakers: dict[Path, PiperSpeaker] = {}
        self._voices: dict[tuple[str, ...], Voice] = {}
        self._loading = asyncio.Lock()

    def file(self, character: Character, language: str) -> Path:
        """The character's Piper voice, downloaded if need be. Blocks."""
        store = self._setup.store
        if forced := self._setup.settings.voice:
            return store.piper_voice(forced)
        if name := in_language(character.voice, language):
            beside_world = self._setup.world_folder / name
            return store.piper_voice(str(beside_world) if beside_world.is_file() else name)
        names = _ENGLISH if language == "en" else store.piper_voices_for(language)[:_DEFAULTS_IN_USE]
        place = self._unvoiced.setdefault(character.name, len(self._unvoiced))
        return store.piper_voice(names[place % len(names)])

    async def voice(self, character: Character, language: str) -> Voice:
        key = character.name, language, *character.voice
        if key not in self._voices:
            async with self._loading:
                file = await in_daemon_thread(lambda: self.file(character, language))
                if file not in self._speakers:
                    # A process that exits while ONNX Runtime loads a model is aborted.
                    self._speakers[file] = await uninterrupted(asyncio.to_thread(self._load, file))
            self._voices[key] = self._speakers[file]
        return self._voices[key]

    def _load(self, file: Path) -> PiperSpeaker:
        """Blocks. A speaker says a word as it loads, which is when a GPU's missing libraries show."""
        if self._setup.settings.gpu == "auto" and has_cuda():
            try:
                return PiperSpeaker(file, threads=self._setup.threads, gpu=True)
            except SetupError as error:
                log.warning("The voice %s runs on the CPU. On the GPU: %s", file.stem, error.__cause__)
        return PiperSpeaker(file, threads=self._setup.threads, gpu=False)


def has_voice_in(world: World, language: str) -> bool:
    return any(_language_of(name) == language for character in world.characters.values() for name in character.voice)


def in_language(names: Sequence[str], language: str) -> str | None:
    """Voices are named for their locale. One that is not is taken to speak any language."""
    return next((name for name in names if _language_of(name) in (None, language)), None)


def _language_of(voice: str) -> str | None:
    locale = re.match(r"([a-z]{2,3})[_-][A-Z]{2}-", Path(voice).name)
    return locale[1] if locale else None
