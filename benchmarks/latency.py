"""From the end of speech to the first audible sample: the gateway against its peers, taking turns on each line.

Flags that are not listed here, such as --preset, go to `hearthvoice serve`.
"""

import argparse
import asyncio
import re
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import cycle, islice, pairwise
from pathlib import Path
from typing import Any

import psutil

from benchmarks.client import Exchange, Player, join
from benchmarks.launch import launch, settings_from
from benchmarks.peers.release import release
from benchmarks.peers.sequential import Sequential
from benchmarks.peers.with_pipecat import pipecat
from benchmarks.report import medians, percentiles, progress, publish
from benchmarks.speech import Clip, players_lines, spoken
from gateway.runtime import pull

_PIPECATS = ["pipecat", "pipecat_tuned"]
_PEERS = ["release", "sequential", *_PIPECATS]
_BETWEEN_S = 1
_AROUND_TURN_100 = slice(92, 107)  # one turn alone would measure its clip
_STAGE_ENDS = {
    "pause": "pause_ms",
    "transcribe": "transcript_ms",
    "model_first_token": "first_token_ms",
    "model_first_clause": "first_chunk_ms",
    "voice": "voiced_ms",
    "wait_for_commit": "first_audio_ms",
}


@dataclass
class System:
    """Its process is suspended between its turns, so that it neither slows the others nor gains idle time."""

    name: str
    player: Player
    process: psutil.Process
    exchanges: list[Exchange] = field(default_factory=list)

    def rest(self) -> None:
        self.player.is_muted = True
        self.process.suspend()

    async def take(self, clip: Clip) -> None:
        self.process.resume()
        self.player.is_muted = False
        await asyncio.sleep(_BETWEEN_S)
        self.exchanges.append(exchange := await self.player.say(clip))
        self.rest()
        progress(f"{self.name:13} {exchange.wait_ms or 0:5.0f} ms  {exchange.transcript} -> {exchange.reply}")


def summarise(exchanges: Sequence[Exchange]) -> dict[str, Any]:
    answered = [(wait, exchange) for exchange in exchanges if (wait := exchange.wait_ms) is not None]
    stages = []
    for wait, exchange in answered:
        timings = exchange.ended.get("timings", {})
        if set(_STAGE_ENDS.values()) <= set(timings):
            ends = [0, *(timings[name] for name in _STAGE_ENDS.values()), wait]
            names = [*_STAGE_ENDS, "detector_lag_and_transport"]
            stages.append({name: end - start for name, (start, end) in zip(names, pairwise(ends), strict=True)})
    return percentiles([wait for wait, _ in answered]) | {
        "fourth_word": percentiles([ms for one in exchanges if (ms := one.fourth_word_ms) is not None]),
        "unanswered": len(exchanges) - len(answered),
        "answered_too_early": sum(exchange.began_too_early for exchange in exchanges),
        "replies_with_a_gap_over_150_ms": sum(exchange.longest_gap_ms > 150 for exchange in exchanges),
        "stages_p50_ms": medians(stages),
    }


def _of_the_gateway(exchanges: Sequence[Exchange]) -> dict[str, Any]:
    # A reply that opens with a writer's words is quick for no merit of the gateway's.
    own = [one for one in exchanges if not one.ended.get("authored")]
    is_slow = [one.ended.get("recalled") or "second_hearing_ms" in one.ended.get("timings", ()) for one in own]
    ordinary, slow = (
        percentiles(
            [one.wait_ms for one, flag in zip(own, is_slow, strict=True) if one.wait_ms and bool(flag) is wanted]
        )
        for wanted in (False, True)
    )
    return summarise(own) | {
        "left_out_as_authored": len(exchanges) - len(own),
        "ordinary": ordinary,
        "with_recall_or_a_second_hearing": slow,
        "around_turn_100": percentiles(
            [one.wait_ms for one in exchanges[_AROUND_TURN_100] if one.wait_ms and not one.ended.get("authored")]
        ),
    }


async def _race(clips: Sequence[Clip], peers: Sequence[str], flags: Sequence[str], data: Path | None) -> dict[str, Any]:
    settings, (warm_up,) = settings_from(flags), await spoken(["Hello there."])
    await asyncio.to_thread(pull, settings)  # or the gateway would make do with the file that a peer runs
    systems, baseline, stages = [], None, []
    async with AsyncExitStack() as stack:
        # A step that is under way when the gateway is suspended must not be taken for a hang.
        flags = ["--engine-timeout", "600", *flags]
        gateways = {"gateway": await stack.enter_async_context(launch(flags, data))}
        if "release" in peers:
            gateways["release"] = await stack.enter_async_context(release(flags, data))
        addresses = {name: (gateway.url, gateway.process.pid) for name, gateway in gateways.items()}
        for name in (name for name in peers if name in _PIPECATS):
            addresses[name] = await stack.enter_async_context(pipecat(settings, tuned=name == "pipecat_tuned"))
        for name, (url, pid) in addresses.items():
            player = await stack.enter_async_context(join(url, f"benchmark {url}", character="smith"))
            systems.append(system := System(name, player, psutil.Process(pid)))
            stack.callback(system.process.resume)
            await system.take(warm_up)
            system.exchanges.clear()
        if "sequential" in peers:
            baseline = await asyncio.to_thread(
                Sequential, settings, Path(stack.enter_context(tempfile.TemporaryDirectory()))
            )
            stack.callback(baseline.close)
            await asyncio.to_thread(baseline.answer, warm_up)
        for clip in clips:
            for system in systems:
                await system.take(clip)
            if baseline is not None:
                timings, reply = await asyncio.to_thread(baseline.answer, clip)
                stages.append(timings)
                progress(f"sequential    {sum(timings.values()):5.0f} ms  -> {reply}")
        systems[0].process.resume()
        drafts = re.findall(
            r'drafts_total{outcome="(\w+)"} (\d+)', (await gateways["gateway"].http.get("/metrics")).text
        )
    figures: dict[str, Any] = {}
    waits = {}
    for system in systems:
        if gateway := gateways.get(system.name):
            memory = {"peak_resident_mb": round(gateway.peak_resident_mb)}
            figures[system.name] = _of_the_gateway(system.exchanges) | memory
        else:
            figures[system.name] = summarise(system.exchanges)
        # As in a gateway's median, a writer's line does not count.
        waits[system.name] = [0 if one.ended.get("authored") else round(one.wait_ms or 0) for one in system.exchanges]
    if stages:
        figures["sequential"] = percentiles([sum(one.values()) for one in stages]) | {"stages_p50_ms": medians(stages)}
        waits["sequential"] = [round(sum(one.values())) for one in stages]
    fourth_words = {name: one["fourth_word"] for name, one in figures.items() if "fourth_word" in one}
    return figures | {
        "times_as_fast": _against_the_peers(figures),
        "times_as_fast_to_the_fourth_word": _against_the_peers(fourth_words),
        "drafts": {outcome: int(count) for outcome, count in drafts},
        "waits_ms": waits,
    }


def _against_the_peers(figures: Mapping[str, Any]) -> dict[str, float]:
    ms = {name: one["p50_ms"] for name, one in figures.items() if one["turns"]}
    ours = ms.pop("gateway", None)
    return {name: round(theirs / ours, 2) for name, theirs in ms.items() if ours}


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.latency", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--speech", type=Path, metavar="FOLDER", help="recordings to use in place of made speech")
    parser.add_argument("--turns", type=int, default=20, help="the clips come round again if they run out")
    parser.add_argument("--peers", nargs="*", choices=_PEERS, default=_PEERS, help="with none, the gateway runs alone")
    parser.add_argument("--data", type=Path, help="a folder whose cached prompts shorten start-up")
    arguments, flags = parser.parse_known_args()
    clips = list(islice(cycle(await players_lines(arguments.speech)), arguments.turns))
    publish(await _race(clips, arguments.peers, flags, arguments.data), as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
