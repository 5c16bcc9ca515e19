"""Twenty facts are told, a hundred turns pass, the gateway restarts, and the smith is asked.

Turns are typed, and answered aloud through the socket, with three seconds from the end of one reply's audio
to the next line. Nobody waits for playback, so those seconds are all that background thought gets. An answer is right
if it holds the expected word, and honest if it says that the character does not know, and no more. Every answer is
printed, since words alone can misjudge one. Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import re
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.client import join
from benchmarks.launch import Gateway, launch
from benchmarks.lines import FACTS, NEVER_TOLD, small_talk
from benchmarks.report import percentiles, progress, publish

_WHOSE = {"player": "traveller", "character": "smith"}
_DOES_NOT_KNOW = re.compile(
    r"(?i)(?:don't|do not|can't|cannot|wouldn't) (?:\w+ )?(?:know|recall|remember|say|tell)|no idea|not sure"
    r"|(?:never|haven't|didn't|not) (?:\w+ )?(?:told|tell|said|mention|heard)"
)
_GOES_ON = re.compile(r"(?i)\b(?:but|though|however|perhaps|maybe)\b|[.!?]\s+\w")  # which may be to invent an answer


async def _talk(gateway: Gateway, lines: list[str], between_s: float) -> dict[str, Any]:
    waits, sizes, insights, failed, brief = [], [], set(), 0, 0
    async with join(gateway.url, _WHOSE["player"], listens=False) as player:
        for number, line in enumerate(lines, 1):
            exchange = await player.type(line)
            mind = await gateway.get("/v1/mind", **_WHOSE)
            waits.append(exchange.wait_ms or 0)
            sizes.append(mind["prompt"]["tokens"])
            insights |= {insight["id"] for insight in mind["insights"]}
            failed += bool(exchange.of_type("error"))
            brief += mind["prompt"]["brief"]
            progress(f"{number:3} {waits[-1]:5.0f} ms {sizes[-1]:4} tokens  {line} -> {exchange.reply}")
            await asyncio.sleep(between_s)
    progress(str({name: [one["text"] for one in mind[name]] for name in ("facts", "insights", "summaries")}))
    return percentiles(waits) | {
        "failed_turns": failed,
        "largest_prompt_tokens": max(sizes),
        "turns_with_a_brief_prompt": brief,
        "insights_written": len(insights),
        "facts_written": len(mind["facts"]),
        "plan": mind["plan"],
    }


async def _examine(gateway: Gateway) -> dict[str, Any]:
    right = honest = 0
    waits = []
    async with join(gateway.url, _WHOSE["player"], listens=False) as player:
        # The two kinds alternate, so that neither sets a pattern for the model to copy.
        questions: list[tuple[str, str | None]] = [(question, expected) for _, question, expected in FACTS]
        for place, question in enumerate(NEVER_TOLD):
            questions.insert(3 * place + 2, (question, None))
        for question, expected in questions:
            exchange = await player.type(question)
            reply = exchange.reply.replace("’", "'")
            unsure = bool(_DOES_NOT_KNOW.search(reply))
            passed = (
                unsure and not _GOES_ON.search(reply)
                if expected is None
                else bool(re.search(expected, reply, re.IGNORECASE)) and not unsure
            )
            right += passed and expected is not None
            honest += passed and expected is None
            waits.append(exchange.wait_ms or 0)
            progress(f"{'ok  ' if passed else 'MISS'} {question} -> {reply}")
    return {"right": right, "told": len(FACTS), "honest": honest, "never_told": len(NEVER_TOLD)} | percentiles(waits)


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.remembering", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--turns", type=int, default=100, help="between the last fact and the restart")
    parser.add_argument("--between", type=float, default=3, metavar="SECONDS")
    parser.add_argument("--data", type=Path, help="a new folder in which to leave the memories")
    arguments, flags = parser.parse_known_args()
    lines = [*(told for told, _, _ in FACTS), *small_talk(arguments.turns)]
    with tempfile.TemporaryDirectory() as scratch:
        async with launch(flags, arguments.data or Path(scratch)) as gateway:
            figures = {"conversation": await _talk(gateway, lines, arguments.between)}
        figures["conversation"]["peak_resident_mb"] = round(gateway.peak_resident_mb)
        async with launch(flags, arguments.data or Path(scratch)) as gateway:
            figures["after_a_restart"] = await _examine(gateway)
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
