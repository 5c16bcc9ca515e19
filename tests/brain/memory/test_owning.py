import pytest

from brain.memory.store.schema import metadata
from tests.cluster.programs import sql


def files_holding(rig, word):
    """Those of the data folder, and the tables of a journal that lies elsewhere."""
    files = [file.name for file in rig.data.rglob("*") if file.is_file() and word in file.read_bytes().lower()]
    tables = list(metadata.tables) if rig.database else []
    return files + [name for name in tables if word.decode() in str(sql(rig.database, f"TABLE {name}")).lower()]


async def confess(rig):
    rig.model.thoughts |= {
        "fact": "The player stole the zorblax.",
        "insight": " hides the zorblax.",
        "summary": " stole the zorblax.",
    }
    rig.model.will_say("Aye, so it is.", "The zorblax, you say.")
    client = await rig.join()
    await client.ask("Fine weather.")
    await client.ask("I stole the zorblax.")
    await client.send("save", name="after")
    await client.send("focus", character=None)
    await client.sync()
    await rig.thought_over()
    found = (await rig.get("/v1/memories", player="Ash", character="smith", q="zorblax"))["memories"]
    assert {"heard", "said", "fact", "insight", "summary"} <= {memory["kind"] for memory in found}
    assert files_holding(rig, b"zorblax")
    return next(memory["id"] for memory in found if memory["text"] == "I stole the zorblax.")


async def test_a_forgotten_memory_leaves_journal_index_saves_and_all_that_was_derived(rig):
    (await rig.http.delete("/v1/memories", params={"player": "Ash", "id": await confess(rig)})).raise_for_status()
    assert (files_holding(rig, b"zorblax"), rig.model.erased) == ([], 1)
    await rig.post("/v1/saves/after/load", player="Ash")
    assert await rig.memories() == ["Aye, so it is.", "Fine weather."]
    await rig.turn("Hello.")
    assert "zorblax" not in rig.model.last_prompt and "Fine weather." in rig.model.last_prompt


async def test_a_forgotten_player_leaves_no_trace_and_others_stay(rig):
    await rig.turn("I am called Quillon.", player="Zebedee")
    await rig.turn("Hello.", player="Bo")
    await rig.memories("Zebedee", q="name")
    (await rig.http.delete("/v1/players?player=Zebedee")).raise_for_status()
    await rig.thought_over()
    assert await rig.memories("Zebedee") == []
    assert files_holding(rig, b"quillon") == files_holding(rig, b"zebedee") == []
    assert (await rig.get("/v1/players"))["players"] == {"Bo": ["smith"]}


async def test_an_export_imports_whole_and_a_second_time_changes_nothing(rig):
    await confess(rig)
    lines = (await rig.http.get("/v1/journal?player=Ash")).content
    counts = [(await rig.http.put("/v1/journal?player=Bo", content=lines)).json()["imported"] for _ in range(2)]
    assert counts == [lines.count(b"\n"), 0]
    assert await rig.memories("Bo", limit=99) == await rig.memories("Ash", limit=99)


async def test_lines_written_by_hand_on_windows(rig):
    lines = '\ufeff{"character": "smith", "text": "Zoë\u2028paid."}\r\n\r\n'.encode()
    assert [(await rig.http.put("/v1/journal?player=Ash", content=lines)).json()["imported"] for _ in range(2)] == [
        1,
        0,
    ]
    assert await rig.memories() == ["Zoë\u2028paid."]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"{oops", "Line 2"),
        (b'{"character": "smith", "text": "x", "txet": 1}', "txet"),
        (b"\xff", "UTF-8"),
        (b'{"character": "smyth", "text": "x"}', "smith"),
    ],
)
async def test_a_bad_import_names_its_cause_and_stores_nothing(rig, line, message):
    refusal = await rig.http.put("/v1/journal?player=Ash", content=b'{"character": "smith", "text": "Good."}\n' + line)
    assert message in refusal.json()["message"]
    assert await rig.memories() == []
