import asyncio

import pytest

from brain.errors import EngineError
from brain.memory.contradiction import contradicts
from brain.prompt.conversation import size_of


def as_third_person(question):
    said = question.partition('"')[2].rstrip('"')
    return said.replace("I live", "The player lives").replace("My", "The player's").replace("I was", "Borin was")


async def mind(rig):
    await rig.thought_over()
    return await rig.get("/v1/mind", player="Ash", character="smith")


async def texts(rig, layer):
    return [entry["text"] for entry in (await mind(rig))[layer]]


async def test_a_newer_fact_supersedes_the_one_it_contradicts(rig):
    rig.model.thoughts["fact"] = as_third_person
    for line in ("I live in Dunmere.", "My horse is called Thistle.", "I live in Ashby."):
        await rig.turn(line)
    known = ["The player's horse is called Thistle.", "The player lives in Ashby."]
    assert await texts(rig, "facts") == (await mind(rig))["card"]["known"] == known
    assert not [text for text in await rig.memories(q="Where do I live?") if "Dunmere" in text]


async def test_an_authored_fact_is_never_superseded(rig):
    rig.model.thoughts["fact"] = as_third_person
    client = await rig.join()
    await client.send("fact", text="The player lives in Dunmere.")
    await client.ask("I live in Ashby.")
    assert await texts(rig, "facts") == ["The player lives in Dunmere."]


async def test_what_a_character_says_of_itself_is_a_fact(rig):
    rig.model.thoughts["fact"] = as_third_person
    rig.model.will_say("I was born in a barn.")
    await rig.turn("Good morning.")
    assert await texts(rig, "facts") == ["Borin was born in a barn."]


@pytest.mark.parametrize("written", ["The player has a dragon named Smoke.", "None", "What a fine horse!"])
async def test_a_fact_that_its_source_does_not_bear_out_is_not_stored(rig, written):
    rig.model.thoughts["fact"] = written
    await rig.turn("My horse is called Thistle.")
    assert await texts(rig, "facts") == []


async def test_facts_are_public_or_private_and_may_end(rig):
    client = await rig.join(world={"time": "1250-03-01T09:00:00"})
    await client.send("fact", text="The fair is on.", expires="1250-03-02T00:00:00")
    await client.send("fact", text="The ore is missing.", character="smith", until_quest="stolen_ore")
    await client.sync()
    await rig.thought_over()
    await client.ask("Hello.")
    assert "The fair is on." in rig.model.prompts[-1].messages[0].content
    assert await rig.memories(character="guard", q="fair ore") == ["The fair is on."]

    await client.send("world", world={"time": "1250-03-02T09:00:00", "quests": {"stolen_ore": "completed"}})
    await client.sync()
    assert await texts(rig, "facts") == []
    await client.ask("Hello.")
    assert "The fair is on." not in rig.model.last_prompt


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("The player's name is Sim.", "The player is called Odo.", True),
        ("The player's favourite colour is green.", "The player's favourite colour is red.", True),
        ("The player is married.", "The player is no longer married.", True),
        ("The player is 30 years old.", "The player is 31 years old.", True),
        ("The player's father is alive.", "The player's father is dead.", True),
        ("The player's favourite colour is green.", "The player's favourite food is eel.", False),
        ("The player's sister is called Wren.", "The player's brother is called Tom.", False),
        ("The player is afraid of spiders.", "The player is afraid of heights.", False),
        ("The player caught a thief.", "The player is not a thief.", False),
        ("The player killed three wolves.", "The player killed two wolves.", False),
        ("The player's sister likes fish.", "The player does not like fish.", False),
    ],
)
def test_contradictions(old, new, verdict):
    assert contradicts(old, new) is verdict


async def test_reflection_comes_every_five_turns_and_cites_its_memories(rig):
    rig.model.thoughts["insight"] = " is curious about wolves."
    for turn in range(5):
        await rig.thought_over()
        assert rig.model.thought_prompts == []
        await rig.turn(f"Are there wolves on hill {turn}?")
    (insight,) = (await mind(rig))["insights"]
    heard = {
        m["id"]
        for m in (await rig.get("/v1/memories", player="Ash", character="smith", limit=99))["memories"]
        if m["kind"] == "heard"
    }
    assert insight["text"] == "The player is curious about wolves."
    assert insight["sources"] and heard.issuperset(insight["sources"])


async def test_a_weighty_event_brings_reflection_forward_and_moves_trust(rig):
    rig.model.thoughts |= {"insight": " is brave about fire.", "conduct": "Good."}
    client = await rig.join()
    for _ in range(4):
        await client.send("observe", text="The player saved the forge from fire.", importance=9)
    await client.sync()
    assert await texts(rig, "insights") == ["The player is brave about fire."]
    assert (await mind(rig))["card"] == {"attitude": "devoted", "trust": 10, "known": []}
    await client.ask("Hello.")
    assert "You feel devoted" in rig.model.last_prompt

    await client.ask("Fine weather.")
    await client.ask("Good day.")
    await client.send("prompt")
    await client.hear_out()
    assert "saved the forge" in rig.model.prompts[-1].messages[-1].content


async def test_a_plan_follows_from_the_insights_and_steers_replies(rig):
    rig.model.thoughts |= {"insight": " fears wolves.", "plan": " warn of wolves. I will offer a dagger."}
    for turn in range(10):
        await rig.turn(f"Are there wolves on hill {turn}?")
        assert (await mind(rig))["plan"] == (["warn of wolves", "offer a dagger"] if turn == 9 else [])
    await rig.turn("Hello.")
    assert "You intend to: warn of wolves; offer a dagger." in rig.model.last_prompt


async def test_a_conversation_leaves_a_summary_and_a_bad_one_is_rejected(rig):
    client = await rig.join()
    for line, written in [
        ("Wolves took my lamb.", " lost a lamb to wolves."),
        ("Fine weather.", "Another ale, friend?"),
    ]:
        rig.model.thoughts["summary"] = written
        await client.send("focus", character="smith")
        await client.ask(line)
        await client.send("focus", character=None)
        await client.sync()
        assert await texts(rig, "summaries") == ["The player lost a lamb to wolves."]
    assert len([prompt for prompt in rig.model.thought_prompts if prompt.lane == "summary"]) == 2
    assert {"Wolves took my lamb.", "Fine weather."} <= set(await rig.memories())


async def test_the_prompt_only_grows_until_a_prefix_read_beforehand_is_swapped_in(rig):
    rig.model.thoughts["summary"] = " asked about wolves on the hill."
    swaps = 0
    for turn in range(70):
        await rig.turn(f"Such a lovely day for wolves on hill number {turn}, I must say.")
        await rig.thought_over()
        before, now = rig.model.prompts[max(0, turn - 1)].messages, rig.model.prompts[turn].messages
        assert size_of(now) < rig.model.context_tokens - 80
        if now[0] == before[0]:
            assert now[: len(before)] == before
            continue
        swaps += 1
        assert now[0] in [prompt.messages[0] for prompt in rig.model.read if prompt.background]
        assert "Earlier:\nThe player asked about wolves on the hill." in now[0].content
        assert f"hill number {turn - 1}, I must say. Borin: Aye, so it is." in now[0].content
    assert swaps == 3


async def test_the_context_holds_even_if_the_cores_are_never_idle(rig):
    with rig.brain.services.scheduler.reserved():
        for turn in range(12):
            await rig.turn(f"Tale {turn}. " + "And so the long road went on. " * 25)
            assert size_of(rig.model.prompts[-1].messages) < rig.model.context_tokens - 80


async def test_three_hundred_summaries_leave_room_for_yesterdays_debt(rig):
    rig.model.context_tokens = 4096
    lines = [
        f'{{"character": "smith", "kind": "summary", "text": "The player spoke of harvest {n} at length."}}'
        for n in range(300)
    ]
    lines.insert(100, '{"character": "smith", "kind": "summary", "text": "The player ran up a debt of forty coppers."}')
    await rig.http.put("/v1/journal", params={"player": "Ash"}, content="\n".join(lines))
    await rig.memories(q="debt")
    await rig.turn("Fine weather.")
    await rig.turn("What was my debt of coppers?")
    assert all(part in rig.model.last_prompt for part in ("You are Borin", "Fine weather.", "forty coppers"))
    assert size_of(rig.model.prompts[-1].messages) < 4096 - 80


async def test_a_prompt_in_no_cache_is_cut_short_until_it_has_been_read(rig):
    for turn in range(12):
        await rig.turn(f"Are there wolves on hill {turn}?")
    await rig.stop()
    rig.model.unread = 1000
    await rig.start()
    with rig.brain.services.scheduler.reserved():
        await rig.turn("Hello.")
    assert "hill 11?" in rig.model.last_prompt and "hill 0?" not in rig.model.last_prompt
    assert (await mind(rig))["prompt"]["brief"] is False


async def test_thought_waits_while_the_player_speaks(rig):
    stall = asyncio.Event()
    rig.model.thoughts["fact"] = ["The player lives", stall, " in Ashby."]
    client = await rig.join()
    await client.ask("I live in Ashby.")
    await rig.model.until(lambda: rig.model.thought_prompts)
    await client.speak("And another thing", ms=1000)
    await client.expect("speech.started")
    stall.set()
    await client.expect("transcript")
    await rig.brain.services.scheduler.drain()
    assert (await rig.get("/v1/mind", player="Ash", character="smith"))["facts"] == []

    await client.be_quiet(1000)
    await client.hear_out()
    assert await texts(rig, "facts") == ["The player lives in Ashby."]
    assert [prompt.lane for prompt in rig.model.thought_prompts] == ["fact"]


@pytest.mark.parametrize("trouble", [asyncio.Event(), EngineError("The server died.")], ids=["cut short", "failed"])
async def test_thought_is_taken_up_again_after_a_restart(rig, trouble):
    rig.model.thoughts["fact"] = [trouble]
    await rig.turn("I live in Ashby.")
    await rig.model.until(lambda: rig.model.thought_prompts)
    await rig.stop()
    rig.model.thoughts["fact"] = as_third_person
    await rig.start()
    await rig.thought_over()
    assert "The player lives in Ashby." in await rig.memories()


async def test_what_was_true_for_a_day_is_still_remembered(rig):
    rig.model.thoughts["fact"] = "The player buried silver."
    await rig.turn("I buried silver today.", world={"time": "1250-03-01T09:00:00"})
    assert await texts(rig, "facts") == ["The player buried silver."]
    await rig.turn("Hello.", world={"time": "1250-03-03T09:00:00"})
    assert await texts(rig, "facts") == []
    assert (await rig.memories(q="buried silver"))[0] == "I buried silver today."


async def test_an_authored_fact_overrules_what_was_learnt_before(rig):
    rig.model.thoughts["fact"] = as_third_person
    client = await rig.join()
    await client.ask("I live in Ashby.")
    await rig.thought_over()
    await client.send("fact", text="The player lives in Dunmere.")
    await client.sync()
    assert await texts(rig, "facts") == ["The player lives in Dunmere."]


async def test_forgetting_one_deed_leaves_the_trust_that_others_earned(rig):
    rig.model.thoughts["conduct"] = "Good."
    client = await rig.join()
    await client.ask("Thank you kindly.")
    await client.send("observe", text="The player rescued a child.", importance=9)
    await client.sync()
    assert (await mind(rig))["card"]["trust"] == 4
    thanks = (await rig.get("/v1/memories", player="Ash", character="smith", q="Thank you kindly"))["memories"][0]
    await rig.http.delete("/v1/memories", params={"player": "Ash", "id": thanks["id"]})
    assert (await mind(rig))["card"]["trust"] == 3


async def test_a_prefix_is_swapped_in_even_if_turns_come_as_fast_as_it_is_read(rig):
    read_ahead, chased = rig.model.read_ahead, []

    async def outpaced(prompt, job):
        await read_ahead(prompt, job)
        if prompt.background:
            chased.append(await rig.turn("Any news of the road?"))

    rig.model.read_ahead = outpaced
    client = await rig.join()
    await client.send("fact", text="The fair is on.")
    await client.sync()
    await rig.thought_over()
    await rig.turn("Hello.")
    assert "The fair is on." in rig.model.prompts[-1].messages[0].content
    assert 1 < len(chased) < 8


async def test_a_layer_that_keeps_failing_starves_no_other(rig):
    rig.model.thoughts |= {"fact": [EngineError("Refused.")], "insight": " keeps goats."}
    for number in range(7):
        await rig.turn(f"I keep {number} goats.")
        await rig.thought_over()
    assert await texts(rig, "insights") == ["The player keeps goats."]
