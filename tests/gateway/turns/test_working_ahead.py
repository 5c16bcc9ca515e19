"""What is done before the player has finished, and before the first player has come."""

import asyncio

from brain.llm.base import DraftCounts


async def drafting(rig, words, *scripts):
    rig.model.draft_counts = DraftCounts()
    rig.model.will_say(*scripts)
    client = await rig.join(world={"money": 100})
    await client.speak(words, ms=1000)
    return client


async def test_the_opening_is_written_and_voiced_while_the_player_speaks_and_nothing_escapes(rig):
    client = await drafting(rig, "I'll pay 90 coppers for the iron sword.", "A fine choice. It is yours.")
    await rig.voices.until(lambda: rig.voices.spoken)
    await client.sync()
    assert rig.voices.spoken == ["A fine choice."] and client.all("decision", "reply.started", "voice") == []
    assert (await rig.get("/v1/world", player="Ash"))["state"] == {"money": 100} and await rig.memories() == []


async def test_a_draft_that_is_still_being_written_does_not_hold_up_the_reply(rig):
    client = await drafting(rig, "I have come", ["Who", asyncio.Event()], "Welcome to the forge.")
    await rig.model.until(lambda: rig.model.running)
    await client.speak("to see the forge.", ms=200)
    await client.be_quiet(900)
    assert (await client.hear_out())["text"] == "Welcome to the forge."


async def test_a_model_server_is_sent_no_draft(rig):
    client = await rig.join()
    await client.speak("I have come to see", ms=1000)
    await rig.model.until(lambda: rig.model.read[-1].messages[-1].content == "I have come to see")
    await client.be_quiet(2000)
    await client.hear_out()
    assert len(rig.model.prompts) == 1


async def test_two_hundred_characters_are_ready_as_soon_as_one(rig, tmp_path):
    characters = ", ".join(f"c{number}: {{name: Ulla {number}}}" for number in range(200))
    rules = "rules: {hush: {words: whistle, say: Hush.}}"
    (world := tmp_path / "crowd.yaml").write_text(f"name: Crowd\n{rules}\ncharacters: {{{characters}}}")
    rig.model.read.clear()
    await rig.restart(world=world)
    assert rig.work_before_ready == (1, 0)
    assert [prompt.background for prompt in rig.model.read] == [False, *[True] * 7] and rig.rehearsed
