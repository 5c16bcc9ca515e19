"""How fast the gateway turns: to another character, and away from its own voice when the player speaks.

Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks.client import Player, join
from benchmarks.launch import launch
from benchmarks.report import percentiles, progress, publish
from benchmarks.speech import Clip, players_lines

_CHARACTERS = ["smith", "innkeeper", "guard"]  # more than there are slots, so their prompts come back from disk
_AFTER_FOCUS_S = 1
_LONG_LINE = "The road runs north from here, over the river and into the hills, and on from there to the sea."


async def _focus(player: Player, clips: Sequence[Clip]) -> dict[str, Any]:
    """Every clip is spoken twice, to different characters: once after a `focus`, and once as the turn after that."""
    waits: dict[str, list[float]] = {"meeting": [], "after_focus": [], "otherwise": []}
    visits = [[("meeting", clips[-1])] for _ in _CHARACTERS]
    timed = clips[:-1]
    visits += [[("after_focus", clip), ("otherwise", timed[number - 1])] for number, clip in enumerate(timed)]
    for character, visit in zip(cycle(_CHARACTERS), visits):
        await player.send(type="focus", character=character)
        for kind, clip in visit:
            await asyncio.sleep(max(0, _AFTER_FOCUS_S - clip.seconds_of_lead))
            exchange = await player.say(clip)
            progress(f"{kind:12} {exchange.wait_ms or 0:5.0f} ms  {exchange.transcript} -> {exchange.reply}")
            if exchange.wait_ms is not None and not exchange.ended.get("authored"):
                waits[kind].append(exchange.wait_ms)
    after, otherwise = percentiles(waits["after_focus"]), percentiles(waits["otherwise"])
    return {"after_focus": after, "otherwise": otherwise, "ratio": round(after["p50_ms"] / otherwise["p50_ms"], 2)}


async def _onset(url: str, clips: Sequence[Clip]) -> dict[str, Any]:
    delays = []
    for clip in clips:
        async with join(url, "heckler", character="smith") as player:
            await player.hear_the_start_of(_LONG_LINE)
            exchange = await player.speak(clip.opening())
        if exchange.paused_at is not None:
            delays.append((exchange.paused_at - exchange.spoke_from) * 1000)
    return percentiles(delays) | {"over_200_ms": sum(ms > 200 for ms in delays), "missed": len(clips) - len(delays)}


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.turning", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--speech", type=Path, metavar="FOLDER", help="recordings to use in place of made speech")
    parser.add_argument("--visits", type=int, default=12)
    arguments, flags = parser.parse_known_args()
    clips = await players_lines(arguments.speech)
    async with launch(flags) as gateway:
        async with join(gateway.url, "wanderer", character=None) as player:
            figures = {"focus": await _focus(player, clips[: arguments.visits + 1])}
        figures["onset_to_paused"] = await _onset(gateway.url, clips)
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
