"""What each kind of input costs at ten times its size. Exits with 1 if one costs much over ten times as much."""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

import orjson
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.launch import Gateway, launch
from benchmarks.lines import CONVERSATION
from benchmarks.report import progress, publish
from brain.world.loader import load_world
from gateway.audio import HEARING_RATE, silence, to_pcm
from gateway.engines.media import encode_mp3

_MOST_RATIO = 13
"""Ten, and room for noise."""

Work = Callable[[], Awaitable[object]]
Case = Callable[[Gateway, str, int, AsyncExitStack], Awaitable[Work]]
"""Prepares the work of one size for one player, outside the timing."""


@asynccontextmanager
async def _socket(gateway: Gateway, player: str) -> AsyncIterator[ClientConnection]:
    async with connect(f"ws{gateway.url[4:]}/v1/ws", proxy=None) as socket:
        await socket.send(orjson.dumps({"type": "hello", "player": player, "character": None}).decode())
        if (answer := orjson.loads(await socket.recv()))["type"] != "ready":
            raise RuntimeError(answer)
        yield socket


async def _deliver(socket: ClientConnection, *frames: str | bytes) -> None:
    """Messages are taken in order, so the refusal of a last one says that all are done."""
    for frame in (*frames, '{"type": "last"}'):
        await socket.send(frame)
    if (answer := orjson.loads(await socket.recv())).get("code") != "unknown_type":
        raise RuntimeError(answer)


def _by_socket(frames: Callable[[int], list[str | bytes]]) -> Case:
    async def prepare(gateway: Gateway, player: str, size: int, stack: AsyncExitStack) -> Work:
        return partial(_deliver, await stack.enter_async_context(_socket(gateway, player)), *frames(size))

    return prepare


def _by_http(method: str, route: str, body: Callable[[int], dict[str, Any]]) -> Case:
    async def prepare(gateway: Gateway, player: str, size: int, _: AsyncExitStack) -> Work:
        request = gateway.http.build_request(method, route, params={"player": player}, **body(size))

        async def send() -> None:
            (await gateway.http.send(request)).raise_for_status()

        return send

    return prepare


async def _connections(gateway: Gateway, player: str, size: int, stack: AsyncExitStack) -> Work:
    async def join() -> None:
        for number in range(size):
            await stack.enter_async_context(_socket(gateway, f"{player}{number}"))

    return join


async def _world_file(_: Gateway, __: str, size: int, stack: AsyncExitStack) -> Work:
    file = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "world.yaml"
    characters = "".join(f"  c{n}: {{<<: *first, name: Villager {n}}}\n" for n in range(size))
    text = f"name: V\ncharacters:\n  first: &first {{name: Bo, role: smith}}\n{characters}"
    await asyncio.to_thread(file.write_text, text)
    return partial(asyncio.to_thread, load_world, file)


def _world(size: int) -> dict[str, Any]:
    return {"type": "world", "world": {"characters": {f"guard#{n}": {"distance": n} for n in range(size)}}}


def _prose(size: int) -> str:
    return " ".join(CONVERSATION * size)[:size]


def _entries(size: int) -> list[dict[str, str]]:
    return [{"character": "smith", "text": f"{CONVERSATION[n % len(CONVERSATION)]} {n}"} for n in range(size)]


def _save(size: int) -> dict[str, Any]:
    return {"json": {"format": "hearthvoice-save", "version": 1, "world": {}, "entries": _entries(size)}}


def _events(size: int) -> dict[str, Any]:
    return {"json": {"events": [{"type": "world", "world": {"flags": {f"f{n}": True}}} for n in range(size)]}}


def _recording(seconds: int) -> dict[str, Any]:
    return {"files": {"file": encode_mp3(silence(1000 * seconds), HEARING_RATE)}}


_CASES: dict[str, tuple[int, Case]] = {
    "messages": (500, _by_socket(lambda n: ['{"type": "interrupt"}'] * n)),
    "characters_in_a_world_message": (1000, _by_socket(lambda n: [orjson.dumps(_world(n)).decode()])),
    "seconds_in_a_frame": (6, _by_socket(lambda n: [to_pcm(silence(1000 * n) + 0.001)])),
    "letters_in_a_turn": (
        200,
        _by_http("POST", "/v1/turn", lambda n: {"json": {"character": "smith", "text": _prose(n)}}),
    ),
    "events_in_a_request": (25, _by_http("POST", "/v1/events", _events)),
    "seconds_in_a_recording": (5, _by_http("POST", "/voice", _recording)),
    "connections": (20, _connections),
    "characters_in_a_world_file": (100, _world_file),
    "entries_in_a_save": (500, _by_http("PUT", "/v1/saves/one", _save)),
    # Last, since its indexing goes on afterwards.
    "lines_in_an_import": (
        200,
        _by_http("PUT", "/v1/journal", lambda n: {"content": b"\n".join(map(orjson.dumps, _entries(n)))}),
    ),
}


async def _time_ms(gateway: Gateway, case: Case, size: int) -> float:
    async with AsyncExitStack() as stack:
        work = await case(gateway, uuid4().hex, size, stack)
        began = time.perf_counter()
        await work()
        return (time.perf_counter() - began) * 1000


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeat", type=int, default=5, help="tries of each size, of which the best counts")
    parser.add_argument("--json", action="store_true")
    arguments, flags = parser.parse_known_args()
    figures: dict[str, Any] = {}
    async with launch(flags, module="benchmarks.scripted") as gateway:
        for name, (size, case) in _CASES.items():
            small = min([await _time_ms(gateway, case, size) for _ in range(arguments.repeat + 1)])
            large = min([await _time_ms(gateway, case, 10 * size) for _ in range(arguments.repeat)])
            ratio = round(large / small, 1)
            figures[name] = {"size": size, "ms": round(small, 1), "ten_times_ms": round(large, 1), "ratio": ratio}
            progress(f"{name}: {ratio}")
    passed = all(row["ratio"] <= _MOST_RATIO for row in figures.values())
    publish(figures | {"passed": passed}, as_json=arguments.json)
    if not passed:
        sys.exit(1)


if __name__ == "__main__":
    asyncio.run(main())
