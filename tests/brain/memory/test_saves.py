import asyncio

import pytest

from tests.rig import open_rig


async def load(client, name):
    await client.send("load", name=name)
    await client.expect("loaded", name=name)


async def heard(rig):
    return sorted(text for text in await rig.memories(limit=99) if not text.startswith(("Aye", "You ")))


async def test_loading_branches_and_later_saves_stay_loadable(rig):
    client = await rig.join()
    for line in ("One.", "Two."):
        await client.ask(line)
        await client.send("save", name=line)
    await load(client, "One.")
    await client.ask("Three.")
    assert await heard(rig) == ["One.", "Three."]
    assert "Two." not in rig.model.last_prompt and "Two." not in await rig.memories(q="Two")

    await load(client, None)
    assert await heard(rig) == []
    await rig.restart()
    await rig.post("/v1/saves/Two./load", player="Ash")
    assert await heard(rig) == ["One.", "Two."]


async def test_loading_returns_every_layer_and_the_world(rig):
    rig.model.thoughts |= {"fact": "The player stole a ring.", "conduct": "Bad.", "insight": " stole a ring."}
    client = await rig.join(world={"time_of_day": "dawn"})
    await client.ask("Hello.")
    await client.send("save", name="clean")
    await client.send("world", world={"time_of_day": "dusk"})
    await client.ask("I stole a ring.")
    await client.ask("Do you have any work for me?")
    await rig.thought_over()
    before = await rig.get("/v1/mind", player="Ash", character="smith")
    assert before["facts"] and before["insights"] and before["card"]["trust"] == -1

    await load(client, "clean")
    after = await rig.get("/v1/mind", player="Ash", character="smith")
    assert (after["facts"], after["insights"], after["card"]["trust"]) == ([], [], 0)
    client = await rig.join()
    await client.ask("Do you have any work for me?")
    assert "dawn" in rig.model.last_prompt and "dusk" not in rig.model.last_prompt
    assert [decision["reply"] for decision in client.all("decision")] == [1]


async def test_a_summary_under_way_at_a_load_is_discarded(rig):
    stall = asyncio.Event()
    rig.model.thoughts["summary"] = [" confessed", stall, " the theft."]
    client = await rig.join()
    await client.send("save", name="before")
    await client.ask("I confess the theft.")
    await client.send("focus", character=None)
    await rig.model.until(lambda: "summary" in [prompt.lane for prompt in rig.model.thought_prompts])
    await load(client, "before")
    stall.set()
    await rig.thought_over()
    assert await rig.memories() == await rig.memories(q="theft") == []


@pytest.mark.parametrize("over_http", [False, True])
async def test_a_reply_under_way_at_a_load_leaves_nothing(rig, over_http):
    rig.model.will_say(["So you stole it, then.", " ", asyncio.Event()])
    client = await rig.join()
    await client.send("save", name="before")
    await client.send("text", text="I confess the theft.")
    await client.expect("voice")
    await (rig.post("/v1/saves/before/load", player="Ash") if over_http else load(client, "before"))
    assert (await client.expect("reply.ended"))["reason"] == "interrupted"
    await client.ask("Hello.")
    assert await heard(rig) == ["Hello."]


async def test_an_unknown_save_changes_nothing(rig):
    client = await rig.join()
    await client.send("text", text="Hello.")
    await client.send("load", name="nowhere")
    assert (await client.expect("error"))["code"] == "unknown_save"
    assert (await client.hear_out())["reason"] == "completed"


async def test_saves_are_listed_and_deleted_under_any_name(rig):
    for name in ("a%2Fload", "%E5%AD%98%E6%A1%A3%201"):
        await rig.post(f"/v1/saves/{name}", player="Ash")
    assert [save["name"] for save in (await rig.get("/v1/saves", player="Ash"))["saves"]] == ["a/load", "存档 1"]
    assert (await rig.get("/v1/saves", player="Bo"))["saves"] == []
    statuses = [(await rig.http.delete("/v1/saves/a%2Fload?player=Ash")).status_code for _ in range(2)]
    assert statuses == [200, 404]


async def test_a_save_travels_as_one_file(rig, tmp_path):
    rig.model.thoughts["fact"] = "The player lives in Ashby."
    await rig.turn("I live in Ashby.", world={"time_of_day": "dawn"})
    await rig.thought_over()
    await rig.post("/v1/saves/slot", player="Ash")
    await rig.turn("After the save.")
    file = (await rig.http.get("/v1/saves/slot?player=Ash")).content

    async with open_rig(tmp_path / "elsewhere") as other:
        await other.turn("Already here.", player="Bo")
        for _ in range(2):
            (await other.http.put("/v1/saves/carried?player=Bo", content=file)).raise_for_status()
        assert await other.memories("Bo") == ["Aye, so it is.", "Already here."]
        assert (await other.http.get("/v1/saves/carried?player=Bo")).content == file

        await other.post("/v1/saves/carried/load", player="Bo")
        assert await other.memories("Bo") == ["The player lives in Ashby.", "Aye, so it is.", "I live in Ashby."]
        assert (await other.turn("Where do I live?", player="Bo"))["memories"]

        for broken, remedy in [(file[:-9], "unchanged"), (file.replace(b'"version":1', b'"version":2'), "Upgrade")]:
            refusal = await other.http.put("/v1/saves/broken?player=Bo", content=broken)
            assert (refusal.status_code, remedy in refusal.json()["message"]) == (400, True)
