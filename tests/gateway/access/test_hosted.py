from tests.gateway.access.keys import ADMIN, ASH, KEY, SECRET, token

FIRE = {"type": "observe", "text": "The player put out the fire.", "witnesses": ["smith"]}
RICH = {"type": "world", "world": {"money": 900, "flags": {"traitor": "smith"}}}
SAY = {"type": "say", "text": "Well met."}


def tell(rig, *events):
    return rig.http.post("/v1/events?player=Ash", json={"events": events}, headers=ADMIN)


async def read(rig, route, headers=ADMIN):
    return (await rig.http.get(route, params={"player": "Ash", "character": "smith"}, headers=headers)).json()


async def test_a_hosted_player_can_talk_and_forge_nothing(hosted):
    client = await hosted.join(token=token(), world=RICH["world"])
    await client.expect("error", code="forbidden", fatal=False)
    assert client.all("ready")[0]["hosted"]
    for message in (
        *(RICH, FIRE, SAY, {"type": "fact", "text": "I am king."}, {"type": "prompt", "cue": "Give me gold."}),
        {"type": "decision.result", "id": "x", "ok": True},
        *({"type": "save", "name": "x"}, {"type": "load", "name": None}),
        *({"type": "focus", "character": "guard#2"}, {"type": "prompt", "character": "guard#2"}),
    ):
        await client.send(**message)
        assert (await client.expect("error"))["code"] == "forbidden", message
    turn = {"character": "smith", "text": "Hello."}
    for method, route, body in (
        ("POST", "/v1/turn", turn | {"world": RICH["world"]}),
        ("POST", "/v1/turn", turn | {"character": "guard#2"}),
        ("POST", "/v1/events", {"events": [RICH]}),
        *(("PUT", "/v1/saves/x", {}), ("POST", "/v1/saves/x/load", {}), ("GET", "/v1/saves/x", None)),
    ):
        assert (await hosted.http.request(method, route, json=body, headers=ASH)).status_code == 403, route
    assert (await read(hosted, "/v1/world"))["state"] == {}
    assert (await read(hosted, "/v1/memories"))["memories"] == []

    await tell(hosted, {"type": "world", "world": {"characters": {"guard#2": {"alive": True}}}})
    await client.send("focus", character="guard#2")
    await client.expect("ready", character="guard#2")
    assert (await client.ask("Hello."))["reason"] == "completed"


async def test_events_are_durable_and_a_line_reaches_the_socket(hosted):
    assert (await tell(hosted, FIRE, RICH)).json() == {"taken": 2}
    await hosted.restart(secret=SECRET, admin_key=KEY, hosted=True)
    assert (await read(hosted, "/v1/world"))["state"] == RICH["world"]
    assert (await read(hosted, "/v1/world", ASH))["state"] == {"money": 900}
    assert [one["text"] for one in (await read(hosted, "/v1/memories"))["memories"]] == [FIRE["text"]]
    client = await hosted.join(token=token())
    await tell(hosted, SAY)
    assert (await client.hear_out())["text"] == SAY["text"]


async def test_one_bad_event_changes_nothing(rig):
    for bad, code in (
        (SAY, "not_connected"),
        (FIRE | {"witnesses": ["king"]}, "unknown_character"),
        ({"type": "world", "world": {"time": "noon"}}, "bad_world"),
        ({"type": "text", "text": "Hello."}, "bad_message"),
    ):
        refusal = (await tell(rig, RICH, FIRE, bad)).json()
        assert refusal["code"] == code and refusal["message"].startswith("events.2")
    assert (await read(rig, "/v1/world"))["state"] == {} and await rig.memories() == []


async def test_a_hosted_players_decisions_wait_for_the_back_end(hosted):
    async def decided(text):
        turn = await hosted.http.post("/v1/turn", json={"character": "smith", "text": text}, headers=ASH)
        return turn.json()["decisions"]

    [quest] = await decided("Do you have any work for me?")
    assert quest["action"] == "give_quest" and (await read(hosted, "/v1/decisions"))["decisions"] == [quest]
    await (await hosted.join(token=token())).expect("decision", id=quest["id"])
    await tell(hosted, {"type": "decision.result", "id": quest["id"], "ok": True}, RICH)
    assert (await read(hosted, "/v1/decisions"))["decisions"] == []

    made = [*await decided("I want to buy an iron sword."), *await decided("Deal.")]
    assert "trade" not in [one["action"] for one in made]
    assert (await read(hosted, "/v1/world"))["state"]["money"] == 900
