import asyncio
import re
from pathlib import Path

import pytest

from brain.errors import RequestError
from gateway import Settings
from gateway.server.limits import Allowance
from gateway.server.outbox import Outbox
from gateway.settings import flag_for
from tests.gateway.access.keys import ASH, SECRET, token


def test_an_allowance_is_a_minutes_worth_and_grows_back():
    now = [0]
    allowance = Allowance(Settings(max_message_rate=2), lambda: now[0])
    for now[0], allowed in ((0, 120), (1, 2), (10_000, 120)):
        for _ in range(allowed):
            allowance.spend_message()
        with pytest.raises(RequestError, match="--max-message-rate"):
            allowance.spend_message()


async def test_a_players_socket_and_requests_share_one_allowance(rig):
    await rig.restart(secret=SECRET, max_message_rate=1)
    client = await rig.join(token=token())
    await client.send("interrupt", padding="x" * 55 * 16 * 1024)
    await client.sync()
    refused = await rig.http.post("/v1/turn", content=b" " * 55 * 16 * 1024, headers=ASH)
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")


@pytest.mark.parametrize(("limit", "size"), [({"max_unread_mb": 1}, 1 << 20), ({"send_timeout": 0.01}, 2)])
async def test_an_outbox_gives_up_in_the_middle_of_a_send(limit, size):
    given_up, stuck = asyncio.Event(), asyncio.Event()

    async def send(_):
        stuck.set()
        await given_up.wait()

    outbox = Outbox(Settings(**{"send_timeout": 3600} | limit), given_up.set)
    draining = asyncio.create_task(outbox.drain(send))
    outbox.send_voice(1, b"")
    await stuck.wait()
    outbox.send_voice(1, bytes(size))
    await asyncio.wait_for(draining, 20)
    assert given_up.is_set()


def test_the_docs_state_every_default():
    page = (Path(__file__).parents[3] / "docs" / "limits.md").read_text("utf-8")
    names = [name for name in Settings.model_fields if name.startswith(("max_", "send_", "hello_"))]
    stated = dict(re.findall(r"^\| `(--[a-z-]+)` \| (\d+) ", page, re.MULTILINE))
    assert stated == {flag_for(name): str(getattr(Settings(), name)) for name in names}
