"""From the command to the first `Ready`, with the models on disk and a new data folder, against the release.

Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import shutil
import tempfile
import time
from pathlib import Path

import yaml

from benchmarks.launch import launch, settings_from
from benchmarks.peers.release import install, release
from benchmarks.report import publish
from brain.world.loader import SAMPLE_WORLD, load_world
from gateway.runtime import pull


def _crowded(folder: Path, count: int) -> Path:
    """The sample world, with more villagers until it has `count` characters."""
    villagers = {
        f"villager_{number}": {"name": f"Villager {number}", "lore": f"You have lived here for {number} years."}
        for number in range(len(load_world(SAMPLE_WORLD).characters), count)
    }
    shutil.copytree(SAMPLE_WORLD, folder)
    (folder / "crowd.yaml").write_text(yaml.safe_dump({"characters": villagers}), encoding="utf-8")
    return folder


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.starting", description=__doc__)
    parser.add_argument("--json", action="store_true")
    arguments, flags = parser.parse_known_args()
    seconds = {}
    await asyncio.to_thread(install)
    with tempfile.TemporaryDirectory() as scratch:
        crowded = [*flags, "--world", str(_crowded(Path(scratch) / "crowded", 200))]
        for given in (flags, crowded):
            await asyncio.to_thread(pull, settings_from(given))
        starts = {"release": release(flags, None), "gateway": launch(flags), "gateway_200_characters": launch(crowded)}
        for name, start in starts.items():
            began = time.perf_counter()
            async with start:
                seconds[name] = round(time.perf_counter() - began, 1)
    shares = {name: round(one / seconds["release"], 2) for name, one in seconds.items()}
    publish({"ready_s": seconds, "of_the_releases_time": shares}, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
