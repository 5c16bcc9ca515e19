import io
import json
import wave

import numpy as np
import pytest
import pytest_asyncio

from benchmarks.launch import free_port, launch
from benchmarks.speech import spoken
from brain.language.tools import ENGLISH
from gateway.audio import HEARING_RATE, silence, to_pcm
from gateway.engines.media import decode_audio
from tests.end_to_end.command import hearthvoice

pytestmark = [pytest.mark.models, pytest.mark.asyncio(loop_scope="module")]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def gateway(data):
    async with launch(["--preset", "fast", "--temperature", "0"], data) as gateway:
        yield gateway


async def test_a_spoken_question_gets_a_spoken_answer_and_a_decision(gateway, join):
    async with join(gateway) as client:
        await client.say("Where is the tavern?")
        ended = await client.hear_out()
    assert "tavern" in client.transcript.lower()
    assert ended["reason"] == "completed" and ended["text"] and client.loudness > 0.3
    assert [(decision["action"], decision["target"]) for decision in client.all("decision")] == [("point", "tavern")]


@pytest.mark.parametrize(
    ("line", "decided"),
    [
        ("Which way's the watchtower?", [("point", "tower")]),
        ("I'd like to see what you're selling.", [("open_shop", "blacksmith")]),
        ("Got a job for me?", [("give_quest", "stolen_ore")]),
        ("I was drinking at the tavern last night.", []),
        ("Don't show me your wares.", []),
    ],
)
async def test_decisions_follow_the_players_words(gateway, line, decided):
    answer = await gateway.post("/v1/turn", player=line, character="smith", text=line)
    assert [(decision["action"], decision["target"]) for decision in answer["decisions"]] == decided


@pytest.mark.parametrize("fits", [True, False])
async def test_a_spoken_haggle_ends_in_a_sale_that_the_game_can_refuse(gateway, join, fits):
    async with join(gateway, f"buyer {fits}", world={"money": 150}) as client:
        await client.say("I will give you fifty coppers for the iron sword.")
        countered = await client.hear_out()
        await client.say("All right, I will take it.")
        sale = await client.expect("decision", action="trade", confirm=True)
        await client.send("decision.result", id=sale["id"], ok=fits, detail="your pack is full")
        ended = await client.hear_out()
    assert "90" in ENGLISH.in_digits(countered["text"]) and sale["args"]["price"] == 90
    assert ("your pack is full" in ended["text"]) is not fits
    assert (await gateway.get("/v1/world", player=f"buyer {fits}"))["state"]["money"] == (60 if fits else 150)


async def test_a_soft_first_word_is_heard(gateway, join):
    (clip,) = await spoken(["Don't attack the guard."])
    gain = np.interp(np.arange(len(clip.audio)), [0, 0.45 * HEARING_RATE, 0.6 * HEARING_RATE], [0.12, 0.12, 1])
    async with join(gateway, "soft") as client:
        await client.play(clip.audio * gain.astype(np.float32))
        await client.hear_out()
    assert "don't" in client.transcript.lower()


async def test_a_name_from_the_world_is_spelt_right(gateway, join):
    async with join(gateway, "names") as client:
        await client.say("Follow Kaelith.")
        await client.hear_out()
    assert "Kaelith" in client.transcript


async def test_a_fan_and_a_chord_get_no_reply_but_thanks_do(gateway, join):
    time = np.arange(3 * HEARING_RATE) / HEARING_RATE
    fan = np.convolve(np.random.default_rng(0).normal(0, 0.3, len(time)), np.ones(20) / 20, "same")
    chord = sum(np.sin(2 * np.pi * pitch * time) for pitch in (220, 277, 330)) / 10
    async with join(gateway, "noise") as client:
        await client.play(np.concatenate([fan, silence(1000), chord]).astype(np.float32))
        await client.say("Thank you.")
        await client.hear_out()
    assert len(client.all("reply.started")) == 1
    assert client.transcript.lower().strip(".!") == "thank you"


async def test_barge_in_keeps_the_words_that_piper_had_reached(gateway, join):
    line = "The road is long. Wolves hunt by the old mill at night. Take a torch. Keep to the path. Come back alive."
    async with join(gateway, "barge") as client:
        await client.send("say", text=line)
        await client.expect("reply.audio_done")
        second, third = client.all("reply.text")[1:3]
        (clip,) = await spoken(["Wait, stop right there."])
        await client.send("played", reply=1, ms=(second["start_ms"] + third["start_ms"]) / 2 - 300)
        await client.play(clip.audio)
        await client.expect("reply.paused")
        ended = await client.expect("reply.ended")
    assert ended["reason"] == "interrupted"
    assert ended["text"].startswith("The road is long. Wolves") and "night" not in ended["text"]


async def test_a_memory_is_found_by_its_meaning(gateway):
    memories = [{"text": text} for text in ("The player is afraid of spiders.", "The player bought a lamp.")]
    await gateway.post("/v1/memories", player="timid", character="smith", memories=memories)
    answer = await gateway.post("/v1/turn", player="timid", character="smith", text="What am I scared of?")
    assert answer["memories"][0]["text"] == "The player is afraid of spiders."


async def test_the_terminal_client(gateway, tmp_path):
    (clip,) = await spoken(["How do I get to the market?"])
    with wave.open(str(tmp_path / "in.wav"), "wb") as file:
        file.setparams((1, 2, HEARING_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(clip.audio))
    arguments = "--url", gateway.url, "--audio", tmp_path / "in.wav", "--save", tmp_path / "out.wav", "Goodbye."
    status, out, _ = await hearthvoice("talk", *arguments)
    assert (status, out.count("completed;")) == (0, 2)
    assert "you: How do I get to the market" in out and "decision: point market" in out
    with wave.open(str(tmp_path / "out.wav")) as file:
        assert file.getnframes() > file.getframerate()


async def test_the_prototypes_memories_and_voice_route(gateway, data, tmp_path):
    async def upload(audio):
        with wave.open(file := io.BytesIO(), "wb") as writer:
            writer.setparams((1, 2, HEARING_RATE, 0, "NONE", ""))
            writer.writeframes(to_pcm(audio))
        context = {"time_of_day": "evening", "village": "Eldergrove", "places": [{"id": "poi_1", "name": "Tavern"}]}
        fields = {"npc_id": "villager_01", "world_context": json.dumps(context)}
        response = await gateway.http.post("/voice", files={"file": file.getvalue()}, data=fields)
        decision = json.loads(response.raise_for_status().headers["X-NPC-Decision"])
        return decision, np.abs(decode_audio(response.content, HEARING_RATE)).max()

    events = [{"time": "2025-03-01T10:00:00", "event": "Player said: 'My horse is called Thunder.'"}]
    (tmp_path / "villager_01.json").write_text(json.dumps(events))
    assert "Imported 1" in (await hearthvoice("memory", "import", tmp_path, "--data", data))[1]
    horse, way = await spoken(["What is my horse called?", "Where is the tavern?"])
    assert "Thunder" in (await upload(horse.audio))[0]["reply_text"]
    decision, loudness = await upload(way.audio)
    assert (decision["action"], decision["target"]) == ("point", "poi_1") and loudness > 0.3
    hiss = np.random.default_rng(0).normal(0, 0.05, 2 * HEARING_RATE)
    assert await upload(hiss) == ({"reply_text": "", "action": "none", "target": None}, 0)


@pytest.mark.parametrize("running", [True, False])
async def test_the_memory_command_with_and_without_a_gateway(gateway, data, tmp_path, running):
    async def memory(*arguments):
        status, out, err = await hearthvoice(
            "memory", *arguments, "--player", "Zoë", "--data", data if running else tmp_path
        )
        return out if status == 0 else err

    (file := tmp_path / "in.jsonl").write_text('{"character": "smith", "text": "The well ran dry.", "id": "well"}')
    assert "Imported 1" in await memory("import", file)
    assert "The well ran dry." in await memory("search", "drought")
    assert "The well ran dry." in await memory("show")
    assert "Forgot 1" in await memory("forget", "well")
    assert await memory("export") == ""


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        (["--llm", "missing.gguf"], "Give --llm"),
        (["--llm", __file__], "GGUF"),
        (["--world", __file__], "test_gateway.py:"),
    ],
)
async def test_a_broken_set_up_stops_with_one_message(tmp_path, flags, remedy):
    status, _, err = await hearthvoice("serve", "--port", free_port(), "--data", tmp_path, *flags)
    assert status == 1 and remedy in err and "Traceback" not in err
