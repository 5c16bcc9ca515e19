"""`hearthvoice doctor`."""

import argparse
import asyncio

import psutil

from brain.errors import EngineError, SetupError
from gateway.settings import Settings, read_settings

_WORTH_CHANGING = 0.9


def run(arguments: argparse.Namespace) -> None:
    try:
        asyncio.run(_examine(read_settings(vars(arguments))))
    except EngineError as error:
        raise SetupError(str(error)) from error


async def _examine(settings: Settings) -> None:
    from gateway.doctor import advice, measure
    from gateway.runtime import open_engines, thread_count, would_pull_a_faster_model

    free_gb, most = psutil.virtual_memory().available / 1e9, thread_count(settings)
    print("Timing each engine. Close other programs, and stop any gateway, for true figures.")
    tried = {}
    # Cores that share a cache, or are of two kinds, can be slower together than half of them alone.
    for threads in [most, most // 2] if most >= 4 and settings.threads is None else [most]:
        async with open_engines(settings.model_copy(update={"threads": threads})) as engines:
            tried[threads] = timings = await measure(*engines, settings.language)
        print(f"\nWith {threads} threads, the model writes {timings.write_tokens_per_s:.1f} tokens a second.")
        for stage, ms in (timings.stages_ms() | {"to the first sound, at best": timings.wait_ms}).items():
            print(f"  {ms:6.0f} ms  {stage}")
    best = min(tried, key=lambda threads: tried[threads].wait_ms / (1 if threads == most else _WORTH_CHANGING))
    found = [f"Use --threads {best}."] * (best != most)
    found += advice(settings, tried[best], free_gb, can_upgrade=would_pull_a_faster_model(settings))
    print("", *found or ["These settings suit this machine."], sep="\n")
