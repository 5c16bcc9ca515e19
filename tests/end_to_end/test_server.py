"""A gateway as a studio runs it: with tokens, on PostgreSQL, and replaced while a player talks."""

import sys

import pytest

from benchmarks.launch import launch
from tests.gateway.access.keys import ADMIN, KEY, SECRET, token

pytestmark = [pytest.mark.models, pytest.mark.postgres]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
async def test_a_reply_outlasts_sigterm_and_a_new_gateway_remembers_it(postgres_url, join, tmp_path):
    (world := tmp_path / "world.yaml").write_text("name: Emberford\ncharacters: {smith: {name: Borin}}")
    flags = ["--preset", "fast", "--temperature", "0", "--drain-seconds", "120", "--database", postgres_url]
    flags += ["--secret", SECRET, "--admin-key", KEY, "--hosted", "--world", str(world)]
    async with launch(flags) as first, join(first, token=token()) as client:
        await client.say("My horse is called Thunder.")
        await client.expect("reply.text")
        first.process.terminate()
        ended = await client.hear_out()
        assert await first.process.wait() == 0
    assert ended["reason"] == "completed" and client.loudness > 0.3

    async with launch(flags) as second:
        query = {"player": "Ash", "character": "smith"}
        assert (await second.http.get("/v1/memories", params=query)).status_code == 401
        kept = (await second.http.get("/v1/memories", params=query, headers=ADMIN)).json()["memories"]
        assert any(ended["text"] in memory["text"] for memory in kept)
        async with join(second, token=token()) as client:
            await client.say("What is my horse called?")
            assert "thunder" in (await client.hear_out())["text"].lower()
