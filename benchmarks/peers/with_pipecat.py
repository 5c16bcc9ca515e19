"""Installs and starts the Pipecat bot, and a llama.cpp server for it, with the gateway's checkpoint at four bits."""

import asyncio
import os
import secrets
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import orjson
import xllamacpp

from benchmarks.launch import free_port
from benchmarks.peers.environment import python_with
from brain.world.loader import SAMPLE_WORLD, load_world
from gateway import Settings
from gateway.models.store import ModelStore
from gateway.runtime import thread_count
from gateway.settings import language_model_name

_VERSION = "1.15.0"
# The smith as the sample world describes him. It has no tags or notes, which Pipecat would voice.
_PERSONA = Path(__file__).parents[1] / "data" / "persona.txt"


def _model_server(settings: Settings, key: str, *, tuned: bool) -> xllamacpp.Server:
    params = xllamacpp.CommonParams()
    params.model.path = str(ModelStore(settings.models).language_model(language_model_name(settings)))
    params.api_keys, params.ui, params.verbosity = [key], False, 0
    params.n_parallel, params.n_ctx = 1, 4096
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = thread_count(settings)
    if tuned:
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        params.cache_ram_mib = 0
    return xllamacpp.Server(params)


@asynccontextmanager
async def pipecat(settings: Settings, *, tuned: bool) -> AsyncIterator[tuple[str, int]]:
    """Yields the bot's address and process id, once it listens."""
    store, world, key, port = (
        ModelStore(settings.models),
        load_world(SAMPLE_WORLD),
        secrets.token_urlsafe(),
        free_port(),
    )
    smith, package = world.characters["smith"], f"pipecat-ai[whisper,piper,websocket]=={_VERSION}"
    python = await asyncio.to_thread(python_with, package, f"pipecat-{_VERSION}")
    server = await asyncio.to_thread(_model_server, settings, key, tuned=tuned)
    config = {
        "tuned": tuned,
        "port": port,
        "llm": f"{server.listening_address}/v1",
        "key": key,
        "whisper": str(store.whisper(settings.whisper)),
        "voice": str(store.piper_voice(smith.voice[0])),
        "persona": await asyncio.to_thread(_PERSONA.read_text, encoding="utf-8"),
        "temperature": settings.temperature,
        "tokens": settings.reply_tokens,
    }
    threads = {"OMP_NUM_THREADS": str(thread_count(settings)), "OPENBLAS_NUM_THREADS": "1"} if tuned else {}
    environment = {**os.environ, **threads, "LOGURU_LEVEL": "WARNING", "NO_PROXY": "127.0.0.1"}
    bot = Path(__file__).with_name("pipecat_bot.py")
    process = await asyncio.create_subprocess_exec(python, "-P", bot, stdin=subprocess.PIPE, env=environment)
    try:
        assert process.stdin is not None
        process.stdin.write(orjson.dumps(config))
        process.stdin.close()
        await _until_listening(process, port)
        yield f"http://127.0.0.1:{port}", process.pid
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        del server


async def _until_listening(process: asyncio.subprocess.Process, port: int) -> None:
    while process.returncode is None:
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
            return
        await asyncio.sleep(0.5)
    raise RuntimeError("The Pipecat bot stopped. Its log is above.")
