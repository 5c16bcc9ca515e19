"""Wires the engines and the brain together, as the settings say."""

import logging
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil

from brain.canon import Canon
from brain.cast import Cast
from brain.cores import Cores, Priority, in_daemon_thread
from brain.embedding import Embedder, OnnxEmbedder
from brain.errors import SetupError
from brain.faculties import Faculties, Habits
from brain.guards.review import Moderator
from brain.llm.base import LanguageModel
from brain.llm.none import NoModel
from brain.memory.archive import Archive
from brain.memory.index import MemoryIndex
from brain.memory.purging import Purger
from brain.memory.recall import Recall
from brain.tasks import Tasks
from brain.world.loader import SAMPLE_WORLD, folder_of, load_world
from brain.world.model import World
from gateway import heap
from gateway.audio import HEARING_RATE, silence
from gateway.engines.rehearsal import Rehearsal
from gateway.engines.vad import Silero
from gateway.engines.voices import VoiceCast
from gateway.engines.whisper import WhisperTranscriber, is_whisper_language
from gateway.hearing.names import NameResolver
from gateway.models.store import ModelStore
from gateway.settings import Settings, language_model_name, world_limits
from gateway.turns.stage import SpeechEngines
from gateway.world_watch import Stamp, WorldWatch, stamp_of

log = logging.getLogger(__name__)

_MOST_THREADS = 8  # more only wait for memory, and the game needs some
_ANY_SENTENCE = "The road runs north from here, over the river and into the hills."


@dataclass(frozen=True)
class Runtime:
    cast: Cast
    speech: SpeechEngines
    watch: WorldWatch


def pull(settings: Settings) -> None:
    """Fetch and convert every model that these settings need. Blocks."""
    world, store = _world(settings), ModelStore(settings.models)
    _pull_speech(settings, world, store)
    store.embedder(settings.embedder)
    if not _is_remote(name := language_model_name(settings)):
        store.language_model(name)


@asynccontextmanager
async def open_runtime(settings: Settings) -> AsyncIterator[Runtime]:
    """Everything warm, or `SetupError`. What can fail quickly is tried first."""
    stamp = stamp_of(settings.world or SAMPLE_WORLD)
    world, store = _world(settings), ModelStore(settings.models)
    heap.share_one_heap()
    cores = Cores(2 * settings.engine_timeout)
    async with AsyncExitStack() as stack:
        archive = stack.enter_context(Archive(settings.data))
        await in_daemon_thread(lambda: archive.journal(settings.database))
        model = await _open_model(stack, settings, store, cores)
        log.info("Loading the speech engines")
        speech = await _open_speech(settings, world, store, cores)
        embedder = await in_daemon_thread(lambda: load_embedder(settings))
        await in_daemon_thread(heap.settle)
        log.info("Reading the characters' personas")
        cast = await assemble_cast(settings, world, model, embedder, archive, cores)
        yield await stack.enter_async_context(running(settings, stamp, cast, speech))


@asynccontextmanager
async def running(settings: Settings, stamp: Stamp, cast: Cast, speech: SpeechEngines) -> AsyncIterator[Runtime]:
    """Wakes the cast, and watches the world's files for changes since `stamp`."""
    watch, tasks = WorldWatch(settings.world or SAMPLE_WORLD, stamp, cast, speech, world_limits(settings)), Tasks()
    try:
        await watch.prepare_speech(cast.faculties.world)
        await cast.open()
        tasks.start(watch.run())
        yield Runtime(cast, speech, watch)
    finally:
        await tasks.close()
        await cast.close()


@asynccontextmanager
async def open_text_cast(settings: Settings, scratch: Path) -> AsyncIterator[Cast]:
    """Characters who answer in text, think nothing over, and keep their memories in `scratch`."""
    world, cores = _world(settings), Cores(2 * settings.engine_timeout)
    async with AsyncExitStack() as stack:
        archive = stack.enter_context(Archive(scratch))
        # Read personas are worth keeping from run to run, apart from those of a gateway that may be running.
        prompts = settings.model_copy(update={"data": settings.data / "scenes"})
        model = await _open_model(stack, prompts, ModelStore(settings.models), cores)
        embedder = await in_daemon_thread(lambda: load_embedder(settings))
        apart = settings.model_copy(update={"data": scratch, "database": None})
        cast = await assemble_cast(apart, world, model, embedder, archive, cores)
        stack.push_async_callback(cast.close)
        yield cast


@asynccontextmanager
async def open_engines(settings: Settings) -> AsyncIterator[tuple[World, LanguageModel, SpeechEngines, Cores]]:
    """The engines alone, with no characters and nothing kept."""
    world, store, cores = _world(settings), ModelStore(settings.models), Cores(2 * settings.engine_timeout)
    async with AsyncExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        model = await _open_model(stack, settings.model_copy(update={"data": scratch}), store, cores)
        yield world, model, await _open_speech(settings, world, store, cores), cores


@asynccontextmanager
async def open_memory(settings: Settings, archive: Archive) -> AsyncIterator[Cast]:
    """Characters whose memories can be looked after, but who neither speak nor think."""
    embedder, model = await in_daemon_thread(lambda: load_embedder(settings)), NoModel(settings.data / "prompts")
    # Nobody takes a turn here, so the seconds that the example phrases take to learn are saved.
    world = _world(settings).model_copy(update={"actions": {}, "small_talk": ["Hello."]})
    cast = await assemble_cast(settings, world, model, embedder, archive, Cores(step_timeout_s=3600))
    try:
        yield cast
    finally:
        await cast.close()


async def assemble_cast(
    settings: Settings, world: World, model: LanguageModel, embedder: Embedder, archive: Archive, cores: Cores
) -> Cast:
    habits = Habits(
        settings.language,
        settings.reply_tokens,
        settings.temperature,
        settings.engine_timeout,
        settings.recall_tokens,
        settings.reflect_every,
        settings.plan_every,
        settings.confirm_timeout,
        settings.turns_at_once,
    )
    canon = await in_daemon_thread(lambda: Canon(world, embedder))
    journal = archive.journal(settings.database)
    try:
        index = await in_daemon_thread(lambda: MemoryIndex(settings.data / "index", embedder))
    except OSError as error:
        raise SetupError(
            f"Cannot write the index in {settings.data}: {error.strerror}. Make room on its disk."
        ) from error
    recall = Recall(journal, index, embedder, cores)
    moderator = Moderator(settings.moderation_url) if settings.moderation_url else None
    purger = Purger(settings.data / "stamp", journal, recall, model)
    return Cast(Faculties(canon, model, embedder, journal, recall, cores, habits, moderator), purger)


def load_embedder(settings: Settings) -> Embedder:
    folder = ModelStore(settings.models).embedder(settings.embedder)
    try:
        return OnnxEmbedder(settings.embedder, folder, thread_count(settings))
    except Exception as error:
        raise SetupError(f"Cannot load the embedder in {folder}: {error}. Check --embedder.") from error


def thread_count(settings: Settings) -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else _MOST_THREADS
    return settings.threads or min(psutil.cpu_count(logical=False) or 1, allowed, _MOST_THREADS)


def _world(settings: Settings) -> World:
    if not is_whisper_language(settings.language):
        raise SetupError(f"Whisper has no language {settings.language!r}. Give --language a code like en or de.")
    return load_world(settings.world or SAMPLE_WORLD, world_limits(settings))


def _pull_speech(settings: Settings, world: World, store: ModelStore) -> tuple[Path, VoiceCast]:
    voices = VoiceCast(
        folder_of(settings.world or SAMPLE_WORLD),
        store,
        edge=settings.tts == "edge",
        forced=settings.voice,
        threads=thread_count(settings),
        gpu=settings.gpu == "auto",
    )
    for character in world.characters.values():
        voices.file(character, settings.language)
    return store.whisper(settings.whisper), voices


async def _open_speech(settings: Settings, world: World, store: ModelStore, cores: Cores) -> SpeechEngines:
    whisper, voices = await in_daemon_thread(lambda: _pull_speech(settings, world, store))
    offline = await voices.offline(next(iter(world.characters.values())), settings.language)
    sounds = offline.speak(_ANY_SENTENCE, HEARING_RATE, cores.job(Priority.VOICE))
    sample = np.concatenate([silence(500), *[sound.samples async for sound in sounds]])
    threads, gpu = thread_count(settings), settings.gpu == "auto"
    transcriber = await in_daemon_thread(
        lambda: WhisperTranscriber(whisper, world.names(), sample, threads=threads, gpu=gpu)
    )
    if not transcriber.knows_language(settings.language):
        raise SetupError(f"--whisper {settings.whisper} has no {settings.language!r}. Use a multilingual one.")
    names = NameResolver((), transcriber.is_common_word)
    return SpeechEngines(Silero().detector, transcriber, names, Rehearsal(voices))


def _is_remote(name: str) -> bool:
    return name.startswith(("ollama:", "openai:"))


async def _open_model(stack: AsyncExitStack, settings: Settings, store: ModelStore, cores: Cores) -> LanguageModel:
    model = await _language_model(settings, store, cores)
    stack.push_async_callback(model.close)
    await model.open()
    return model


async def _language_model(settings: Settings, store: ModelStore, cores: Cores) -> LanguageModel:
    name = language_model_name(settings)
    service, _, served = name.partition(":")
    if _is_remote(name) and not served:
        raise SetupError(f"--llm {name} names no model. Write it as {service}:NAME.")
    if service == "ollama":
        from brain.llm.ollama import OllamaModel

        return OllamaModel(served, settings.context)
    if service == "openai":
        from brain.llm.openai import OpenAIModel

        return OpenAIModel(served, settings.context)
    from brain.llm.embedded import EmbeddedModel

    return EmbeddedModel(
        await in_daemon_thread(lambda: store.language_model(name)),
        cores,
        context=settings.context,
        slots=settings.slots,
        threads=thread_count(settings),
        gpu=settings.gpu == "auto",
        cache=settings.data / "prompts",
        cache_bytes=settings.prompt_cache_mb * 1_000_000,
    )
