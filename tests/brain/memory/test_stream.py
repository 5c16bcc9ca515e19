import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import SecretStr

from brain.errors import SetupError
from brain.llm.base import estimate_tokens
from brain.memory.entry import Entry
from brain.memory.store.archive import Archive
from brain.memory.store.journal import Overtaken
from brain.memory.store.schema import metadata, players
from brain.memory.store.timeline import FOR_EVER
from brain.world.state import WorldState
from tests.fakes import WordEmbedder


async def give(rig, *texts, player="Ash", character="smith", **fields):
    memories = [{"text": text, **fields} for text in texts]
    return (await rig.post("/v1/memories", player=player, character=character, memories=memories))["ids"]


async def test_a_turn_is_stored_by_the_games_clock_and_survives_a_restart(rig):
    client = await rig.join(world={"time": "1250-03-01T09:00:00"})
    await client.ask("Where is the tavern?")
    await rig.restart()
    found = (await rig.get("/v1/memories", player="Ash", character="smith"))["memories"]
    assert [(m["kind"], m["time"][:13]) for m in found] == [
        (kind, "1250-03-01T09") for kind in ("said", "did", "heard")
    ]
    await rig.turn("Thanks.")
    assert "Where is the tavern?" in rig.model.last_prompt


async def test_a_secret_told_to_one_guard_stays_with_him(rig):
    await rig.turn("My password is swordfish.", character="guard#1")
    await rig.thought_over()
    for player, character, knows in [("Ash", "guard#2", False), ("Bo", "guard#1", False), ("Ash", "guard#1", True)]:
        await rig.turn("What is my password?", player, character)
        assert ("swordfish" in rig.model.last_prompt) is knows


async def test_any_id_or_query_is_just_text(rig):
    players = ['Bo "Red" Finn?', "AUX", "Ash/Ember", "'; DROP TABLE entries; --", "铁匠 Zoë", "a\0b", "a\x010b", "aux"]
    for number, player in enumerate(players):
        await give(rig, f"token {number} {player}", player=player, character="guard#../'x")
    await rig.restart()
    for number, player in enumerate(players):
        assert await rig.memories(player, "guard#../'x", q='token" OR 1=1 \0 (') == [f"token {number} {player}"]


async def test_an_event_reaches_its_witnesses_and_is_told_once(rig):
    client = await rig.join(world={"characters": {"guard#1": {"distance": 3}, "innkeeper": {"distance": 50}}})
    await client.send("observe", text="The player put out a fire.")
    await client.send("observe", text="The player stole a spoon.", witnesses=["innkeeper"])
    await client.ask("Hello.")
    await client.ask("Hello again.")
    assert rig.model.last_prompt.count("put out a fire") == 1
    assert await rig.memories(character="guard#1") == ["The player put out a fire."]
    assert await rig.memories(character="innkeeper") == ["The player stole a spoon."]


async def test_recall_starts_on_the_partial_transcript(rig):
    await give(rig, "The miller buried silver beneath the willow.")
    client = await rig.join()
    await client.speak("The miller buried silver beneath some", ms=1000)
    await rig.model.until(lambda: "willow" in rig.model.read[-1].messages[-1].content)


@pytest.mark.parametrize(("speed", "most", "fewest"), [(30, 128, 60), (2000, 320, 129)])
async def test_a_turn_adds_only_what_fits_its_budget_and_says_what_that_was(rig, speed, most, fewest):
    rig.model.read_tokens_per_s = speed
    await give(rig, *(f"The player buried treasure chest number {n} near the willow." for n in range(40)))
    client = await rig.join(explain=True)
    assert (await client.ask("Fine weather."))["memories"] == []
    shown = (await client.ask("Where did I bury treasure near the willow?"))["memories"]
    assert fewest <= sum(estimate_tokens(memory["text"]) for memory in shown) <= most
    assert all(memory["text"] in rig.model.last_prompt for memory in shown)


async def test_asked_what_it_was_never_told_the_character_is_told_to_say_so(rig):
    rig.model.continues_messages = False
    await rig.turn("What is my brother called?")
    assert "never told" in rig.model.prompts[-1].messages[-1].content
    await rig.turn("My sister is called Wren.")
    rig.model.will_say("Wren.", "Wren.")
    assert (await rig.turn("What is my brother called?"))["text"] == "I don't recall you telling me that."
    rig.model.will_say("Wren.")
    assert (await rig.turn("What is my sister called?"))["text"] == "Wren."
    await rig.turn("Where can I sell my horse?")
    assert "never told" not in rig.model.prompts[-1].messages[-1].content


async def test_a_model_that_can_be_led_is_led_into_admitting_it(rig):
    rig.model.will_say(" about a brother, but I believe he is called Rufus.")
    assert (await rig.turn("What is my brother called?"))["text"] == "I don't recall you telling me about a brother."


@pytest.mark.parametrize("mishap", ["lost", "damaged", "damaged in use", "another embedder"])
async def test_the_index_is_rebuilt_from_the_journal(rig, mishap):
    await give(rig, "The well is dry.", "Wolves took a lamb.")
    if mishap != "damaged in use":
        await rig.stop()
    if mishap == "lost":
        shutil.rmtree(rig.data / "index")
    elif mishap == "another embedder":
        rig.embedder = WordEmbedder("other", size=64)
    else:
        for file in (rig.data / "index").glob("*.lance/**/*.*"):
            file.write_bytes(b"")
    if mishap != "damaged in use":
        await rig.start()
    assert (await rig.memories(q="wolves"))[0] == "Wolves took a lamb."


def test_a_write_from_an_older_epoch_is_refused(tmp_path, database):
    with Archive(tmp_path) as archive:
        journal = archive.journal(database and SecretStr(database))
        standing = journal.open_player("Ash")
        journal.connect(standing.head)
        with pytest.raises(Overtaken):
            journal.append(standing, [Entry("smith", "given", "Late.", WorldState().now())], {})


async def test_numbers_may_pass_32_bits(rig):
    with rig.brain.services.journal.database.writing() as db:
        past = dict.fromkeys(("id", "epoch", "next_seq", "revision", "connected"), 2**40)
        db.execute(players.insert().values(name="Ash", timeline=[(1, FOR_EVER)], world={}, **past))
    await (await rig.join()).ask("Wolves took a lamb.")
    await rig.post("/v1/saves/slot", player="Ash")
    await rig.post("/v1/saves/slot/load", player="Ash")
    assert (await rig.memories(q="wolves"))[0] == "Wolves took a lamb."


async def test_the_newest_memories_are_found_behind_a_long_abandoned_branch(rig):
    await give(rig, "One.", "Two.", "Three.")
    await rig.post("/v1/saves/slot", player="Ash")
    await give(rig, *["Abandoned."] * 40)
    await rig.post("/v1/saves/slot/load", player="Ash")
    await give(rig, "Four.")
    assert await rig.memories(limit=3) == ["Four.", "Three.", "Two."]


def test_the_migrations_make_todays_schema_and_a_newer_format_is_refused(tmp_path, database):
    url = database and SecretStr(database)
    with Archive(tmp_path) as archive, archive.journal(url).database.writing() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "format_version"})
        assert compare_metadata(context, metadata) == []
        connection.exec_driver_sql("UPDATE format_version SET version_num = '99'")
    with Archive(tmp_path) as archive, pytest.raises(SetupError, match="newer Hearthvoice"):
        archive.journal(url)


def test_two_gateways_cannot_share_a_folder(tmp_path):
    with Archive(tmp_path), pytest.raises(SetupError, match="--data"), Archive(tmp_path):
        pass
