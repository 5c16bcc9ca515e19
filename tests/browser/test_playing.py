"""The scene and the workbench, against scripted engines."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.demo import open_demo

pytestmark = [pytest.mark.browser, pytest.mark.asyncio(loop_scope="module")]

LONG_LINE = " ".join(["hammer"] * 300)


def say_little(rig):
    rig.model.will_say(*["Aye."] * 10)


async def test_the_shop_opens_with_its_prices_and_a_trade_moves_money_and_goods(rig, demo):
    say_little(rig)
    await demo.visit(rig.url)
    await demo.ask("Show me your wares.")
    await expect(demo["#wares li"]).to_have_text(
        ["Iron sword 100 coppers", "Oak shield 60 coppers", "Dagger 25 coppers"]
    )
    await demo.press("Dagger 25 coppers")
    await expect(demo["#turn-log > li"]).to_have_count(2)
    await demo.ask("Deal.")
    await expect(demo["#purse"]).to_have_text("125 coppers")
    await demo.page.reload()
    await expect(demo["#purse"]).to_have_text("125 coppers")
    await expect(demo["#pack li"]).to_have_text(["Dagger"])


async def test_a_quest_enters_the_log_pays_once_and_goes_back_with_a_load(rig, demo):
    say_little(rig)
    await demo.visit(rig.url)
    await demo.type("Do you have any work for me?")
    await expect(demo["#quests li"]).to_have_text(["The Stolen Ore active"])
    await demo.press("Stop")
    await expect(demo["#turn-log > li"]).to_have_count(1)
    await demo.tab("Saves")
    await demo.press("Save")
    await demo.carry("Iron ore", 1)
    await demo.ask("I finished the job.")
    await expect(demo["#quests li"]).to_have_text(["The Stolen Ore completed"])
    await expect(demo["#purse"]).to_have_text("190 coppers")
    assert (await rig.get("/v1/world", player="Ash"))["state"]["money"] == 190

    await demo.tab("Saves")
    await demo.press("Load Quick save")
    await expect(demo["#quests li"]).to_have_text(["The Stolen Ore active"])
    await expect(demo["#purse"]).to_have_text("150 coppers")
    demo.page.on("dialog", lambda dialog: dialog.accept())
    await demo.press("New game")
    await expect(demo["#quests li"]).to_have_count(0)


async def test_the_player_can_walk_out_of_earshot_and_a_companion_comes_along(rig, demo):
    say_little(rig)
    await demo.visit(rig.url)
    await demo.page.keyboard.down("ArrowUp")
    await expect(demo["#activity"]).to_have_text("Out of earshot")
    await demo.page.keyboard.up("ArrowUp")
    await demo.ask("Can you hear me?")
    await expect(demo["#hint"]).to_contain_text("Walk closer")

    await demo["[data-character=smith]"].press("Enter")
    await expect(demo["#dialogue"]).to_have_attribute("data-activity", "idle")
    await demo.ask("Come with me.")
    await demo["[data-place=crypt]"].press("Enter")
    await demo.until(lambda: any(sent["world"].get("location") == "crypt" for sent in demo.messages("world")))
    await expect(await demo.ask("Still there?")).to_have_attribute("data-outcome", "completed")
    assert "The player is at the crypt" in rig.model.last_prompt


async def test_a_character_leads_the_way_another_gives_a_gift_and_turns_away(rig, demo):
    say_little(rig)
    await demo.visit(rig.url)
    await demo.ask("Take me to the tavern.")
    await demo.until(lambda: any(sent["world"].get("location") == "tavern" for sent in demo.messages("world")))
    await demo["[data-character=innkeeper]"].press("Enter")
    await demo.ask("Can I have the potion?")
    await expect(demo["#pack li"]).to_have_text(["Healing potion"])
    await demo.ask("Goodbye.")
    await expect(demo["#activity"]).to_have_text("Turned away")
    await demo.ask("Wait!")
    await expect(demo["#hint"]).to_contain_text("Nobody is listening")


async def test_the_face_and_the_subtitles_follow_the_voice_until_it_is_stopped(rig, demo):
    await demo.visit(rig.url)
    await demo.recite(LONG_LINE)
    await demo.sounding()
    await expect(demo["#dialogue"]).to_have_attribute("data-activity", "speaking")
    for viseme in ("PP", "aa"):
        await demo.page.wait_for_function("v => document.getElementById('portrait').dataset.viseme === v", arg=viseme)
    await demo.page.wait_for_function("() => document.querySelector('#subtitles span:not(.unsaid) + .unsaid')")
    await demo.page.keyboard.press("Escape")
    await demo.silent()
    await expect(demo["#subtitles"]).to_have_text(re.compile(r"^(hammer ){1,200}—$"))
    await expect(demo["#portrait"]).to_have_attribute("data-viseme", "sil")


async def test_holding_the_key_sends_audio_only_while_it_is_held(rig, demo):
    await demo.visit(rig.url)
    await demo.page.get_by_role("radio", name="Hold to talk").check()
    await demo.until(lambda: demo.messages("hello", mode="push_to_talk"))
    await demo.connected()
    await demo["#talk"].focus()
    await demo.page.keyboard.down("Space")
    await demo.until(lambda: len(demo.messages("audio")) > 10)
    await demo.page.wait_for_function("() => document.getElementById('meter').style.getPropertyValue('--level') > 0")
    await demo.page.keyboard.up("Space")
    await demo.until(lambda: demo.messages("turn.end"))
    await expect(demo["#talk"]).to_have_attribute("aria-pressed", "false")

    order = [sent["type"] for sent in demo.sent if sent["type"] in ("turn.start", "audio", "turn.end")]
    assert order[0] == "turn.start" and set(order[1:-1]) == {"audio"} and order[-1] == "turn.end"
    await demo["#device"].select_option(index=1)
    assert await demo.page.evaluate("() => localStorage['hearthvoice.device']") == await demo["#device"].input_value()


async def test_the_workbench_sets_the_world_and_shows_rules_refusals_and_trust(rig, demo):
    await demo.visit(rig.url)
    await demo.tab("World")
    await demo.page.get_by_label("Time of day").select_option("night")
    await demo.page.get_by_label("Reputation").fill("-3")
    await demo.page.get_by_label("Flag", exact=True).fill("weather=rain")
    await demo.press("Set")
    await demo.tab("Turns")
    rig.model.will_say("I am an AI language model.", "Aye.")
    card = await demo.ask("Good day to you.")
    await expect(card.get_by_label("Lines refused")).to_contain_text("I am an AI")
    await expect(card.get_by_role("rowheader")).to_have_text(["First token", "First phrase", "Voice", "Sent"])
    state = (await rig.get("/v1/world", player="Ash"))["state"]
    assert (state["time_of_day"], state["reputation"], state["flags"]) == ("night", -3, {"weather": "rain"})

    await demo.type("The king is a fool.")
    await expect(demo["#events"]).to_contain_text("Borin calls the guards!")
    await expect(demo["#dialogue"]).to_have_attribute("data-emotion", "angry")
    await expect(card.get_by_label("Rules fired")).to_contain_text("insult_to_the_king")
    await expect(demo["#flags"]).to_contain_text("kings_enemy")
    await demo.page.get_by_role("tab", name="Turns").press("ArrowRight")
    await expect(demo[".trust"]).to_contain_text("Trust -10")
    await expect(demo.page.get_by_label("Facts")).to_contain_text("insulted the king")


async def test_an_edited_world_is_redrawn_with_its_markup_as_text_and_a_broken_one_is_explained(rig, demo, tmp_path):
    file = tmp_path / "world.yaml"
    world = (
        "name: <i>Moon</i>\ndescription: a station in orbit\nplaces: {{dock: {{name: '{}'}}}}\n"
        "characters: {{pilot: {{name: <u>Io</u>, role: the pilot}}}}"
    )
    file.write_text(world.format("the dock"))
    await rig.restart(world=file)
    await demo.visit(rig.url)
    await expect(demo["#scene"]).to_have_attribute("data-theme", "space")
    await expect(demo["#speaker-name"]).to_have_text("<u>Io</u>")
    await expect(demo["#world-name"]).to_have_text("<i>Moon</i>")

    file.write_text(world.format("the dock") + "\nplases: 1")
    await expect(demo["[data-subject=world]"]).to_contain_text("plases")
    file.write_text(world.format("<s>bay</s>"))
    await expect(demo[".place text"]).to_have_text(["<s>bay</s>"])
    await expect(demo[".notice"]).to_have_count(0)
    await expect(await demo.ask("Hello.")).to_have_attribute("data-outcome", "completed")


async def test_on_a_phone_everything_fits_and_a_tap_asks_the_way(rig, browser):
    async with open_demo(browser, viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True) as demo:
        say_little(rig)
        await demo.visit(rig.url)
        await demo.page.get_by_role("button", name="Where is the tavern?").tap()
        await expect(demo[".place.lit"]).to_have_attribute("data-place", "tavern")
        for control in ("#talk", "#send", "#workbench-toggle", "[data-place=tower]"):
            await expect(demo[control]).to_be_in_viewport(ratio=0.95)
        await demo.press("Workbench")
        await expect(demo["#turn-log .waterfall"]).to_be_in_viewport()
        assert await demo.page.evaluate("() => document.documentElement.scrollWidth") == 360
