import asyncio

import pytest


def decisions(client):
    return [(message["action"], message["target"]) for message in client.all("decision")]


async def test_a_tag_is_pushed_as_it_parses(rig):
    rig.model.will_say(["Climb the hill, friend. [poi", "nt tow", "er]", asyncio.Event()])
    client = await rig.join()
    await client.send("text", text="Zounds.")
    decision = await client.expect("decision")
    assert (decision["action"], decision["target"]) == ("point", "tower")
    assert decision["at_ms"] in [chunk["start_ms"] for chunk in client.all("reply.text")]
    assert rig.model.running == 1


@pytest.mark.parametrize(
    "reply",
    [
        "Yonder. [point castle]",
        "[give_quest slay_the_dragon] Go.",
        "[fly tavern] Go.",
        "Have a look. [open_shop]",
        "Ten coins.\nPlayer: Deal! [point tavern]",
        "<think>[open_shop]</think>No.",
    ],
)
async def test_what_does_not_exist_or_comes_too_late_is_not_sent(rig, reply):
    rig.model.will_say(reply)
    client = await rig.join()
    assert (await client.ask("Zounds."))["reason"] == "completed"
    assert decisions(client) == []


async def test_the_games_places_override_the_worlds(rig):
    rig.model.will_say("There. [point tavern]", "There. [point old_mill]")
    client = await rig.join(world={"places": [{"id": "old_mill", "name": "Gull Mill"}]})
    await client.ask("Zounds.")
    assert "Gull Mill" in rig.model.last_prompt
    await client.ask("Zounds.")
    assert decisions(client) == [("point", "old_mill")]


async def test_a_character_does_only_what_it_may(rig):
    client = await rig.join(character="guard")
    await client.ask("Show me your wares.")
    assert decisions(client) == []


async def test_what_changes_the_game_comes_before_its_words_and_only_once(rig):
    client = await rig.join()
    await client.ask("Do you have any work for me?")
    assert client.order("decision", "reply.text")[0] == "decision"
    assert "iron ore" in rig.model.prompts[-1].messages[-1].content
    await client.ask("Do you have any work for me?")
    assert decisions(client) == [("give_quest", "stolen_ore")]


async def test_a_reply_abandoned_after_600_ms_fires_nothing(rig):
    rig.model.will_say("Look all you like.", "Another day, then.")
    client = await rig.join()
    await client.speak("Show me your wares.")
    await client.be_quiet(600)
    await client.expect("reply.started")
    await rig.voices.until(lambda: rig.voices.spoken)
    await client.sync()
    assert client.all("reply.text", "decision") == []

    await client.speak("No, don't show me your wares.")
    await client.be_quiet(800)
    assert (await client.hear_out())["text"] == "Another day, then."
    assert decisions(client) == []


async def test_a_decision_leaves_at_700_ms_of_silence(rig):
    client = await rig.join()
    await client.speak("Show me your wares.")
    await client.be_quiet(600)
    await client.expect("reply.started")
    await client.be_quiet(160)
    decision = await client.expect("decision")
    assert decision["args"]["items"][0] == {"id": "iron_sword", "name": "iron sword", "price": 100}


async def test_a_dropped_socket_loses_no_talk_and_repeats_no_action(rig):
    rig.model.will_say(["Bandits took my ore.", " ", asyncio.Event()], "On the north road.")
    first = await rig.join()
    await first.send("text", text="Do you have any work for me?")
    sent = await first.expect("decision")
    await first.expect("voice")
    rig.now_ms += 500
    first.socket.transport.abort()
    await rig.model.until(lambda: not rig.model.running)

    second = await rig.join()
    again = await second.expect("decision")
    assert (again["id"], again["target"]) == (sent["id"], "stolen_ore")
    await second.send("decision.result", id=sent["id"], ok=True)
    await second.sync()
    assert second.voice_bytes == {}
    await second.ask("Carry on. Do you have any work for me?")
    assert "Bandits took" in rig.model.last_prompt and "took my ore" not in rig.model.last_prompt
    assert "You gave the quest" in rig.model.last_prompt
    assert len(second.all("decision")) == 1

    third = await rig.join()
    await third.sync()
    assert third.all("decision") == []


async def test_a_gesture_is_never_sent_again(rig):
    first = await rig.join()
    await first.ask("Where is the tavern?")
    second = await rig.join()
    await second.sync()
    assert (decisions(first), decisions(second)) == ([("point", "tavern")], [])


async def test_a_quest_that_the_game_refuses_can_be_given_again(rig):
    client = await rig.join()
    await client.ask("Do you have any work for me?")
    await client.send("decision.result", id=client.all("decision")[0]["id"], ok=False, detail="the log is full")
    await client.ask("Do you have any work for me?")
    assert "the log is full" in rig.model.last_prompt
    assert decisions(client) == [("give_quest", "stolen_ore")] * 2


async def test_a_held_decision_does_not_leave_if_the_same_was_decided_meanwhile(rig):
    client = await rig.join()
    await client.send("pause")
    await client.send("text", text="Do you have any work for me?")
    await rig.model.until(lambda: rig.model.prompts)
    assert len((await rig.turn("Do you have any work for me?"))["decisions"]) == 1
    await client.send("resume")
    await client.expect("error", code="overtaken")
    await client.expect("reply.ended", reason="failed")
    assert client.all("decision") == []
