import asyncio
import gc
import logging

import orjson
import pytest
import sqlalchemy as sa

from brain.errors import EngineError

WORDS = "I buried the marmalade."
log = logging.getLogger("gateway.test")


def records(stream):
    return [orjson.loads(line) for line in stream.getvalue().splitlines()]


async def test_each_turn_has_one_record_and_its_warnings_share_its_key(rig, open_log):
    stream = open_log(log_format="json")
    ash, bo = await rig.join("Ash"), await rig.join("Bo")
    rig.model.will_say("Aye.", *[[EngineError("It died.")]] * 2)
    ended = await ash.ask(WORDS)
    await bo.ask(WORDS)
    await rig.http.post("/v1/turn", json={"player": "Cy", "character": "smith", "text": WORDS})
    rig.transcriber.failure = EngineError("Whisper failed.")
    await ash.speak(WORDS)
    await ash.be_quiet(800)
    await ash.expect("turn.dropped")

    first, *later = records(stream)
    assert (first["outcome"], first["player"], first["timings"]) == ("completed", "Ash", ended["timings"])
    warnings, turns = later[::2], later[1::2]
    assert [one["message"] for one in warnings] == ["It died.", "It died.", "Whisper failed."]
    assert [one["turn"] for one in warnings] == [one["turn"] for one in turns]
    assert {(one["outcome"], one["reason"]) for one in turns} == {("failed", "engine_failed")}
    assert len({one["turn"] for one in [first, *turns]}) == 4


async def test_a_warning_from_the_brain_has_the_key_but_background_thought_has_none(rig, open_log):
    stream, generate = open_log(log_format="json"), rig.model.generate

    def warning(prompt, *rest):
        log.warning("background" if prompt.background else "reply")
        return generate(prompt, *rest)

    rig.model.generate = warning
    client = await rig.join()
    await client.ask("My sister's name is Wren.")
    await client.send("focus", character=None)
    await client.sync()
    await rig.thought_over()
    keys = {one["message"]: one.get("turn") for one in records(stream)}
    assert keys["reply"] == keys["Turn ended"] is not None
    assert keys["background"] is None


@pytest.mark.parametrize("log_words", [False, True])
async def test_words_are_logged_only_when_asked_for(rig, open_log, log_words):
    await rig.restart(log_words=log_words)
    stream, client = open_log(log_words=log_words), await rig.join("Ash\nforged line")
    rig.model.will_say("A fine preserve.")
    await client.speak(WORDS)
    await client.be_quiet(800)
    await client.hear_out()
    (line,) = stream.getvalue().splitlines()
    assert ("marmalade" in line, "preserve" in line) == (log_words, log_words)


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.parametrize("log_words", [False, True])
async def test_exceptions_that_quote_words_show_only_their_type_and_place(open_log, log_format, log_words):
    stream, engine = open_log(log_format=log_format, log_words=log_words), sa.create_engine("sqlite://")

    async def store():
        with engine.connect() as connection:
            connection.execute(sa.text("INSERT INTO nowhere VALUES (:text)"), {"text": WORDS})

    try:
        await store()
    except sa.exc.DatabaseError as error:
        log.warning("Failed: %s", error)
        log.error("Failed", exc_info=error)
        log.error("Failed", exc_info=ExceptionGroup("several", [error]))

    async def quote():
        raise ValueError(WORDS)

    await asyncio.wait([asyncio.create_task(quote())])
    gc.collect()
    engine.dispose()
    text = stream.getvalue()
    assert ("marmalade" in text) == log_words
    assert all(part in text for part in ("OperationalError", "in store", "never retrieved"))


@pytest.mark.parametrize(
    "text",
    [
        "postgresql://voice:hunter2@p@ss@db/voice",
        "GET /v1/ws?token=hunter2&x=1",
        "host=db password=hunter2",
        "Authorization: Bearer hunter2hunter2",
        "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJBc2gifQ.hunter2",
        "the key sk-hunter2-model",
        "hunter2" * 5,
    ],
)
def test_credentials_stay_out_even_with_words(open_log, monkeypatch, text):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hunter2-model")
    stream = open_log(log_words=True, secret="hunter2" * 5)
    log.warning("Saw %s", text, exc_info=ValueError(text))
    assert "Saw" in stream.getvalue()
    assert "hunter2" not in stream.getvalue()
