import asyncio
import signal
import sys
from contextlib import suppress

import httpx
import orjson
import pytest
from websockets.asyncio.client import connect

from tests.rig import Client, open_rig

with_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
TURN = {"player": "Bo", "character": "smith", "text": "Hello."}


@pytest.fixture
async def process(tmp_path):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.running.process", str(tmp_path), stdout=pipe, stderr=pipe
    )
    try:
        process.url = (await asyncio.wait_for(process.stdout.readline(), 90)).decode().strip()
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


@pytest.fixture
async def mid_reply(process):
    async with connect(f"ws{process.url[4:]}/v1/ws", proxy=None, max_queue=None) as socket:
        client = Client(socket)
        await client.send("hello", player="Ash", character="smith")
        await client.send("text", text="The weather is foul.")
        await client.expect("reply.text")
        yield client


async def logged(process, start):
    async with asyncio.timeout(20):
        while not (record := orjson.loads(await process.stderr.readline()))["message"].startswith(start):
            pass
    return record


@with_signals
async def test_sigterm_lets_a_reply_finish_and_refuses_all_else(process, mid_reply, tmp_path):
    process.terminate()
    await logged(process, "Stopping")
    async with httpx.AsyncClient(base_url=process.url, trust_env=False) as http:
        assert (await http.get("/healthz")).status_code == 200
        for answer in (await http.get("/readyz"), await http.post("/v1/turn", json=TURN)):
            assert (answer.status_code, answer.json()["code"]) == (503, "draining")
    async with connect(f"ws{process.url[4:]}/v1/ws", proxy=None) as late:
        await Client(late).expect("error", code="draining", fatal=True)

    assert (await mid_reply.hear_out())["reason"] == "completed"
    await asyncio.wait_for(mid_reply.socket.wait_closed(), 20)
    assert mid_reply.socket.close_code == 1012
    assert await asyncio.wait_for(process.wait(), 20) == 0
    async with open_rig(tmp_path) as rig:
        assert sorted(await rig.memories()) == ["Aye, so it is.", "The weather is foul."]


@with_signals
@pytest.mark.parametrize("signals", [[signal.SIGINT], [signal.SIGTERM, signal.SIGTERM]], ids=["SIGINT", "twice"])
async def test_other_signals_stop_at_once(process, mid_reply, signals):
    for number in signals[:-1]:
        process.send_signal(number)
        await logged(process, "Stopping")
    process.send_signal(signals[-1])
    assert (await logged(process, "Turn ended"))["outcome"] == "interrupted"
    assert await asyncio.wait_for(process.wait(), 20) == 0


async def test_a_reply_that_is_never_played_is_cut_off_at_the_limit(rig, caplog):
    await rig.restart(drain_seconds=0.05)
    client = await rig.join()
    await client.send("text", text="Hello.")
    await client.expect("reply.audio_done")
    rig._server.drain()
    await asyncio.wait_for(client.socket.wait_closed(), 20)
    assert "--drain-seconds" in caplog.text
    await rig.restart()
    assert await rig.memories() == ["Hello."]


async def test_an_utterance_and_a_typed_turn_under_way_are_answered(rig):
    rig.model.will_say([gate := asyncio.Event(), "Aye."])
    typed = asyncio.create_task(rig.turn("Hello.", player="Bo"))
    await rig.model.until(lambda: rig.model.running)
    client = await rig.join()
    await client.speak("Good day.")
    await client.expect("speech.started")
    rig._server.drain()
    await client.be_quiet(800)
    assert (await client.hear_out())["reason"] == "completed"
    gate.set()
    assert (await typed)["text"] == "Aye."
    await asyncio.wait_for(client.socket.wait_closed(), 20)


@pytest.mark.parametrize("spoken", [False, True])
async def test_a_player_who_begins_a_turn_too_late_is_sent_elsewhere(rig, spoken):
    answered, late = await rig.join("Ash"), await rig.join("Bo")
    await answered.send("text", text="Hello.")
    await answered.expect("reply.text")
    rig._server.drain()
    await (late.speak("Hello.") if spoken else late.send("text", text="Hello."))
    await late.expect("error", code="draining", fatal=True)
    assert await rig.memories("Bo") == []
    assert (await answered.hear_out())["reason"] == "completed"


@pytest.mark.parametrize("kind", ["text", "say", "turn.start", "speech"])
async def test_a_turn_that_is_refused_spoils_no_reply(rig, kind):
    client = await rig.join()
    await client.send("text", text="Hello.")
    await client.expect("reply.text")
    rig._server.drain()
    await (client.speak("And another thing.") if kind == "speech" else client.send(kind, text="Too late."))
    await client.expect("error", code="draining", fatal=False)
    assert (await client.hear_out())["reason"] == "completed"
