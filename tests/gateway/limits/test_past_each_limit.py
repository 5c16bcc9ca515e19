"""Each limit at its value and just past it, against one gateway under a memory cap."""

import asyncio
import io
import socket
import subprocess
import sys
import wave
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import httpx
import orjson
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from gateway.audio import silence
from gateway.engines.media import encode_mp3
from tests.fakes import ScriptedTranscriber
from tests.gateway.limits.capped import LIMITS
from tests.rig import Client

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_DATA")

WORLD = "name: V\ncharacters: {smith: {name: Bo}}\n"
MIB = 1 << 20


@pytest.fixture(scope="module")
def process(tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    (folder / "world.yaml").write_text(WORLD)
    command, root = [sys.executable, "-m", "tests.gateway.limits.capped", folder], Path(__file__).parents[3]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as gateway:
        yield gateway.stdout.readline().strip(), folder / "world.yaml"
    assert gateway.returncode == 0


class Gateway:
    def __init__(self, url, world, http, stack, player):
        self.url, self.world, self.http, self.player, self._stack = url, world, http, player, stack

    async def connect(self, **options):
        opening = connect(f"ws{self.url[4:]}/v1/ws?player=x", proxy=None, close_timeout=1, **options)
        return Client(await self._stack.enter_async_context(opening), ScriptedTranscriber())

    async def join(self, suffix="", options=None, **hello):
        client = await self.connect(**options or {})
        await client.send("hello", player=self.player + suffix, **hello)
        await client.expect("ready")
        return client


@pytest.fixture
async def gateway(process, request):
    query = {"player": request.node.name, "character": "smith"}
    async with httpx.AsyncClient(base_url=process[0], params=query, trust_env=False, timeout=20) as http:
        async with AsyncExitStack() as stack:
            yield Gateway(*process, http, stack, request.node.name)
        assert (await http.post("/v1/turn", json={"player": "bystander", "text": "Hello."})).json()["text"]


def names(refusal, flag, code="too_large"):
    return refusal["code"] == code and flag in refusal["message"]


def nested(depth):
    return orjson.loads("[" * (depth - 1) + "]" * (depth - 1))


@pytest.mark.parametrize(
    ("flag", "most", "message"),
    [
        ("--max-message-kb", 64 << 10, lambda n: '{"type":"interrupt","text":"Hello."}'.ljust(n)),
        ("--max-depth", 10, lambda n: orjson.dumps({"type": "interrupt", "text": "Hi.", "x": nested(n)}).decode()),
        ("--max-text-chars", 100, lambda n: orjson.dumps({"type": "observe", "text": "é" * n}).decode()),
    ],
    ids=["size", "depth", "text"],
)
async def test_messages_and_bodies(gateway, flag, most, message):
    client = await gateway.join()
    for size in (most, most + 1):
        await client.socket.send(message(size))
    await client.sync()
    [refusal] = client.all("error")
    assert names(refusal, flag) and not refusal["fatal"]
    assert (await gateway.http.post("/v1/turn", content=message(most))).is_success
    assert names((await gateway.http.post("/v1/turn", content=message(most + 1))).json(), flag)


async def test_a_world_cannot_grow_past_a_message(gateway):
    client = await gateway.join()
    for flags in ({"a": "x" * 33_000}, {"b": "x" * 33_000}, {"a": None, "b": "x" * 33_000}):
        await client.send("world", world={"flags": flags}, ref=len(flags))
    await client.sync()
    [refusal] = client.all("error")
    assert names(refusal, "--max-message-kb") and refusal["ref"] == 1


async def test_frames(gateway):
    client = await gateway.join(mode="push_to_talk")
    for size in (MIB, MIB + 1):
        await client.socket.send(bytes(size))
    await client.sync()
    [refusal] = client.all("error")
    assert names(refusal, "--max-frame-mb")
    with pytest.raises(ConnectionClosed):
        await client.socket.send(bytes(2 * MIB))
        await client.sync()


async def test_an_utterance_is_ended_at_its_limit(gateway):
    client = await gateway.join()
    await client.speak("Hello.", 1900)
    await client.sync()
    assert not client.all("error")
    await client.speak("Hello.", 200)
    assert names(await client.expect("error"), "--max-utterance-seconds")


async def test_recordings(gateway):
    def wav(samples):
        with wave.open(file := io.BytesIO(), "wb") as writer:
            writer.setparams((1, 2, 16000, 0, "NONE", ""))
            writer.writeframes(bytes(2 * samples))
        return file.getvalue()

    assert (await gateway.http.post("/voice", files={"file": wav(32_000)})).is_success
    for file, flag in (
        (wav(32_016), "--max-utterance-seconds"),
        (encode_mp3(silence(30_000), 16000), "--max-utterance-seconds"),
        (bytes(MIB), "--max-upload-mb"),
    ):
        assert names((await gateway.http.post("/voice", files={"file": file})).json(), flag)


async def test_imports_with_and_without_a_length(gateway):
    async def pieces(body):
        yield body

    assert (await gateway.http.put("/v1/journal", content=b" " * 2 * MIB)).is_success
    body = b" " * (2 * MIB + 1)
    for method, route in (("PUT", "/v1/journal"), ("PUT", "/v1/saves/x"), ("POST", "/v1/memories")):
        for content in (body, pieces(body)):
            assert names((await gateway.http.request(method, route, content=content)).json(), "--max-import-mb")


@pytest.mark.parametrize(
    ("flag", "frame", "burst"),
    [
        ("--max-message-rate", '{"type":"interrupt"}'.ljust(64 << 10), 20 * 60 // 4 - 1),
        ("--max-audio-rate", bytes(20 * 32_000), 2 * 60 // 20),
    ],
    ids=["messages", "audio"],
)
async def test_rates(gateway, flag, frame, burst):
    client = await gateway.join(mode="push_to_talk")
    for _ in range(burst):
        await client.socket.send(frame)
    await client.sync()
    assert not client.all("error")
    refused = asyncio.create_task(client.expect("error", fatal=True))
    with suppress(ConnectionClosed):
        for _ in range(burst):
            await client.socket.send(frame)
            await asyncio.sleep(0)
    assert names(await refused, flag, "rate_limited")


async def test_connections_and_the_time_to_hello(gateway):
    for number in range(LIMITS["max_connections"] - 1):
        await gateway.join(str(number))
    mute, extra = await gateway.connect(), await gateway.connect()
    assert names(await extra.expect("error", fatal=True), "--max-connections", "overloaded")
    assert names(await mute.expect("error", fatal=True), "--hello-timeout", "hello_required")
    await mute.socket.wait_closed()
    await gateway.join("late")


async def test_a_client_that_stops_reading_is_dropped_and_others_are_not(gateway):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", httpx.URL(gateway.url).port))
    deaf, other = await gateway.join("deaf", {"sock": narrow}), await gateway.join()
    deaf.socket.transport.pause_reading()
    with suppress(ConnectionClosed):
        for _ in range(140):  # each error echoes its ref, so this is more than the kernel and the gateway hold
            await deaf.send("nonsense", ref="x" * 60_000)
    assert (await other.ask("Hello."))["reason"] == "completed"
    deaf.socket.transport.resume_reading()
    with pytest.raises(ConnectionClosed):
        await deaf.sync()
    assert len(deaf.all("error")) < 140


async def test_world_files(gateway):
    laughs = "".join(f"x{n}: &x{n} [{f'*x{n - 1},' * 9}]\n" for n in range(1, 12))
    for text, flag in (
        (WORLD.ljust(MIB + 1), "--max-world-mb"),
        (f"{WORLD}lore: [&a {'a' * 2000}{', *a' * 525}]", "--max-world-mb"),
        (f"{WORLD}lore: [{'a,' * 990}]", "--max-world-values"),
        (f"{WORLD}x0: &x0 a\n{laughs}", "--max-world-values"),
        (f"{WORLD}lore: &a [*a]", "nested without end"),
    ):
        gateway.world.write_text(text)
        assert flag in (await gateway.http.get("/v1/world")).json()["problem"]
    gateway.world.write_text(f"{WORLD}lore: [{'a,' * 989}]")
    assert (await gateway.http.get("/v1/world")).json()["problem"] is None
