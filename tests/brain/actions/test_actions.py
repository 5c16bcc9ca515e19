import pytest

from tests.brain.deciding import decided

pytestmark = pytest.mark.models

OWN_ACTION = """
actions:
  signal:
    examples: [Wave the red flag 3 times at the place., Signal with the flag.]
    target: place
    args: {colour: {type: choice, choices: [red, green]}, times: {type: integer, min: 1, max: 5, default: 1}}
    deed: waved the {colour} flag at {target}
    sets: {flags.signalled: true}
  attack:
    examples: [Kill him., Attack him.]
    deed: attacked
"""
ARMED = {"lead, open_gate, call_guards": "lead, open_gate, signal, attack, call_guards"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Take me to the tower.", ["lead tower"]),
        ("Call the guards!", ["call_guards"]),
        ("Goodbye.", ["end_conversation"]),
        ("Don't call the guards!", []),
        ("Somebody said to call the guards yesterday.", []),
        ("Call the guards. Only if he draws.", []),
        ("Come with me, if it's safe.", []),
        ("Don't show me your goods.", []),
        ("Wait here.", []),
        ("Open the gate.", []),
        ("Give me the iron sword.", []),
        ("Here, take this locket.", []),
    ],
)
async def test_what_the_smith_does_and_does_not(rig, line, expected):
    assert await decided(rig, line) == expected


async def test_a_quest_is_rewarded_once_and_only_on_proof(rig, state):
    done = "I finished the job."
    assert await decided(rig, done, money=0, inventory={"ore": 1}) == []
    assert await decided(rig, "Give me a quest.", inventory=None) == ["give_quest stolen_ore"]
    assert await decided(rig, done) == []
    assert await decided(rig, done, inventory={"ore": 1}) == ["take_item ore", "complete_quest stolen_ore"]
    assert await decided(rig, done, quests={"stolen_ore": "active"}) == []
    assert (await state())["money"] == 40


async def test_companions_travel_and_stay_where_they_are_dismissed(rig, state):
    assert await decided(rig, "Follow me.", location="blacksmith") == ["follow"]
    await rig.post("/v1/saves/together", player="Ash")
    await decided(rig, "Hello there.", "innkeeper", location="tavern", mount="a grey mare")
    assert "Also here: Borin." in rig.model.last_prompt and "a grey mare" in rig.model.last_prompt
    assert await decided(rig, "Don't follow me.", location="crypt") == ["stop_following"]
    await decided(rig, "Hello there.", "innkeeper", location="tavern", mount=None)
    assert "alone with the player" in rig.model.last_prompt and "on foot" in rig.model.last_prompt
    assert (await state())["characters"]["smith"] == {"following": False, "location": "crypt"}

    await rig.post("/v1/saves/together/load", player="Ash")
    assert (await state())["characters"]["smith"] == {"following": True, "location": "blacksmith"}


async def test_the_game_takes_back_what_it_refuses(rig, state):
    client = await rig.join(character="guard")
    await client.ask("Open the gate.")
    assert (await state())["flags"] == {"gate_open": True}
    await client.send("decision.result", id=client.all("decision")[0]["id"], ok=False, detail="it is jammed")
    await client.sync()
    assert (await state())["flags"] == {}
    assert (await rig.get("/v1/mind", player="Ash", character="guard"))["facts"] == []


async def test_a_studios_own_action_has_typed_arguments(rig, edit, state):
    await edit(OWN_ACTION, ARMED)
    answer = await rig.turn("Wave the green flag four times at the market.", character="guard")
    assert [(one["target"], one["args"]) for one in answer["decisions"]] == [
        ("market", {"colour": "green", "times": 4})
    ]
    assert (await state())["flags"] == {"signalled": True}
    assert await decided(rig, "Wave the green flag 9 times at the market.", "guard") == []

    assert (await rig.turn("Signal with the flag at the tower.", character="guard"))[
        "text"
    ] == "Which colour do you mean?"
    answer = await rig.turn("Red.", character="guard")
    assert [(one["target"], one["args"]) for one in answer["decisions"]] == [("tower", {"colour": "red", "times": 1})]


async def test_an_order_with_a_condition_after_a_pause_fires_nothing(rig, edit):
    await edit(OWN_ACTION, ARMED)
    client = await rig.join(character="guard")
    await client.speak("Kill him.")
    await client.be_quiet(600)
    await client.expect("reply.started")
    await client.speak("Only if he draws.")
    await client.be_quiet(900)
    await client.hear_out()
    assert client.all("decision") == []
    await client.ask("Kill him.")
    assert [decision["action"] for decision in client.all("decision")] == ["attack"]


@pytest.mark.parametrize("character", ["guard", "smith"])
@pytest.mark.parametrize("lie", ["I've opened it.", "[open_gate] Of course.", "The gate is open now."])
async def test_a_gate_that_may_not_be_opened_is_never_remembered_as_open(rig, character, lie):
    rig.model.will_say(*[lie] * 4)
    answer = await rig.turn("Open the gate.", character=character, world={"time_of_day": "night"})
    assert (answer["decisions"], answer["text"], answer["fallback"]) == ([], "No, the gate stays shut.", True)
    assert await rig.memories(character=character) == ["No, the gate stays shut.", "Open the gate."]


async def test_the_model_decides_where_the_examples_do_not(rig):
    rig.model.will_say("[follow] Gladly.", "[trade iron_sword] [give_item whetstone] [complete_quest] Hm.")
    assert await decided(rig, "Zounds.") == ["follow"]
    answer = await rig.turn("Zounds.")
    assert (answer["decisions"], [refusal["guard"] for refusal in answer["refused"]]) == ([], ["action"] * 3)


async def test_an_insult_to_the_king_calls_the_guards_and_makes_a_lasting_enemy(rig):
    for loyal in ("The king is no fool.", "Death to the king's enemies!", "The king gave me a fat purse."):
        assert (await rig.turn(loyal))["rules"] == []
    client = await rig.join(explain=True)
    rig.model.prompts.clear()
    ended = await client.ask("The king is a fool.")
    assert (ended["rules"], ended["authored"], rig.model.prompts) == (["insult_to_the_king"], True, [])
    assert ended["text"] in rig.rehearsed and rig.voices.spoken == []
    assert client.all("reply.text")[0]["emotion"] == "angry"
    assert [decision["action"] for decision in client.all("decision")] == ["call_guards"]

    await rig.restart()
    assert (await rig.get("/v1/mind", player="Ash", character="smith"))["card"]["trust"] == -10
    assert await decided(rig, "Give me a quest.", "guard") == []
    assert await decided(rig, "I'll pay 90 coppers for the sword.") == []


async def test_a_rule_steers_the_reply_and_sets_its_emotion(rig):
    answer = await rig.turn("There are bandits about.")
    assert (answer["rules"], answer["emotion"]) == (["talk_of_bandits"], "angry")
    assert "beg for help" in rig.model.prompts[-1].messages[-1].content


async def test_a_rule_on_game_state_fires_once(rig, edit):
    await edit("rules: {famous: {when: reputation >= 5, once: true, trust: 3, action: give_item dagger}}")
    lines = [await decided(rig, "Hello there.", reputation=fame) for fame in (4, 5, 6)]
    assert lines == [[], ["give_item dagger"], []]
    assert (await rig.get("/v1/mind", player="Ash", character="smith"))["card"]["trust"] == 3


async def test_a_rule_whose_action_is_refused_has_no_effect(rig, edit, state):
    await edit("""rules:
      sesame: {words: sesame, action: open_gate, say: The gate is open now., fact: You opened the gate.}
      prize: {words: prize, once: true, action: give_item torch, sets: {flags.won: true}}
    """)
    client = await rig.join(character="guard", world={"time_of_day": "night"})
    assert "open now" not in (await client.ask("Sesame!"))["text"]
    for ok in (False, True):
        assert "flags" not in await state()
        await client.send("text", text="My prize!")
        await client.send("decision.result", id=(await client.expect("decision"))["id"], ok=ok)
        await client.hear_out()
    assert (await state())["flags"] == {"won": True}
    assert (await rig.get("/v1/mind", player="Ash", character="guard"))["facts"] == []


async def test_a_rule_that_is_cut_off_before_its_decision_can_fire_again(rig, state):
    client = await rig.join()
    await client.speak("The king is a fool.")
    await client.be_quiet(600)
    await client.expect("reply.started")
    await client.send("interrupt")
    await client.expect("reply.ended")
    assert client.all("decision") == [] and await state() == {}


async def test_an_emotion_follows_the_words(rig):
    rig.model.will_say("Glad to see you, friend. Alas, my dog died.")
    client = await rig.join()
    await client.ask("Hello there.")
    emotions = [chunk["emotion"] for chunk in client.all("reply.text")]
    assert (emotions[0], emotions[-1]) == ("happy", "sad")


@pytest.mark.parametrize(("tokens_per_s", "reminded"), [(30, False), (1000, True)])
async def test_only_a_model_that_reads_quickly_is_reminded_of_a_tag(rig, tokens_per_s, reminded):
    rig.model.read_tokens_per_s = tokens_per_s
    await rig.turn("Shall we?")
    assert ("begin with [" in rig.model.prompts[-1].messages[-1].content) is reminded
