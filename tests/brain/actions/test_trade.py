import asyncio

import pytest

pytestmark = pytest.mark.models

BUY = "I'll pay 90 coppers for the iron sword."
SALE = {"item": "iron_sword", "quantity": 1, "price": 90, "direction": "buy"}


async def sales(rig, *lines, **fields):
    answers = [
        await rig.turn(line, **(fields if line is lines[0] else {"character": fields.get("character", "smith")}))
        for line in lines
    ]
    return [one["args"] for answer in answers for one in answer["decisions"] if one["action"] == "trade"]


@pytest.mark.parametrize(
    ("lines", "price"),
    [
        (["How much is the iron sword?", "I'll take it."], 100),
        (["How much is the sword?", "That's too expensive.", "Yes, all right."], 90),
        (["I'll give you fifty for the sword.", "Sixty?", "Deal."], 85),
        (["Would you take eighty-five for the sword?", "Deal!", "Deal!"], 85),
        (["How much is the sword?", "Okay.", "Sure, why not."], 100),
        (["How much is the sword?", "I can afford that. I think I'll take it. Where is the tavern?"], 100),
        (["How much is the sword?", "I'll take two.", "Yes."], 200),
        (["How much for three swords?", "I'll take a sword."], 100),
        (["How much is the sword?", "Is it sharp?", "I'll take it."], 100),
        (["How much is the sword?", "Nice weather today.", "I'll take it.", "Yes."], 100),
        (["How much is the sword?", "I'll take two of those."], 200),
        (["Would you take 85 for the sword?", "How much is the shield?", "I'll take the sword."], 85),
        (["How much is the sword?", "Daylight robbery. Oh, very well, I'll have it."], 100),
        (["Can I have the sword?", "Yes, please."], 100),
        (["I'll give you 500 for the sword."], 100),
        (["I'll take two swords for 85 each."], 170),
        (["How much is the sword?", *["Cheaper!"] * 9, "Deal."], 80),
        (["Would you take 85 for the sword?", "Nice weather today.", "I'll take the sword."], 85),
    ],
)
async def test_a_haggle_ends_in_one_sale_at_the_agreed_price(rig, lines, price):
    assert [sale["price"] for sale in await sales(rig, *lines)] == [price]


@pytest.mark.parametrize(
    "lines",
    [
        ["Deal."],
        ["I'll take the sword."],
        ["Would you take 90 for the sword?"],
        ["I'll give you 79 for the sword."],
        ["I'll take two swords for 100."],
        ["I'll take nine swords for 900."],
        ["I won't pay 90 for the sword."],
        ["I paid 90 for a sword in the city last spring, you know."],
        ["I'll buy a sword and a shield for 160."],
        *(
            ["How much is the sword?", answer]
            for answer in (
                "No deal.",
                "Okay, thanks.",
                "I'll have to pass.",
                "I'll take my business elsewhere.",
                "I'll buy it somewhere else.",
                "I'll have my old sword sharpened.",
                "That's fine, I was just curious.",
                "I'll take it. No, I won't.",
            )
        ),
        ["How much is the sword?", "Deal, at fifty."],
        ["How much is the sword?", "I'll take the helmet."],
        ["How much is the sword?", "I'll take it when I get back."],
        ["How much for three swords?", "How much is the shield?", "I'll take the sword."],
        ["How much is the sword?", "I'll take it if you add a gem."],
        ["How much is the sword?", "Nice weather today.", "Yes."],
    ],
)
async def test_there_is_no_sale_until_the_player_accepts_a_lawful_price(rig, lines):
    assert await sales(rig, *lines) == []


async def test_money_and_stock_are_checked_and_kept(rig, state):
    poor = await rig.turn(BUY, world={"money": 89})
    assert poor["decisions"] == [] and "money >= 90" in poor["refused"][0]["reason"]
    assert len(await sales(rig, BUY, *[f"{BUY} "] * 3, world={"money": 1000})) == 3
    now = await state()
    assert (now["money"], now["inventory"]) == (730, {"iron_sword": 3})
    assert now["characters"]["smith"]["money"] == 470


async def test_the_player_sells_only_what_they_have(rig, state):
    line = "I'll sell you my dagger for 12 coppers."
    assert await sales(rig, line) == []
    assert await sales(rig, "I'll sell you my dagger for 20 coppers.", world={"inventory": {"dagger": 1}}) == []
    assert await sales(rig, line, world={"money": 0}) == [SALE | {"item": "dagger", "price": 12, "direction": "sell"}]
    assert (await state())["money"] == 12


async def test_words_of_buying_never_sell(rig):
    lines = "What will you give me for my dagger?", "I'll buy a dagger."
    assert await sales(rig, *lines, world={"inventory": {"dagger": 1}}) == []


async def test_money_that_a_rule_takes_cannot_be_spent_as_well(rig, edit):
    await edit("rules: {toll: {words: pay, sets: {money: 0}}}")
    assert await sales(rig, BUY, world={"money": 100}) == []


async def test_a_counter_offer_that_was_not_heard_cannot_be_accepted(rig):
    rig.model.will_say([asyncio.Event()])
    client = await rig.join()
    await client.send("text", text="I'll give you fifty for the sword.")
    await rig.model.until(lambda: rig.model.running)
    await client.ask("Deal.")
    assert client.all("decision") == []


async def test_the_words_wait_for_the_games_result(rig, state):
    rig.model.will_say("It's yours.")
    client = await rig.join(world={"money": 100})
    await client.send("text", text=BUY)
    decision = await client.expect("decision", confirm=True, args=SALE)
    await client.sync()
    assert rig.model.prompts == [] and (await state())["money"] == 100
    await client.send("decision.result", id=decision["id"], ok=True)
    assert (await client.hear_out())["text"] == "It's yours."
    assert "sold the iron sword to the player for 90 coppers" in rig.model.last_prompt
    assert (await state())["money"] == 10


async def test_a_full_pack_is_voiced_and_changes_nothing(rig, state):
    client = await rig.join(world={"money": 100})
    await client.send("text", text=BUY)
    decision = await client.expect("decision")
    await client.send("decision.result", id=decision["id"], ok=False, detail="your pack is full")
    assert "your pack is full" in (await client.hear_out())["text"]
    assert await state() == {"money": 100}


async def test_a_sale_that_the_game_refused_is_not_tried_again_unasked(rig):
    client = await rig.join()
    await client.ask("Would you take 90 for the sword?")
    await client.send("text", text="Deal.")
    await client.send("decision.result", id=(await client.expect("decision"))["id"], ok=False)
    await client.hear_out()
    await client.ask("Oh, okay.")
    assert len(client.all("decision")) == 1


async def test_what_is_shown_or_offered_for_sale_is_not_taken_as_a_gift(rig):
    for line in ("Here, take this locket for 50.", "Here, take a look at this locket."):
        assert (await rig.turn(line, world={"inventory": {"locket": 1}}))["decisions"] == []


async def test_after_the_time_out_the_line_is_neutral_and_a_late_result_counts_once(rig, state):
    client = await rig.join(world={"money": 100})
    await client.send("text", text=BUY)
    decision = await client.expect("decision")
    await client.send("pause")
    await client.sync()
    rig.now_ms += 1000
    await client.send("resume")
    await client.sync()
    assert client.all("reply.text") == []
    rig.now_ms += 2000
    await client.send("played", reply=1, ms=0)
    assert (await client.hear_out())["text"] == "One moment."

    assert (await client.ask(BUY))["text"] == "One moment."
    for _ in range(2):
        await client.send("decision.result", id=decision["id"], ok=True)
    await client.ask("Carry on.")
    assert len(client.all("decision")) == 1 and (await state())["money"] == 10
    assert "You sold the iron sword" in rig.model.last_prompt


async def test_what_the_game_sends_before_its_result_stands(rig, state):
    client = await rig.join(world={"money": 100})
    await client.send("text", text=BUY)
    decision = await client.expect("decision")
    await client.send("world", world={"money": 7, "inventory": {"iron_sword": 1}})
    await client.send("decision.result", id=decision["id"], ok=True)
    await client.hear_out()
    assert ((now := await state())["money"], now["inventory"]) == (7, {"iron_sword": 1})


async def test_a_potion_handed_over_just_before_an_interruption_is_given_once(rig, state):
    rig.model.will_say([asyncio.Event()], "[give_item potion] Here you are.")
    client = await rig.join(character="innkeeper")
    await client.send("text", text="Can I have the potion?")
    await client.send("decision.result", id=(await client.expect("decision"))["id"], ok=True)
    await rig.model.until(lambda: rig.model.running)
    await client.ask("Carry on.")
    assert "You gave the player the healing potion" in rig.model.last_prompt
    await client.ask("Can I have the potion?")
    assert len(client.all("decision")) == 1 and (await state())["inventory"] == {"potion": 1}


async def test_no_discount_until_the_keepsake_is_returned(rig):
    bid, gift = "I'll pay ten coppers for the bed.", "Here, take this locket."
    assert await sales(rig, gift, bid, character="innkeeper") == []  # the player does not have it
    assert len(await sales(rig, gift, bid, character="innkeeper", world={"inventory": {"locket": 1}})) == 1
