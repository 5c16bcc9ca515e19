"""The last release of the gateway, installed from this repository's history with its own dependencies."""

import argparse
import asyncio
import subprocess
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from benchmarks.launch import Gateway, launch, settings_from
from benchmarks.peers.environment import CACHE, python_with

_COMMIT = "ea83c15"


@cache
def install() -> Path:
    """Gives its Python. Blocks."""
    if not (source := CACHE / f"hearthvoice-{_COMMIT}.tar.gz").exists():
        command = ["git", "archive", "--format=tar.gz", "--prefix=hearthvoice/", _COMMIT]
        archived = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
        if archived.returncode:
            raise SystemExit(
                f"Cannot take the release, {_COMMIT}, from git: {archived.stderr.decode().strip()}. "
                "Run `git fetch --unshallow`, or leave `release` out of --peers."
            )
        CACHE.mkdir(parents=True, exist_ok=True)
        (unfinished := source.with_suffix(".unfinished")).write_bytes(archived.stdout)
        unfinished.replace(source)
    return python_with(str(source), f"release-{_COMMIT}")


@asynccontextmanager
async def release(flags: Sequence[str], data: Path | None) -> AsyncIterator[Gateway]:
    """It gets the gateway's flags. Having no `quality`, it meets that preset with `balanced`."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--preset")
    _, others = parser.parse_known_args(flags)
    preset = settings_from(flags).preset.replace("quality", "balanced")
    python = await asyncio.to_thread(install)
    async with launch([*others, "--preset", preset], data and data / "release", installed_in=python) as gateway:
        yield gateway
