"""The gateway is killed at random moments. `--kills 50` makes a longer run of it."""

import asyncio
import itertools
import random
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.cluster.programs import gateway_process, url_of
from tests.rig import Client, Rig


async def talk(url, numbers, acknowledge):
    with suppress(WebSocketException, OSError):
        async with connect(f"ws{url[4:]}/v1/ws", proxy=None, max_queue=None) as socket:
            client = Client(socket)
            await client.send("hello", player="Ash")
            for number in numbers:
                assert (await client.ask(f"spoken {number}"))["reason"] == "completed"
                acknowledge(f"spoken {number}")


async def post(url, numbers, acknowledge):
    with suppress(httpx.TransportError):
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
            for number in numbers:
                body = {"player": "Ash", "character": "smith", "memories": [{"text": f"posted {number}"}]}
                (await http.post("/v1/memories", json=body)).raise_for_status()
                acknowledge(f"posted {number}")


async def test_a_kill_loses_no_acknowledged_memory(tmp_path, database, pytestconfig):
    chance, numbers, acknowledged = (
        random.Random(0),
        itertools.count(100),
        [],
    )  # the index also holds the day of the month
    kills = pytestconfig.getoption("kills")
    for _ in range(max(1, kills // 3) if database else kills):  # `tests/cluster` kills on PostgreSQL too
        async with gateway_process(tmp_path, database=database) as process:
            url, fatal = await url_of(process), len(acknowledged) + chance.randint(1, 12)

            def acknowledge(text, process=process, fatal=fatal):
                acknowledged.append(text)
                if len(acknowledged) == fatal:
                    asyncio.get_running_loop().call_later(chance.uniform(0, 0.05), process.kill)

            await asyncio.gather(talk(url, numbers, acknowledge), post(url, numbers, acknowledge))
        assert len(acknowledged) >= fatal

    rig = Rig(tmp_path, database)
    await rig.start()
    try:
        journal = (await rig.http.get("/v1/journal?player=Ash")).text
        assert [text for text in acknowledged if f'"text":"{text}"' not in journal] == []
        for text in chance.sample(acknowledged, min(10, len(acknowledged))):
            assert text in await rig.memories(q=text)
    finally:
        await rig.stop()
