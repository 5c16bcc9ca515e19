"""Two gateways on one journal. `follow` and `sweep` are called where a gateway would come to them by itself."""

import asyncio

import pytest

from tests.brain.memory.test_owning import files_holding

pytestmark = pytest.mark.postgres

WORK = "Do you have any work for me?"


async def state(rig):
    return (await rig.get("/v1/world", player="Ash"))["state"]


async def give(rig, text):
    return (await rig.post("/v1/memories", player="Ash", character="smith", memories=[{"text": text}]))["ids"][0]


async def test_a_player_who_moves_and_comes_back_finds_the_same_memory_and_world(rig, other):
    first = await rig.join(world={"money": 10})
    await first.ask("My sister is called Wren.")

    second = await other.join(world={"time_of_day": "dusk"})
    assert (await first.expect("error", code="replaced"))["fatal"]
    await second.ask("My horse is called Thistle.")
    assert "Wren" in other.model.last_prompt

    await (await rig.join()).ask("Hello.")
    assert "Thistle" in rig.model.last_prompt and "dusk" in rig.model.last_prompt
    assert (await rig.memories(q="horse Thistle"))[0] == "My horse is called Thistle."
    assert (await state(rig))["money"] == 10


async def test_the_older_socket_can_neither_act_nor_write_before_its_gateway_knows(rig, other, monkeypatch):
    first = await rig.join()
    await rig.thought_over()
    monkeypatch.setattr(await rig.brain.player("Ash"), "refresh", lambda: asyncio.sleep(0))
    await other.join()
    await first.send("text", text=WORK)
    await first.expect("error", code="overtaken")
    assert (await first.expect("reply.ended"))["reason"] == "failed"
    assert first.all("decision") == await other.memories() == []


async def test_a_back_end_may_use_the_gateway_that_does_not_hold_the_socket(rig, other):
    client = await rig.join(world={"money": 10, "flags": {"rain": True, "fair": True}})
    await client.ask(WORK)
    (decision,) = client.all("decision")
    await client.send("world", world={"time_of_day": "dusk"})
    await client.sync()
    events = [
        {"type": "world", "world": {"money": 70, "flags": {"rain": None}}},
        {"type": "observe", "text": "The player put out a fire.", "witnesses": ["smith"]},
        {"type": "decision.result", "id": decision["id"], "ok": True},
    ]
    await other.post("/v1/events", player="Ash", events=events)
    await client.ask("Hello.")
    await other.turn("I keep bees.")
    assert WORK in other.model.last_prompt

    await rig.brain.follow()
    await client.ask("Fine weather.")
    assert [rig.model.last_prompt.count(told) for told in ("put out a fire", "I keep bees.")] == [1, 1]
    for gateway in rig, other:
        world = await state(gateway)
        assert (world["money"], world["flags"], world["time_of_day"]) == (70, {"fair": True}, "dusk")
    assert (await rig.get("/v1/decisions", player="Ash"))["decisions"] == []


async def test_writes_at_both_gateways_at_once_are_all_kept_and_found_at_both(rig, other):
    texts = [f"token{number}" for number in range(16)]
    await asyncio.gather(*(give((rig, other)[number % 2], text) for number, text in enumerate(texts)))
    for gateway in rig, other:
        assert sorted(await gateway.memories(q=" ".join(texts), limit=99)) == sorted(texts)


async def test_one_quest_asked_for_at_both_gateways_at_once_is_given_once(rig, other, monkeypatch):
    monkeypatch.setattr(player := await rig.brain.player("Ash"), "refresh", lambda: asyncio.sleep(0))
    monkeypatch.setattr(player.history, "catch_up", lambda: asyncio.sleep(0))
    await player.mind("smith")
    assert len((await other.turn(WORK))["decisions"]) == 1
    late = await rig.http.post("/v1/turn", json={"player": "Ash", "character": "smith", "text": WORK})
    assert late.json()["code"] == "overtaken"


async def test_a_load_and_an_import_elsewhere_reach_a_connected_player(rig, other):
    client = await rig.join(world={"money": 10})
    await client.ask("Fine weather.")
    await other.post("/v1/saves/slot", player="Ash")
    await client.send("world", world={"money": 0})
    await client.ask("I stole a ring.")
    await other.post("/v1/saves/slot/load", player="Ash")
    line = '{"character": "smith", "text": "The well is dry."}'
    (await other.http.put("/v1/journal?player=Ash", content=line)).raise_for_status()

    await rig.brain.follow()
    assert (await client.ask("Hello."))["reason"] == "completed"
    assert "a ring" not in rig.model.last_prompt and "Fine weather." in rig.model.last_prompt
    found = await rig.memories(q="well ring")
    assert found[0] == "The well is dry." and "I stole a ring." not in found
    assert (await state(rig))["money"] == 10


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.parametrize("whole", [True, False])
async def test_what_is_forgotten_elsewhere_leaves_the_index_and_the_cached_prompts(rig, other, whole, running):
    await rig.turn("Fine weather.")
    await rig.turn("I stole the zorblax.")
    secret = (await rig.get("/v1/memories", player="Ash", character="smith", q="stole zorblax"))["memories"][0]
    assert files_holding(rig, b"zorblax") and not rig.model.erased
    if not running:
        await rig.stop()
    route = "/v1/players?player=Ash" if whole else f"/v1/memories?player=Ash&id={secret['id']}"
    (await other.http.delete(route)).raise_for_status()

    await (rig.brain.follow() if running else rig.start())
    assert (files_holding(rig, b"zorblax"), rig.model.erased) == ([], 1)
    assert ("Fine weather." in await rig.memories(q="weather")) is not whole
    assert list((await rig.get("/v1/players"))["players"]) == ([] if whole else ["Ash"])
    await rig.turn("Hello.")
    assert "zorblax" not in rig.model.last_prompt


async def test_an_index_made_from_another_journal_is_rebuilt(rig):
    await give(rig, "The zorblax is here.")
    await rig.restart(database=None)
    await give(rig, "The quillon is here.")
    assert await rig.memories(q="here") == ["The quillon is here."]
    assert not [file for file in rig.data.rglob("*") if file.is_file() and b"zorblax" in file.read_bytes()]
    await rig.restart()
    assert await rig.memories(q="here") == ["The zorblax is here."]


async def test_one_gateway_thinks_for_a_player_and_another_takes_up_its_work(rig, other):
    rig.model.thoughts["fact"] = [asyncio.Event()]
    other.model.thoughts["fact"] = "The player lives in Ashby."
    await rig.turn("I live in Ashby.")
    await rig.model.until(lambda: rig.model.thought_prompts)
    assert rig.brain.thinker.backlog == 1
    await other.memories(q="Ashby")
    await other.brain.sweep()
    await other.thought_over()
    assert other.model.thought_prompts == []

    await rig.stop()
    await other.model.until(lambda: other.model.thought_prompts)
    await other.thought_over()
    assert (await other.memories()).count("The player lives in Ashby.") == 1


async def test_thought_moves_with_the_talk_and_is_not_stored_twice(rig, other):
    stall = asyncio.Event()
    rig.model.thoughts["conduct"] = [stall, "Good."]
    other.model.thoughts["conduct"] = "Good."
    await rig.turn("Thank you kindly.")
    await rig.model.until(lambda: rig.model.thought_prompts)
    await other.turn("Fine weather.")
    await other.thought_over()
    stall.set()
    await rig.thought_over()
    assert (await rig.get("/v1/mind", player="Ash", character="smith"))["card"]["trust"] == 1
