"""What drafts save the embedded model, over one conversation. Each way of writing takes every line, with the same luck.

The opening is drafted from all of the player's words but the last. Flags that are not listed here are the gateway's.
"""

import argparse
import asyncio
import statistics
import time
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.launch import settings_from
from benchmarks.lines import CONVERSATION
from benchmarks.report import progress, publish
from brain.llm.base import DraftCounts, LanguageModel, Message, OutOfTokens, Prompt, Sampling
from brain.llm.drafts import look_up
from brain.scheduler import Job, Priority
from gateway.runtime import open_engines

_PERSONA = Path(__file__).parent / "data" / "persona.txt"
_OPENING_TOKENS = 4
_WAYS = ("plain", "drafted_opening", "look_up")


@dataclass(frozen=True)
class _Reply:
    text: str
    token_ms: list[float]
    """When each token came."""


async def _reply(model: LanguageModel, prompt: Prompt, sampling: Sampling, job: Job) -> _Reply:
    began, text, token_ms = time.perf_counter(), "", []
    with suppress(OutOfTokens):
        async with aclosing(model.generate(prompt, sampling, job)) as pieces:
            async for piece in pieces:
                text += piece
                token_ms += [(time.perf_counter() - began) * 1000] * bool(piece)
    return _Reply(text, token_ms)


async def _take(model: LanguageModel, messages: Sequence[Message], way: str, sampling: Sampling, job: Job) -> _Reply:
    # In the background lane nothing is remembered, so one way's reply is not the next one's draft.
    whole = Prompt("drafting", messages, background=True)
    begun = replace(whole, messages=[*messages[:-1], Message("user", messages[-1].content.rpartition(" ")[0])])
    with (
        patch("secrets.randbits", return_value=len(messages)),
        patch("brain.llm.embedded.look_up", look_up if way == "look_up" else lambda _: []),
    ):
        opening = await _reply(model, begun, replace(sampling, max_tokens=_OPENING_TOKENS), job)
        return await _reply(model, replace(whole, draft=opening.text * (way == "drafted_opening")), sampling, job)


def _summary(replies: Sequence[_Reply]) -> dict[str, float]:
    times = [reply.token_ms for reply in replies if reply.token_ms]
    return {
        "mean_opening_ms": round(statistics.fmean(ms[:_OPENING_TOKENS][-1] for ms in times)),
        "ms_a_later_token": round(sum(ms[-1] - ms[0] for ms in times) / sum(len(ms) - 1 for ms in times), 1),
    }


async def _race(flags: Sequence[str], turns: int) -> dict[str, Any]:
    settings, messages = settings_from(flags), [Message("system", await asyncio.to_thread(_PERSONA.read_text, "utf-8"))]
    sampling = Sampling(
        settings.reply_tokens, settings.temperature, enough_tokens=settings.reply_tokens // 5, avoid="*(["
    )
    replies: dict[str, list[_Reply]] = {way: [] for way in _WAYS}
    async with open_engines(settings) as (_, model, _, scheduler):
        for line in CONVERSATION[:turns]:
            messages.append(Message("user", line))
            for way in _WAYS:
                replies[way].append(await _take(model, messages, way, sampling, scheduler.job(Priority.REPLY)))
            messages.append(Message("assistant", replies["plain"][-1].text))
            progress(f"{line} -> {messages[-1].content}")
        return {way: _summary(replies[way]) for way in _WAYS} | {
            "openings": asdict(model.draft_counts or DraftCounts())
        }


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.drafting", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--turns", type=int, default=len(CONVERSATION))
    arguments, flags = parser.parse_known_args()
    publish(await _race(flags, arguments.turns), as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
