"""A model server in trouble, as a player and an operator see it."""

import asyncio
from itertools import repeat

import orjson
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from benchmarks.launch import free_port
from brain.llm.ollama import OllamaModel
from brain.llm.openai import OpenAIModel

# What a server sends in each trouble, given a function that frames an event, and what the player is then told.
TROUBLES = {
    "html": (lambda frame: [b"<html><body>Please sign in</body></html>\n"], "Check O"),
    "broken JSON": (lambda frame: [b'data: {"choices": [\n'], "no chat answer"),
    "deep JSON": (lambda frame: [b"[" * 100_000 + b"\n"], "Check O"),
    "a list": (lambda frame: [frame([1, 2])], "no chat answer"),
    "content that is no text": (lambda frame: [frame(piece({"a": 1}))], "no chat answer"),
    "an endless line": (lambda frame: repeat(b"x" * 65536), "no chat answer"),
    "endless empty events": (lambda frame: repeat(frame(piece("") | {"padding": "x" * 65536})), "no chat answer"),
    "endless thinking": (lambda frame: [frame(piece("<think>")), *[frame(piece("hmm " * 20))] * 99, None], "limit"),
    "half an answer": (lambda frame: [frame(piece("Well"))], "log"),
    "an error that quotes the prompt": (lambda frame: [frame({"error": "bad prompt: marmalade"})], "--log-words"),
    "a small context": (lambda frame: [frame({"error": "exceeds the context size"})], "--context"),
}


def piece(text, ending=None):
    choices = [{"delta": {"content": text}, "finish_reason": ending}]
    return {"message": {"role": "assistant", "content": text}, "done": bool(ending), "choices": choices}


def answering(frame):
    return [frame(piece("Aye, so it is.")), frame(piece("", "stop"))]


class Troubled:
    """Speaks both protocols. In a script, None stalls and a number is a pause in seconds."""

    def __init__(self):
        self.script, self.status, self.port, self.stalled = answering, 200, free_port(), asyncio.Event()

    async def start(self):
        app = web.Application()
        app.router.add_post("/{path:.*}", self._handle)
        self._server = TestServer(app, host="127.0.0.1", port=self.port)
        await self._server.start_server()

    async def die(self):
        for connection in self._server.runner.server.connections:
            if connection.transport is not None:
                connection.transport.abort()
        await self._server.close()

    async def _handle(self, request):
        asked = await request.text()
        if self.status != 200:
            return web.Response(status=self.status, text=f"Cannot answer {asked[-400:]}")
        start = b"" if request.path == "/api/chat" else b"data: "
        await (response := web.StreamResponse()).prepare(request)
        try:
            for part in self.script(lambda fields: start + orjson.dumps(fields) + b"\n"):
                if isinstance(part, bytes):
                    await response.write(part)
                else:
                    self.stalled.set()
                    await (asyncio.Future() if part is None else asyncio.sleep(part))
        except ConnectionError:
            pass
        return response


@pytest.fixture(params=[OllamaModel, OpenAIModel])
async def server(request, rig, monkeypatch):
    await (server := Troubled()).start()
    monkeypatch.setenv("OLLAMA_HOST", f"http://127.0.0.1:{server.port}")
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://voice:hunter2@127.0.0.1:{server.port}/v1")
    rig.model = request.param("smol", 2048)
    await rig.restart(engine_timeout=2)
    rig.brain.thinker.awake = False  # it would take the troubles that are meant for turns
    yield server
    await rig.stop()
    await rig.model.close()
    await server.die()


async def failure(client):
    assert (await client.hear_out())["reason"] == "failed"
    return (await client.expect("error", code="engine_failed", fatal=False))["message"]


async def test_rubbish_fails_one_turn_clearly_and_leaks_nothing(rig, server, open_log):
    stream, client, said = open_log(), await rig.join(), []
    for name, (script, remedy) in {**TROUBLES, "a 500 that quotes the prompt": (answering, "--log-words")}.items():
        server.script, server.status = script, 500 if script is answering else 200
        said.append(f"I like marmalade, {len(said) + 1} times over.")
        await client.send("text", text=said[-1])
        assert remedy in await failure(client), name
    server.status = 200
    assert (await client.ask("Hello."))["text"] == "Aye, so it is."
    assert set(said) <= set(await rig.memories(limit=100))
    for secret in ("marmalade", "hunter2"):
        assert secret not in stream.getvalue() + str(client.all("error"))


async def test_a_server_that_dies_in_mid_reply_and_comes_back(rig, server):
    client = await rig.join()
    server.script = lambda frame: [frame(piece("Well met, friend. I was")), None]
    await client.send("text", text="Hello.")
    await client.expect("reply.text")
    await server.die()
    assert "Cannot reach" in await failure(client)
    await client.send("text", text="Are you there?")
    assert "Cannot reach" in await failure(client)

    server.script = answering
    await server.start()
    assert (await client.ask("Hello again."))["reason"] == "completed"
    assert {"Hello.", "Well met, friend.", "Are you there?"} <= set(await rig.memories())


async def test_a_server_that_hangs_is_given_up_though_it_sends_signs_of_life(rig, server):
    client = await rig.join()
    server.script = lambda frame: [frame(piece("")), 0.1] * 1000
    await client.send("text", text="Hello.")
    assert "--engine-timeout" in await failure(client)
    server.script = answering
    assert (await client.ask("Hello again."))["reason"] == "completed"
