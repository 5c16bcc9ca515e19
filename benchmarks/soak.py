"""Whether a gateway can be left running. Exits with 1 if it cannot.

After an hour of talk, and then 200 connections dropped in mid-reply, resident memory must have levelled off, and tasks
and handles be back at their baseline. A GPU engine that dies on first use must be found before /readyz. Flags that are
not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import cycle
from typing import Any

import httpx
import numpy as np
import orjson
from prometheus_client.parser import text_string_to_metric_families
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.launch import Gateway, free_port, launch
from benchmarks.lines import CONVERSATION
from benchmarks.report import progress, publish
from benchmarks.speech import Clip, spoken
from gateway.audio import HEARING_RATE, to_pcm

_TURN_S = 10  # of microphone audio: a line, and the quiet in which its answer is heard
_FRAME_S = 0.1
_READINGS = 12
_TALK_GROWTH_MB = 15  # from the third quarter of the talk to the last
_DROPS_GROWTH_MB = 15  # over the second half of the drops
_SPARE_HANDLES = 8  # for the journal's pool of connections, which fills only as work happens to overlap
_PATIENCE_S = 120
_FAST = ["--max-audio-rate", "100000", "--max-message-rate", "100000"]


def samples_in(text: str) -> dict[str, float]:
    """Prometheus's text, by `name{label values}`."""
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {one.name + (f"{{{','.join(one.labels.values())}}}" if one.labels else ""): one.value for one in samples}


async def _scrape(gateway: Gateway) -> dict[str, float]:
    return samples_in((await gateway.http.get("/metrics")).raise_for_status().text)


async def _at_rest(gateway: Gateway) -> dict[str, int]:
    """The least of several readings, taken once nobody is connected and background thought is done."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_S):
            while (now := await _scrape(gateway))["hearthvoice_connections"] or now["hearthvoice_background_backlog"]:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
    readings = []
    for _ in range(10):
        await asyncio.sleep(0.2)
        readings.append(await _scrape(gateway))
    names = {
        "tasks": "hearthvoice_tasks",
        "handles": "process_open_fds",
        "connections": "hearthvoice_connections",
        "turns": "hearthvoice_turns_under_way",
    }
    least = {name: round(min(reading[metric] for reading in readings)) for name, metric in names.items()}
    return least | {"resident_mb": round(min(one["process_resident_memory_bytes"] for one in readings) / 1e6)}


@asynccontextmanager
async def _joined(gateway: Gateway, player: str) -> AsyncIterator[ClientConnection]:
    async with connect(f"ws{gateway.url[4:]}/v1/ws", compression=None, proxy=None, max_queue=None) as socket:
        await _send(socket, type="hello", player=player, character="smith")
        await _until(socket, "ready")
        yield socket


async def _send(socket: ClientConnection, **message: Any) -> None:
    await socket.send(orjson.dumps(message).decode())


async def _until(socket: ClientConnection, *types: str) -> dict[str, Any]:
    async with asyncio.timeout(_PATIENCE_S):
        while True:
            if isinstance(frame := await socket.recv(), str):
                message: dict[str, Any] = orjson.loads(frame)
                if message["type"] in types:
                    return message
                if message["type"] == "error":
                    progress(f"{message['code']}: {message['message']}")


async def _take_turn(socket: ClientConnection, clip: Clip, *, real_time: bool) -> None:
    audio = np.random.default_rng(0).normal(0, 0.0003, _TURN_S * HEARING_RATE).astype(np.float32)
    audio[: len(clip.audio)] = clip.audio

    async def speak() -> None:
        began = time.perf_counter()
        for number, frame in enumerate(np.split(audio, round(_TURN_S / _FRAME_S)), 1):
            await asyncio.sleep(began + number * _FRAME_S - time.perf_counter() if real_time else 0)
            await socket.send(to_pcm(frame))

    async def listen() -> None:
        while True:
            message = await _until(socket, "reply.audio_done", "reply.ended", "turn.dropped")
            if message["type"] != "reply.audio_done":
                if message.get("reason") != "interrupted":  # otherwise by the rest of the line, which is answered next
                    return
            elif not real_time:
                await _send(socket, type="played", reply=message["reply"], ms=message["total_ms"] + 1)

    await asyncio.gather(speak(), listen())


async def _talk(gateway: Gateway, clips: Sequence[Clip], players: int, rounds: int, *, real_time: bool) -> list[int]:
    """Each player has a turn in each round, on one connection. Returns the resident megabytes after each round."""
    lines, resident = cycle(clips), []
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(_joined(gateway, f"talker {n}")) for n in range(players)]
        for number in range(1, rounds + 1):
            await asyncio.gather(*(_take_turn(socket, next(lines), real_time=real_time) for socket in sockets))
            resident.append(round((await _scrape(gateway))["process_resident_memory_bytes"] / 1e6))
            if number % max(1, rounds // _READINGS) == 0:
                progress(f"{number * players * _TURN_S} s of talk: {resident[-1]} MB")
    return resident


async def _drop(gateway: Gateway, numbers: range) -> None:
    """Each is a new player, whose socket is cut, with no farewell, as the first words of a reply arrive."""
    for number in numbers:
        async with _joined(gateway, f"dropped {number}") as socket:
            await _send(socket, type="text", text=CONVERSATION[number % len(CONVERSATION)])
            await _until(socket, "reply.text", "reply.ended")
            socket.transport.abort()


async def _dying_gpu_is_found() -> bool:
    port, was_ready = free_port(), False
    with tempfile.TemporaryDirectory() as data:
        command = ["-m", "benchmarks.scripted", "--dying-gpu", "--port", str(port), "--data", data]
        process = await asyncio.create_subprocess_exec(sys.executable, *command, stderr=asyncio.subprocess.PIPE)
        ending = asyncio.create_task(process.communicate())
        async with httpx.AsyncClient(trust_env=False) as http:
            while not (was_ready or (await asyncio.wait([ending], timeout=0.05))[0]):
                with suppress(httpx.TransportError):
                    was_ready = (await http.get(f"http://127.0.0.1:{port}/readyz")).is_success
        with suppress(ProcessLookupError):
            process.terminate()
        _, said = await ending
    return not was_ready and process.returncode != 0 and b"--gpu off" in said


async def _soak(gateway: Gateway, arguments: argparse.Namespace) -> tuple[dict[str, Any], dict[str, bool]]:
    clips, players, half = await spoken(CONVERSATION), arguments.players, arguments.drops // 2
    rounds = max(4, -(-arguments.seconds // (_TURN_S * players)))
    await _talk(gateway, clips, players, 2, real_time=arguments.real_time)  # so that what opens on first use has
    baseline = await _at_rest(gateway)
    resident = await _talk(gateway, clips, players, rounds, real_time=arguments.real_time)
    talked, counts = await _at_rest(gateway), await _scrape(gateway)
    await _drop(gateway, range(half))
    half_dropped = await _at_rest(gateway)
    await _drop(gateway, range(half, arguments.drops))
    dropped = await _at_rest(gateway)
    quarters = [round(float(np.median(quarter))) for quarter in np.array_split(resident, 4)]
    completed, failed = (round(counts[f"hearthvoice_turns_total{{{name}}}"]) for name in ("completed", "failed"))
    rests = (talked, dropped)
    checks = {
        "turns_are_answered": not failed and completed >= 0.95 * (rounds + 2) * players,
        "memory_levels_off_in_talk": quarters[3] - quarters[2] <= _TALK_GROWTH_MB,
        "memory_levels_off_in_drops": dropped["resident_mb"] - half_dropped["resident_mb"] <= _DROPS_GROWTH_MB,
        "tasks_return": all(one["tasks"] <= baseline["tasks"] for one in rests),
        "handles_return": all(one["handles"] <= baseline["handles"] + _SPARE_HANDLES for one in rests),
        "nothing_stays_open": not any(one["connections"] or one["turns"] for one in rests),
    }
    figures = {
        "talk": {"seconds": rounds * players * _TURN_S, "completed": completed, "failed": failed},
        "resident_mb_by_quarter": quarters,
        "at_rest": {"baseline": baseline, "talked": talked, "half_dropped": half_dropped, "dropped": dropped},
    }
    return figures, checks


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__, allow_abbrev=False)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--seconds", type=int, default=3600, help="of talk, shared among the players")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--drops", type=int, default=200)
    parser.add_argument("--real-time", action="store_true", help="speak and listen no faster than a player does")
    parser.add_argument("--real-engines", action="store_true", help="in place of those that take no time")
    arguments, flags = parser.parse_known_args()
    began, module = time.perf_counter(), None if arguments.real_engines else "benchmarks.scripted"
    async with launch(flags if arguments.real_time else [*_FAST, *flags], module=module) as gateway:
        figures, checks = await _soak(gateway, arguments)
    checks["dying_gpu_is_found"] = await _dying_gpu_is_found()
    results = {name: "pass" if passed else "FAIL" for name, passed in checks.items()}
    publish(figures | {"checks": results, "took_s": round(time.perf_counter() - began)}, as_json=arguments.json)
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    asyncio.run(main())
