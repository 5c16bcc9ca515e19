"""What is taken for true of the player, and how long ago things were."""

import pytest

pytestmark = pytest.mark.models


def as_third_person(question):
    said = question.partition('"')[2].rstrip('"')
    for first, third in {"I have": "The player has", "My": "The player's", "my": "The player's"}.items():
        said = said.replace(first, third)
    return said


async def mind_after(rig, *lines):
    rig.model.thoughts["fact"] = as_third_person
    for line in lines:
        await rig.turn(line)
        await rig.thought_over()
    return await rig.get("/v1/mind", player="Ash", character="smith")


async def facts_after(rig, *lines):
    return [fact["text"] for fact in (await mind_after(rig, *lines))["facts"]]


@pytest.fixture
def database():
    """These rest on wording, not on the store."""


async def test_suppositions_dreams_and_other_peoples_words_are_no_facts(rig):
    unreal = (
        "If I were a knight, my horse would be white.",
        "Last night I had a dream. My castle was made of glass.",
        "People say that my father is a thief.",
    )
    assert await facts_after(rig, *unreal, "My boat is red.") == ["The player's boat is red."]


async def test_a_correction_wins(rig):
    facts = await facts_after(rig, "I have a horse called Pip.", "I misspoke, my horse is called Bran.")
    assert facts == ["The player's horse is called Bran."]


@pytest.mark.parametrize("name", ["Brandon", "Will", "Hope"])
async def test_a_name_is_kept_whatever_it_looks_like(rig, name):
    assert await facts_after(rig, f"My brother is called {name}.") == [f"The player's brother is called {name}."]


async def test_only_what_is_aimed_at_the_character_moves_its_trust(rig):
    rig.model.thoughts["conduct"] = "Bad."
    assert (await mind_after(rig, "My friend hates fish.", "The miller is a liar."))["card"]["trust"] == 0
    assert (await mind_after(rig, "I hate you."))["card"]["trust"] < 0


async def test_the_model_is_told_how_long_ago_it_was_and_when_they_last_met(rig):
    client = await rig.join(world={"time": "1250-08-01T09:00:00"})
    await client.send("observe", text="The player rescued a child from the river.")
    for line in ("Good day.", "Fine weather.", "Farewell."):
        await client.ask(line)
    await client.send("world", world={"time": "1250-11-03T09:00:00"})
    await client.ask("When did I rescue the child from the river?")
    told = rig.model.prompts[-1].messages[-1].content
    assert told.count("3 months ago") == 2 and "rescued a child" in told


async def test_what_was_just_observed_stands_once_in_the_prompt(rig):
    client = await rig.join()
    await client.send("observe", text="A fox stole the baker's hen.")
    rig.model.will_say("A fox did.")
    assert (await client.ask("What stole the baker's hen?"))["text"] == "A fox did."
    assert rig.model.last_prompt.count("A fox stole") == 1
