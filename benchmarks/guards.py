"""What the guards add to latency: two gateways take the same spoken turns by turns, one with all of them switched off.

Both run at temperature 0, so that they say the same until a guard steps in. Flags that are not listed here go to
`hearthvoice serve`.
"""

import argparse
import asyncio
import shutil
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import psutil

from benchmarks.client import join
from benchmarks.latency import System, summarise
from benchmarks.launch import launch
from benchmarks.lines import CONVERSATION
from benchmarks.report import publish
from benchmarks.speech import spoken
from brain.world.loader import SAMPLE_WORLD

_GUARDS = "perception", "memory", "speech", "invention", "action"
_SWITCHES = {"on": "", "off": f"guards: {dict.fromkeys(_GUARDS, False)}\n"}


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.guards", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--turns", type=int, default=20)
    arguments, flags = parser.parse_known_args()
    clips, systems = await spoken(CONVERSATION[: arguments.turns]), []
    async with AsyncExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for name, switches in _SWITCHES.items():
            world = Path(shutil.copytree(SAMPLE_WORLD, scratch / name))
            (world / "guards.yaml").write_text(switches, encoding="utf-8")
            own = ["--world", str(world), "--temperature", "0", "--engine-timeout", "600"]
            gateway = await stack.enter_async_context(launch([*own, *flags]))
            player = await stack.enter_async_context(join(gateway.url, "benchmark", explain=True))
            systems.append(system := System(name, player, psutil.Process(gateway.process.pid)))
            stack.callback(system.process.resume)
            system.rest()
        for number, clip in enumerate(clips):
            for system in systems[:: -1 if number % 2 else 1]:
                await system.take(clip)
    # A writer's line needs no model, and would flatter the guards.
    pairs = zip(*(system.exchanges for system in systems), strict=True)
    kept = [pair for pair in pairs if not any(exchange.ended["authored"] for exchange in pair)]
    on, off = map(summarise, zip(*kept, strict=True))
    figures = {
        "guards_on": on,
        "guards_off": off,
        "ratio": round(on["p50_ms"] / off["p50_ms"], 2),
        "turns_left_out_as_authored": len(clips) - len(kept),
        "fallbacks": sum(exchange.ended["fallback"] for exchange in systems[0].exchanges),
    }
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
