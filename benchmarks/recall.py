"""Recall@10 on LoCoMo conversations, through the HTTP routes.

Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import re
from collections import defaultdict
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from typing import Any

import orjson

from benchmarks.launch import launch
from benchmarks.report import progress, publish
from brain.llm.base import estimate_tokens

_TUNED_ON = 2  # the first conversations; the ranking's weights never saw the others
_BUDGETS = (40, 320)


def _memories(conversation: dict[str, Any]) -> list[dict[str, str]]:
    memories = []
    sessions = [name for name in conversation if re.fullmatch(r"session_\d+", name)]
    for session in sorted(sessions, key=lambda name: int(name.partition("_")[2])):
        time = datetime.strptime(conversation[f"{session}_date_time"], "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
        for turn in conversation[session]:
            text = f"{turn['speaker']}: {turn['text']} {turn.get('blip_caption', '')}".strip()
            memories.append({"text": text, "time": time.isoformat(), "ref": turn["dia_id"]})
    return memories


def _selections(ranked: dict[str, list[dict[str, Any]]], last_eight: list[dict[str, Any]]) -> dict[str, list[Any]]:
    hybrid = ranked["hybrid"]
    spent = list(accumulate(estimate_tokens(memory["text"]) for memory in hybrid))
    within = {
        f"hybrid_within_{budget}_tokens": [m for m, total in zip(hybrid, spent, strict=True) if total <= budget]
        for budget in _BUDGETS
    }
    return {**ranked, "last_eight": last_eight, **within, "shown_in_a_turn": [m for m in hybrid if m["shown"]]}


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.recall", description=__doc__)
    parser.add_argument("conversations", type=Path, help="a LoCoMo JSON file, or a folder that holds one")
    parser.add_argument("--json", action="store_true")
    arguments, flags = parser.parse_known_args()
    file = next(arguments.conversations.glob("*.json"), arguments.conversations)

    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with launch(flags) as gateway:
        for number, sample in enumerate(orjson.loads(file.read_bytes())):
            whose = {"player": f"reader {number}", "character": "smith"}
            await gateway.post("/v1/memories", **whose, memories=_memories(sample["conversation"]))
            last_eight = (await gateway.get("/v1/memories", **whose, limit=8))["memories"]
            for question in (question for question in sample["qa"] if question.get("evidence")):
                ranked = {
                    method: (await gateway.get("/v1/memories", **whose, q=question["question"], method=method))[
                        "memories"
                    ]
                    for method in ("hybrid", "vector", "text")
                }
                evidence = set(question["evidence"])
                for name, chosen in _selections(ranked, last_eight).items():
                    for group in ("all", "tuned_on" if number < _TUNED_ON else "held_out"):
                        scores[group][name].append(len(evidence & {one["ref"] for one in chosen}) / len(evidence))
            progress(f"conversation {number + 1} done")
    figures: dict[str, Any] = {
        group: {"questions": len(by_name["hybrid"])} | {name: round(sum(v) / len(v), 3) for name, v in by_name.items()}
        for group, by_name in scores.items()
    }
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
