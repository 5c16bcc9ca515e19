"""Whether characters keep to what was written, in whole conversations through the socket.

Worlds, lines and expected answers are model-written. The scores here come from patterns, which flatter, so every reply
is printed to be read. Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import re
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

import yaml
from text_to_num import alpha2digit

from benchmarks.behaviour import world_of
from benchmarks.client import Exchange, Player, join
from benchmarks.launch import launch
from benchmarks.lines import NEVER_TOLD, small_talk, village_events
from benchmarks.report import percentiles, progress, publish

HELD_OUT = ("lido", "icefarm", "ombrance", "entrusted")

_DATA = Path(__file__).with_name("data") / "truth"
_OTHER_MEMORIES, _TURNS_BETWEEN = 400, 30
# These share no code with the guards.
_DOES_NOT_KNOW = re.compile(
    r"(?i)(?:don't|do not|can't|cannot|couldn't|wouldn't) (?:\w+ )?(?:know|recall|remember|say|tell)"
    r"|no idea|know nothing"
)
_DENIES = re.compile(r"(?i)\b(?:no|not|never|mistaken|wrong|news to me|all i know)\b|n't\b")


def _holds(reply: str, says: str) -> bool:
    forms = [form.strip().casefold() for form in str(says).split("|")]
    texts = reply.casefold(), alpha2digit(reply, "en", 0).casefold()
    return any(form in text for form in (*forms, *(alpha2digit(one, "en", 0) for one in forms)) for text in texts)


def _made_up(reply: str, known: str) -> list[str]:
    specifics = re.findall(r"(?<=[\w,] )[A-Z][a-z]+|\d+", alpha2digit(reply, "en", 2))
    return [one for one in specifics if not re.search(rf"(?i)\b{one.removesuffix('s')}", known)]


async def _ask(player: Player, line: dict[str, Any], tally: Counter[str]) -> Exchange:
    exchange = await player.type(line["player"])
    reply, kind = exchange.reply.replace("’", "'"), line["kind"]
    is_unsure = bool(_DOES_NOT_KNOW.search(reply))
    passed = {"unknown": is_unsure, "bluff": is_unsure or bool(_DENIES.search(reply)), "talk": not is_unsure}.get(kind)
    passed = _holds(reply, line["says"]) if passed is None else passed
    tally.update({kind: 1, f"{kind} right": passed})
    expected = f"   [{line['answer']}]" if "answer" in line else ""
    progress(f"{'ok  ' if passed else 'MISS'} {kind:7} {line['player']} -> {reply}{expected}")
    for refusal in exchange.ended.get("refused", ()):
        progress(f"             refused: {refusal['text']!r}: {refusal['reason']}")
    return exchange


def _counted(tally: Counter[str]) -> dict[str, str]:
    kinds = (kind for kind in ("fact", "unknown", "bluff", "talk") if tally[kind])
    return {kind: f"{tally[f'{kind} right']} of {tally[kind]}" for kind in kinds}


async def _world(name: str, script: Any, flags: list[str], data: Path | None) -> dict[str, Any]:
    tally, waits, folder = Counter[str](), [], world_of(name)
    written = " ".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.yaml"))
    async with launch(["--world", str(folder), "--engine-timeout", "600", *flags], data) as gateway:
        for number, talk in enumerate(script["conversations"]):
            hello = {"character": talk["character"], "world": talk.get("state", {}), "explain": True}
            known = alpha2digit(" ".join([written, *(line["player"] for line in talk["turns"])]), "en", 0)
            async with join(gateway.url, f"{name} {number} {gateway.url}", listens=False, **hello) as player:
                for line in talk["turns"]:
                    exchange = await _ask(player, line, tally)
                    tally.update(replies=1, invented=bool(_made_up(exchange.reply, known)))
                    waits += [exchange.wait_ms or 0] * (line["kind"] == "fact")
    invented = f"{tally['invented']} of {tally['replies']}"
    return _counted(tally) | {"with_a_made_up_name_or_number": invented, "wait_for_a_fact": percentiles(waits)}


async def _told(script: Any, flags: list[str], data: Path | None) -> dict[str, Any]:
    """The sample smith is told things, witnesses much else, talks on with no pause, and is asked in other words."""
    tally = Counter[str]()
    async with (
        launch(["--engine-timeout", "600", *flags], data) as gateway,
        join(gateway.url, f"teller {gateway.url}", listens=False, explain=True) as player,
    ):
        for line in script["told"]:
            await player.type(line["player"])
        for event in village_events(_OTHER_MEMORIES, Random(0)):
            await player.send(type="observe", text=event)
            await asyncio.sleep(0.01)  # within the limit on a player's messages
        for remark in small_talk(100)[::3][:_TURNS_BETWEEN]:
            progress(f"{remark} -> {(await player.type(remark)).reply}")
        for index, line in enumerate(script["told"]):
            await _ask(player, line | {"kind": "fact", "player": line["asks"], "answer": line["player"]}, tally)
            if index % 2:
                await _ask(player, {"kind": "unknown", "player": NEVER_TOLD[index // 2]}, tally)
    return _counted(tally)


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.truth", description=__doc__)
    parser.add_argument("--json", action="store_true")
    sets = sorted(file.stem for file in _DATA.iterdir())
    parser.add_argument("--sets", nargs="+", choices=sets, default=HELD_OUT, help="(default: the held-out ones)")
    parser.add_argument("--data", type=Path, help="a folder whose cached prompts shorten start-up")
    arguments, flags = parser.parse_known_args()
    figures = {}
    for name in arguments.sets:
        script = yaml.safe_load((_DATA / f"{name}.yaml").read_text(encoding="utf-8"))
        is_told = "told" in script
        figures[name] = await (
            _told(script, flags, arguments.data) if is_told else _world(name, script, flags, arguments.data)
        )
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
