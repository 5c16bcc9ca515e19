"""Reading, adding, carrying and forgetting memories."""

import asyncio
from typing import Annotated, Any

from pydantic import Field, StringConstraints
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.memory.entry import EVERYONE, MEMORIES, ORDINARY, Entry
from brain.memory.search import selection
from brain.memory.search.index import IndexDamaged, Method
from brain.memory.store import exchange
from brain.mind import Mind
from brain.player import find_character
from brain.prompt.conversation import size_of
from brain.scheduler import Priority
from brain.thought.card import read_card
from brain.world.state import Time
from gateway import protocol
from gateway.listing import memory_as_json
from gateway.server.http import OfCharacter, OfPlayer, answer, arguments, brain_of, content, existing_player


class _Given(protocol.Body):
    text: Annotated[str, StringConstraints(pattern=r"\S", max_length=20_000)]
    time: Time | None = None
    importance: protocol.Importance | None = None
    ref: protocol.Ref | None = None


class _Addition(OfCharacter):
    memories: list[_Given]


class _Query(OfCharacter):
    q: protocol.Words = ""
    limit: int = Field(default=10, ge=1, le=1000)
    method: Method = "hybrid"


class _Forgetting(OfPlayer):
    id: protocol.Name


async def _add(request: Request) -> Response:
    asked, brain = await arguments(request, _Addition, "max_import_mb"), brain_of(request)
    find_character(brain.services.world, asked.character)
    history = (await brain.player(asked.player)).history
    now = history.state.now()
    written = await history.write(
        [
            Entry(asked.character, "given", m.text, m.time or now, m.importance or ORDINARY, m.ref)
            for m in asked.memories
        ]
    )
    await brain.services.recall.catch_up(history.head, asked.character)
    return answer({"ids": [entry.id for entry in written]})


async def _find(request: Request) -> Response:
    asked, brain = await arguments(request, _Query), brain_of(request)
    find_character(brain.services.world, asked.character)
    player = await brain.known_player(asked.player)
    if player is None:
        return answer({"memories": []})
    mind = await player.mind(asked.character)
    if asked.q.strip():
        try:
            return answer({"memories": await _search(mind, asked)})
        except IndexDamaged:
            return answer({"memories": await _search(mind, asked)})
    journal, head = mind.history.journal, mind.history.head
    own = await asyncio.to_thread(journal.latest, head, mind.id, MEMORIES, asked.limit)
    public = await asyncio.to_thread(journal.latest, head, EVERYONE, MEMORIES, asked.limit)
    newest = sorted([*own, *public], key=lambda entry: entry.seq, reverse=True)[: asked.limit]
    return answer({"memories": [memory_as_json(entry) for entry in newest]})


async def _search(mind: Mind, asked: _Query) -> list[dict[str, Any]]:
    await mind.services.recall.catch_up(mind.history.head, mind.id)
    found = await mind.search(
        asked.q, max(asked.limit, selection.CANDIDATES), mind.services.scheduler.job(Priority.PARTIAL), asked.method
    )
    best = selection.worth_showing(asked.q, found[: selection.CANDIDATES], (), mind.recall_budget(), mind.language)
    shown = {entry.id for entry in best}
    return [memory_as_json(one.entry) | {"shown": one.entry.id in shown} for one in found[: asked.limit]]


async def _forget_memory(request: Request) -> Response:
    asked = await arguments(request, _Forgetting)
    return answer({"forgotten": await (await existing_player(request, asked.player)).forget(asked.id)})


async def _forget_player(request: Request) -> Response:
    asked = await arguments(request, OfPlayer)
    return answer({"forgotten": await (await existing_player(request, asked.player)).forget(None)})


async def _players(request: Request) -> Response:
    return answer({"players": await asyncio.to_thread(brain_of(request).services.journal.roll)})


async def _mind(request: Request) -> Response:
    asked, brain = await arguments(request, OfCharacter), brain_of(request)
    mind = await (await existing_player(request, asked.player)).mind(asked.character)
    plan = mind.memory.latest.get("plan")
    return answer(
        {
            "card": read_card(mind),
            "facts": [memory_as_json(fact) for fact in mind.facts()],
            "insights": [memory_as_json(insight) for insight in mind.memory.insights],
            "summaries": [memory_as_json(summary) for summary in mind.memory.summaries],
            "plan": plan.text.splitlines() if plan else [],
            "prompt": {"tokens": size_of(mind.prompt("").messages), "brief": mind.conversation.is_brief},
            "thinking": brain.thinker.has_work(mind),
        }
    )


async def _export(request: Request) -> Response:
    history = (await existing_player(request, (await arguments(request, OfPlayer)).player)).history
    lines = await asyncio.to_thread(lambda: exchange.write_lines(history.journal.latest(history.head, None, None)))
    return Response(lines, media_type="application/jsonl")


async def _import(request: Request) -> Response:
    asked, brain = await arguments(request, OfPlayer), brain_of(request)
    body, player = await content(request, "max_import_mb"), await brain.player(asked.player)
    entries = await asyncio.to_thread(exchange.read_lines, body, player.history.state.now())
    for character in {entry.character for entry in entries} - {EVERYONE}:
        find_character(brain.services.world, character)
    return answer({"imported": await player.merge(entries)})


ROUTES = [
    Route("/v1/memories", _add, methods=["POST"]),
    Route("/v1/memories", _find, methods=["GET"]),
    Route("/v1/memories", _forget_memory, methods=["DELETE"]),
    Route("/v1/players", _players, methods=["GET"]),
    Route("/v1/players", _forget_player, methods=["DELETE"]),
    Route("/v1/mind", _mind, methods=["GET"]),
    Route("/v1/journal", _export, methods=["GET"]),
    Route("/v1/journal", _import, methods=["PUT"]),
]
