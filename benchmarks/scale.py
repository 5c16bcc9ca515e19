"""What many memories cost: a search among 100,000 against 1,000, and a veteran's reply against a newcomer's.

Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import random
import time
from datetime import UTC, datetime, timedelta
from typing import Any

import orjson

from benchmarks.client import Exchange, join
from benchmarks.latency import summarise
from benchmarks.launch import Gateway, launch
from benchmarks.lines import CONVERSATION, FACTS, village_events
from benchmarks.report import percentiles, progress, publish
from benchmarks.speech import spoken

_SIZES = {"few": 1_000, "veteran": 10_000, "many": 100_000}
_BATCH = 5_000


async def _fill(gateway: Gateway, player: str) -> None:
    events, began = village_events(_SIZES[player], random.Random(0)), datetime(1250, 1, 1, tzinfo=UTC)
    memories = [{"text": text, "time": (began + timedelta(hours=n)).isoformat()} for n, text in enumerate(events)]
    for start in range(0, len(memories), _BATCH):
        await gateway.post("/v1/memories", player=player, character="smith", memories=memories[start : start + _BATCH])
    progress(f"{len(memories)} memories stored")


async def _searches(gateway: Gateway) -> dict[str, Any]:
    times: dict[str, list[float]] = {"few": [], "many": []}
    for player in times:
        await _fill(gateway, player)
    for query in [*CONVERSATION, *(question for _, question, _ in FACTS)] * 2:
        for player, taken in times.items():
            began = time.perf_counter()
            await gateway.get("/v1/memories", player=player, character="smith", q=query)
            taken.append((time.perf_counter() - began) * 1000)
    few, many = (percentiles(taken) for taken in times.values())
    return {"among_1000": few, "among_100000": many, "ratio": round(many["p50_ms"] / few["p50_ms"], 2)}


async def _replies(gateway: Gateway, turns: int) -> dict[str, Any]:
    """The two take turns, so that a noisy machine slows both. Only the veteran is kept due for reflection."""
    await _fill(gateway, "veteran")
    exchanges: dict[str, list[Exchange]] = {"newcomer": [], "veteran": []}
    facts = (
        orjson.dumps({"character": "smith", "kind": "fact", "text": f"The player said: {told}"}) for told, _, _ in FACTS
    )
    (await gateway.http.put("/v1/journal", params={"player": "veteran"}, content=b"\n".join(facts))).raise_for_status()
    while (await gateway.get("/v1/mind", player="veteran", character="smith"))["thinking"]:  # noqa: ASYNC110
        await asyncio.sleep(1)  # until its core facts are in its prefix
    weighty = village_events(turns, random.Random(1))
    async with join(gateway.url, "newcomer") as newcomer, join(gateway.url, "veteran") as veteran:
        for clip, event in zip(await spoken(CONVERSATION[:turns]), weighty, strict=True):
            for name, player in (("newcomer", newcomer), ("veteran", veteran)):
                if player is veteran and len(exchanges[name]) % 4 == 0:
                    await player.send(type="observe", text=event, importance=8)
                await asyncio.sleep(1)
                exchanges[name].append(exchange := await player.say(clip))
                progress(f"{name:8} {exchange.wait_ms or 0:5.0f} ms  {exchange.transcript} -> {exchange.reply}")
    recalled = [any(m["recalled"] for m in one.of_type("reply.ended")) for one in exchanges["veteran"]]
    ordinary = {
        name: summarise([one for one, apart in zip(taken, recalled, strict=True) if not apart])
        for name, taken in exchanges.items()
    }
    return {
        "ordinary_turns": ordinary,
        "ratio": round(ordinary["veteran"]["p50_ms"] / ordinary["newcomer"]["p50_ms"], 2),
        "turns_with_a_recalled_memory": summarise(
            [e for e, r in zip(exchanges["veteran"], recalled, strict=True) if r]
        ),
        "insights_written": len((await gateway.get("/v1/mind", player="veteran", character="smith"))["insights"]),
    }


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--turns", type=int, default=12)
    parser.add_argument("--only", choices=["replies", "searches"])
    arguments, flags = parser.parse_known_args()
    figures: dict[str, Any] = {}
    async with launch(flags) as gateway:
        if arguments.only != "searches":
            figures["replies"] = await _replies(gateway, arguments.turns)
            figures["replies"]["peak_resident_mb"] = round(gateway.peak_resident_mb)
        if arguments.only != "replies":
            figures["searches"] = await _searches(gateway)
            figures["searches"]["peak_resident_mb"] = round(gateway.peak_resident_mb)
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
