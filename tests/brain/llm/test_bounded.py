import asyncio

import pytest
from aiohttp import web

from brain.guards.review import Moderator
from brain.llm.bounded import without_credentials
from tests.servers import serving


@pytest.mark.parametrize(("size", "timeout_s", "cause"), [(1 << 16, 20, "Endless"), (1, 0.2, "TimeoutError")])
async def test_a_moderation_answer_that_never_ends_is_a_refusal(size, timeout_s, cause):
    async def endless(request):
        await (response := web.StreamResponse()).prepare(request)
        while not request.transport.is_closing():
            await response.write(b" " * size)
            await asyncio.sleep(0.001)
        return response

    async with serving(endless) as address:
        moderator = Moderator(f"http://{address}", timeout_s)
        assert cause in await moderator.objection("Good day.")
        await moderator.close()


@pytest.mark.parametrize(
    ("url", "shown"),
    [("https://a:p@ss@llm/v1?key=1", "https://llm/v1"), ("a:pass@llm:11434", "llm:11434"), ("llm:80", "llm:80")],
)
def test_an_address_is_shown_without_its_credentials(url, shown):
    assert without_credentials(url) == shown
