import asyncio
from contextlib import aclosing

import orjson
import pytest
from aiohttp import web

from benchmarks.launch import free_port
from brain.errors import EngineError, SetupError
from brain.llm.base import Message, OutOfTokens, Prompt, Sampling
from brain.llm.ollama import OllamaModel
from brain.llm.openai import OpenAIModel
from brain.scheduler import Priority, Scheduler
from tests.servers import serving

PROMPT = Prompt("lane", [Message("system", "You are a smith."), Message("user", "Hello.")])


class ModelServer:
    """Speaks both protocols. In `script`, bytes are sent raw and None stalls until the client leaves."""

    def __init__(self):
        self.script, self.ending, self.status = ["Good", " day."], "stop", 200
        self.requests, self.abandoned = [], asyncio.Event()

    async def handle(self, request):
        self.requests.append(await request.json())
        if self.status != 200:
            return web.json_response({"error": "refused sk-secret"}, status=self.status)

        def event(text, ending=None):
            if request.path == "/api/chat":
                fields = {
                    "message": {"role": "assistant", "content": text},
                    "done": bool(ending),
                    "done_reason": ending,
                }
                return orjson.dumps(fields) + b"\n"
            choice = {"delta": {"content": text}, "finish_reason": ending}
            return b": ping\n\ndata: " + orjson.dumps({"choices": [choice]}) + b"\n\n"

        response = web.StreamResponse()
        await response.prepare(request)
        try:
            for piece in self.script:
                await (
                    asyncio.Future()
                    if piece is None
                    else response.write(piece if isinstance(piece, bytes) else event(piece))
                )
        except asyncio.CancelledError:
            self.abandoned.set()
            raise
        if self.ending:
            await response.write(event("", self.ending))
        return response


def point_at(monkeypatch, address):
    monkeypatch.setenv("OLLAMA_HOST", address)
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://{address}/v1")


@pytest.fixture
async def server(monkeypatch):
    server = ModelServer()
    async with serving(server.handle) as address:
        point_at(monkeypatch, address)
        yield server


@pytest.fixture(params=[OllamaModel, OpenAIModel])
async def model(request, server):
    model = request.param("smol", 2048)
    yield model
    await model.close()


def generate(model, job=None):
    return model.generate(PROMPT, Sampling(20, 0.5), job or Scheduler().job(Priority.REPLY))


async def test_the_answer_streams_and_closing_it_stops_the_server(model, server):
    server.script = ["Good", None]
    async with aclosing(generate(model)) as stream:
        assert await anext(stream) == "Good"
    await asyncio.wait_for(server.abandoned.wait(), 20)


async def test_reaching_the_limit_is_told_apart_from_finishing(model, server):
    assert "".join([piece async for piece in generate(model)]) == "Good day."
    server.ending = "length"
    with pytest.raises(OutOfTokens):
        _ = [piece async for piece in generate(model)]


@pytest.mark.parametrize(
    "trouble", [b"", b"data: {rubbish\n\n", b'data: {"error": "x"}\n\n', b'{"error": "x"}\n', b"7\n"]
)
async def test_an_answer_that_breaks_off_is_an_engine_error(model, server, trouble):
    server.script, server.ending = ["Good", trouble], None
    with pytest.raises(EngineError):
        _ = [piece async for piece in generate(model)]


async def test_a_prefix_is_read_ahead_once(model, server):
    job = Scheduler().job(Priority.READ_AHEAD)
    for _ in range(3):
        await model.read_ahead(PROMPT, job)
    assert len(server.requests) == 1


@pytest.mark.parametrize(("kind", "remedy"), [(OllamaModel, "ollama serve"), (OpenAIModel, "OPENAI_BASE_URL")])
async def test_an_unreachable_server_stops_start_up(monkeypatch, kind, remedy):
    point_at(monkeypatch, f"127.0.0.1:{free_port()}")
    model = kind("smol", 2048)
    with pytest.raises(SetupError, match=remedy):
        await model.open()
    await model.close()


@pytest.mark.parametrize(
    ("kind", "status", "remedy"), [(OllamaModel, 404, "ollama pull smol"), (OpenAIModel, 401, "OPENAI_API_KEY")]
)
async def test_a_missing_model_or_a_wrong_key_stops_start_up(server, kind, status, remedy):
    server.status, model = status, kind("smol", 2048)
    with pytest.raises(SetupError, match=remedy) as refusal:
        await model.open()
    assert "sk-secret" not in str(refusal.value)
    await model.close()


async def test_background_thought_on_ollama_gives_way_and_goes_on_from_its_text(server):
    scheduler, model = Scheduler(), OllamaModel("smol", 2048)
    server.script = ["Good", " day", None]
    stream = generate(model, scheduler.job(Priority.BACKGROUND))
    assert await anext(stream) == "Good"
    with scheduler.reserved():
        rest = asyncio.create_task(anext(stream))
        await asyncio.wait_for(server.abandoned.wait(), 20)
        server.script = [" night."]
    assert await rest == " night."
    assert server.requests[-1]["messages"][-1] == {"role": "assistant", "content": "Good"}
    await stream.aclose()
    await model.close()
