"""What the prototype's Unity scripts send, and what they need back."""

import asyncio
import io
import json
import wave

import numpy as np
import pytest

from brain.errors import EngineError
from gateway.audio import silence, to_pcm
from gateway.engines.media import decode_audio
from tests.fakes import WORD_MS

NOTHING = {"reply_text": "", "action": "none", "target": None}


def wav(samples, rate=16000):
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(to_pcm(samples))
    return file.getvalue()


def recording(rig, phrase):
    return wav(np.concatenate([silence(200), rig.transcriber.sound_of(phrase, 500)]))


async def upload(rig, content, **fields):
    return await rig.http.post("/voice", files={"file": ("voice.wav", content, "audio/wav")}, data=fields)


async def say(rig, phrase, **fields):
    return decision_of(await upload(rig, recording(rig, phrase), **fields))


def decision_of(response):
    assert (response.status_code, response.headers["content-type"]) == (200, "audio/mpeg"), response.text
    return json.loads(response.headers["X-NPC-Decision"])


async def test_a_form_as_unity_writes_it_gets_a_voice_and_a_decision(rig):
    context = {"time_of_day": "evening", "village": "Eldergrove", "places": [{"id": "poi_7", "name": "Old Mill"}]}
    text = b'Content-Type: text/plain; charset="utf-8"\r\nContent-disposition: form-data; name="%b"\r\n\r\n%b'
    parts = [
        b'Content-Type: audio/wav\r\nContent-disposition: form-data; name="file"; filename="voice.wav"\r\n\r\n'
        + recording(rig, "Where is the old mill?"),
        text % (b"world_context", json.dumps(context).encode()),
        text % (b"npc_id", b"villager_01"),
    ]
    body = b"".join(b"\r\n--edge\r\n" + part for part in parts) + b"\r\n--edge--\r\n"
    rig.model.will_say("Down by the river. Mind the mud.")
    response = await rig.http.post(
        "/voice", content=body, headers={"Content-Type": 'multipart/form-data; boundary="edge"'}
    )
    said = "Down by the river. Mind the mud."
    assert decision_of(response) == {"reply_text": said, "action": "point", "target": "poi_7"}
    assert len(decode_audio(response.content, 8000)) / 8 == pytest.approx(7 * WORD_MS, abs=50)
    assert "evening" in rig.model.last_prompt and "Eldergrove" in rig.model.last_prompt
    assert said in await rig.memories("prototype", "villager#villager_01")


@pytest.mark.parametrize(
    ("phrase", "context", "action", "target"),
    [
        ("Show me your wares.", "", "open_shop", "blacksmith"),
        ("Show me your wares.", '{"places": [{"id": "well", "name": ""}]}', "open_shop", None),
        ("Do you have any work for me?", " ", "give_quest", None),
        ("Where is the tavern?", '{"time_of_day": "", "village": ""}', "point", "tavern"),
    ],
)
async def test_a_target_is_one_of_the_games_places_or_null(rig, phrase, context, action, target):
    decision = await say(rig, phrase, npc_id="smith", world_context=context)
    assert (decision["action"], decision["target"]) == (action, target)


@pytest.mark.parametrize("phrase", ["Follow me.", "I'll give you 100 coppers for the iron sword."])
async def test_what_the_scripts_cannot_do_is_neither_decided_nor_recorded(rig, phrase):
    assert (await rig.turn(phrase))["decisions"]
    assert (await say(rig, phrase, npc_id="smith"))["action"] == "none"
    state = (await rig.brain.player("prototype")).history.state
    assert not state.of("smith").following and not state.inventory
    found = await rig.get("/v1/memories", player="prototype", character="smith")
    assert {memory["kind"] for memory in found["memories"]} == {"heard", "said"}


async def test_the_guards_stand_between_the_model_and_the_voice(rig):
    rig.model.will_say("As an AI language model, I have no mood.", "Well enough.")
    assert (await say(rig, "How are you?"))["reply_text"] == "Well enough."
    assert rig.voices.spoken == ["Well enough."]


async def test_the_header_is_ascii_whatever_is_said(rig):
    rig.model.will_say("Zoë’s café is shut, добрый друг.")
    response = await upload(rig, recording(rig, "Any news?"))
    assert response.headers["X-NPC-Decision"].isascii()
    assert "café is shut, добрый друг." in decision_of(response)["reply_text"]


async def test_requests_at_once_keep_their_own_words_and_memories(rig):
    ids = ["villager_01", "villager_02", "../Zoë #1", "smith", ""]
    lines = [f"My dog is called {name}." for name in ("Ash", "Birch", "Cedar", "Elm", "Fir")]
    replies = ["Aye.", "Good dog.", "Is he now?", "That is a name.", "I like dogs well enough."]
    rig.model.will_say(*replies)
    responses = await asyncio.gather(
        *(upload(rig, recording(rig, line), npc_id=npc_id) for npc_id, line in zip(ids, lines, strict=True))
    )
    characters = ["villager#villager_01", "villager#villager_02", "villager#../Zoë #1", "smith", "villager#default"]
    assert sorted(decision_of(response)["reply_text"] for response in responses) == sorted(replies)
    for character, line, response in zip(characters, lines, responses, strict=True):
        said = decision_of(response)["reply_text"]
        assert await rig.memories("prototype", character) == [said, line]
        assert len(decode_audio(response.content, 8000)) / 8 == pytest.approx(len(said.split()) * WORD_MS, abs=50)


@pytest.mark.parametrize("heard", [None, "", "[music]", "Ahem.", "Thanks for watching!"])
async def test_silence_and_noise_get_a_silent_clip_and_make_no_memory(rig, heard):
    response = await upload(rig, wav(silence(1000)) if heard is None else recording(rig, heard))
    assert decision_of(response) == NOTHING
    clip = decode_audio(response.content, 16000)
    assert len(clip) and not clip.any()
    assert not rig.model.prompts and await rig.get("/v1/players") == {"players": {}}


async def test_a_recording_of_no_length_is_silence(rig):
    assert decision_of(await upload(rig, wav(silence(0)))) == NOTHING


async def test_the_dead_do_not_answer(rig):
    await rig.turn("Hello.", player="prototype", world={"characters": {"smith": {"alive": False}}})
    assert await say(rig, "Hello?", npc_id="smith") == NOTHING
    assert await rig.get("/npc", text="Hello?", npc_id="smith") == {"reply": ""}


async def test_a_voice_that_fails_does_not_lose_the_decision(rig):
    rig.voices.trouble.append(EngineError("The voice broke."))
    decision = await say(rig, "Do you have any work for me?", npc_id="smith")
    assert (decision["action"], decision["error"]) == ("give_quest", "The voice broke.")


async def test_a_client_that_leaves_ends_its_turn(rig):
    rig.model.will_say([asyncio.Event()])
    request = asyncio.create_task(say(rig, "Tell me a story."))
    await rig.model.until(lambda: rig.model.running)
    request.cancel()
    await asyncio.wait([request])
    await rig.model.until(lambda: not rig.model.running)
    assert await rig.memories("prototype", "villager#default") == []


@pytest.mark.parametrize(
    ("content", "fields", "status", "cause"),
    [
        (b"<html>", {}, 415, "not audio"),
        (b"", {}, 415, "empty"),
        (wav(silence(61_000, 100), 100), {}, 413, "60 s"),
        (wav(silence(100)), {"world_context": "evening"}, 400, "`world_context`: Invalid JSON"),
        (wav(silence(100)), {"world_context": '{"places": [{"name": "Mill"}]}'}, 400, "world_context.places.0.id"),
        (wav(silence(100)), {"npc_id": "x" * 201}, 400, "npc_id"),
    ],
    ids=["html", "empty", "long", "no JSON", "no id", "long id"],
)
async def test_bad_input_is_refused_with_its_cause(rig, content, fields, status, cause):
    response = await upload(rig, content, **fields)
    assert response.status_code == status and cause in response.json()["message"]


async def test_an_upload_has_a_greatest_size(rig):
    response = await upload(rig, bytes(32 * 1024 * 1024))
    assert response.status_code == 413 and "32 MiB" in response.json()["message"]


async def test_a_request_that_is_not_the_form_is_told_what_to_send(rig):
    for request in (
        {"content": wav(silence(100))},
        {"files": {"audio": wav(silence(100))}},
        {"content": b"?", "headers": {"Content-Type": "multipart/form-data; boundary=edge"}},
    ):
        response = await rig.http.post("/voice", **request)
        assert response.status_code == 400 and "the file `file`" in response.json()["message"]


async def test_typed_words_reach_the_default_villager(rig):
    rig.model.will_say("Welcome, Wren.")
    assert await rig.get("/npc", text="I am Wren.") == {"reply": "Welcome, Wren."}
    await say(rig, "Nice day.")
    assert "I am Wren." in rig.model.last_prompt
    assert "`text`" in (await rig.http.get("/npc")).json()["message"]


async def test_typed_words_give_no_quest_that_the_game_would_never_hear_of(rig):
    assert (await rig.get("/npc", text="Do you have any work for me?", npc_id="smith"))["reply"]
    assert (await rig.brain.player("prototype")).history.state.quests == {}


async def test_the_address_can_name_the_player(rig):
    await rig.http.post("/voice?player=Ash", files={"file": recording(rig, "Nice day.")})
    assert await rig.get("/v1/players") == {"players": {"Ash": ["villager#default"]}}


async def test_another_sites_page_cannot_put_words_in_the_players_mouth(rig):
    response = await rig.http.get("/npc?text=Hello", headers={"Sec-Fetch-Site": "cross-site"})
    assert response.status_code == 403 and not rig.model.prompts
