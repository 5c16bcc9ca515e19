import pytest

from brain.world.loader import SAMPLE_WORLD
from tests.brain.deciding import decided

pytestmark = pytest.mark.models

FETCHED = {"money": 100, "inventory": {"ore": 1}, "quests": {"stolen_ore": "active"}}
HAND_IN = ["take_item ore", "complete_quest stolen_ore"]


@pytest.mark.parametrize(
    "line", ["Here is your ore.", "Take the ore.", "I brought your ore back.", "I found the ore. It's all yours."]
)
async def test_a_hand_in_takes_the_item_completes_the_quest_and_pays(rig, state, line):
    assert await decided(rig, line, **FETCHED) == HAND_IN
    now = await state()
    assert (now["money"], now["inventory"], now["quests"]) == (140, {"ore": 0}, {"stolen_ore": "completed"})


@pytest.mark.parametrize("line", ["Is this your ore?", "I'm keeping the ore.", "I'd give you the ore, but I need it."])
async def test_talk_of_the_item_hands_nothing_in(rig, line):
    assert await decided(rig, line, **FETCHED) == []


async def test_an_item_that_was_found_before_the_quest_was_given_completes_it(rig):
    await rig.restart(world=SAMPLE_WORLD.with_name("template"))
    made = await decided(rig, "I found your oar.", "fisher", inventory={"oar": 1})
    assert made == ["give_quest lost_oar", "take_item oar", "complete_quest lost_oar"]


async def test_as_many_are_taken_as_the_quest_asks_for(rig, edit, state):
    await edit(replacing={"inventory.ore or done.take_item/smith/ore": "inventory.ore >= 3"})
    assert await decided(rig, "Here is your ore.", **FETCHED | {"inventory": {"ore": 5}}) == HAND_IN
    assert (await state())["inventory"] == {"ore": 2}


async def test_no_reward_is_paid_for_an_item_that_the_game_would_not_hand_over(rig, state):
    client = await rig.join(world=FETCHED)
    await client.send("text", text="Here is your ore.")
    await client.send("decision.result", id=(await client.expect("decision"))["id"], ok=False)
    await client.hear_out()
    assert len(client.all("decision")) == 1 and await state() == FETCHED


async def test_an_item_that_is_taken_late_is_paid_for_in_the_next_turn(rig, edit, state):
    await edit(replacing={" or done.take_item/smith/ore": ""})
    client = await rig.join(world=FETCHED)
    await client.send("text", text="Here is your ore.")
    taking = await client.expect("decision", action="take_item")
    await client.sync()
    rig.now_ms += 3000
    await client.send("played", reply=1, ms=0)
    assert (await client.hear_out())["text"] == "One moment."
    await client.send("decision.result", id=taking["id"], ok=True)
    await client.ask("Nice weather today.")
    assert [one["action"] for one in client.all("decision")] == ["take_item", "complete_quest"]
    assert (await state())["money"] == 140


async def test_a_finished_quest_that_is_made_available_again_can_be_done_again(rig, state):
    assert await decided(rig, "Here is your ore.", **FETCHED) == HAND_IN
    assert await decided(rig, "Give me a quest.", quests={"stolen_ore": "available"}) == ["give_quest stolen_ore"]
    assert await decided(rig, "I finished the job.") == []
    assert await decided(rig, "Here is your ore.", inventory={"ore": 1}) == HAND_IN
    assert (await state())["money"] == 180


async def test_a_reward_and_a_purchase_in_one_turn_add_up(rig, state):
    made = await decided(rig, "Here is your ore. I'll pay 90 coppers for the sword.", **FETCHED)
    assert made == [*HAND_IN, "trade iron_sword"] and (await state())["money"] == 50


async def test_a_reward_that_is_paid_while_a_purchase_waits_adds_up_too(rig, state):
    client = await rig.join(world=FETCHED | {"flags": ["rats_dead"], "quests": {"cellar_rats": "active"}})
    await client.send("text", text="I'll pay 90 coppers for the sword.")
    sale = await client.expect("decision")
    assert await decided(rig, "I finished the job.", "innkeeper") == ["complete_quest cellar_rats"]
    await client.send("decision.result", id=sale["id"], ok=True)
    await client.hear_out()
    assert (await state())["money"] == 25


async def test_a_quest_that_is_reset_is_never_paid_for_nothing(rig, edit, state):
    await edit(replacing={" or done.take_item/smith/ore": ""})
    assert await decided(rig, "Here is your ore.", **FETCHED) == HAND_IN
    reset = {"quests": {"stolen_ore": "available"}, "done": {"complete_quest/stolen_ore": None}}
    assert await decided(rig, "Give me a quest.", **reset) == ["give_quest stolen_ore"]
    assert await decided(rig, "Nice weather today.") == await decided(rig, "I finished the job.") == []


async def test_nothing_is_taken_until_the_player_has_all_that_is_wanted(rig, edit):
    await edit(replacing={"inventory.ore or done.take_item/smith/ore": "inventory.ore >= 3"})
    assert await decided(rig, "Here is your ore.", **FETCHED) == []


async def test_an_item_that_a_quest_only_requires_is_left_with_the_player(rig, edit):
    await edit(replacing={"inventory.ore or done.take_item/smith/ore": "inventory.torch"})
    assert await decided(rig, "I finished the job.", **FETCHED | {"inventory": {"torch": 1}}) == HAND_IN[1:]


async def test_a_reward_that_the_game_refuses_is_tried_once_more_and_takes_no_second_item(rig):
    client = await rig.join(world=FETCHED | {"inventory": {"ore": 2}})
    await client.send("text", text="Here is your ore.")
    await client.send("decision.result", id=(await client.expect("decision"))["id"], ok=True)
    await client.hear_out()
    for line in ("Nice weather today.", "It may rain.", "Here is your ore."):
        await client.send("decision.result", id=client.all("decision")[-1]["id"], ok=False)
        await client.ask(line)
    assert [one["action"] for one in client.all("decision")] == ["take_item", *["complete_quest"] * 3]
