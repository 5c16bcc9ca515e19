"""Every release must open what release 0.1 wrote.

NEVER regenerate or edit the files in `format_1/`: they stand for players' stores, which cannot be made again. If a
test here fails, mend the code or add a migration. A new format gets a folder of its own beside this one.
"""

import shutil
from pathlib import Path

import orjson
import pytest

from tests.cluster.programs import sql

KEPT = Path(__file__).with_name("format_1")
PLAYER = "Zoë 铁匠"
KINDS = "heard said did witnessed given fact insight summary turn prefix plan card progress".split()
EXPORT = [orjson.loads(line) for line in (KEPT / "export.jsonl").read_bytes().splitlines()]
BRANCH = orjson.loads((KEPT / "branch.save.json").read_bytes())


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request, tmp_path):
    """Puts the kept store where the gateway is about to look."""
    if request.param == "sqlite":
        (tmp_path / "data").mkdir()
        shutil.copyfile(KEPT / "journal.sqlite", tmp_path / "data/journal.sqlite")
        return None
    url = request.getfixturevalue("postgres_url")
    sql(url, (KEPT / "journal.sql").read_text(encoding="utf-8"))
    return url


async def assert_holds(rig, player, entries):
    """Later releases may add fields, and think further."""
    lines = (await rig.http.get("/v1/journal", params={"player": player})).content.splitlines()
    found = [orjson.loads(line) for line in lines][: len(entries)]
    assert [{name: now.get(name) for name in then} for now, then in zip(found, entries, strict=True)] == entries


async def test_the_store_opens_whole(rig):
    assert {entry["kind"] for entry in EXPORT} == set(KINDS)
    assert (await rig.get("/v1/players"))["players"] == {PLAYER: ["guard#2", "smith"], "Bo": ["innkeeper"]}
    await assert_holds(rig, PLAYER, EXPORT)
    assert (await rig.memories(PLAYER, q="серебро"))[0] == "Мельник зарыл серебро под ивой."
    assert "The road north is flooded." not in await rig.memories(PLAYER, q="road flooded")
    mind = await rig.get("/v1/mind", player=PLAYER, character="smith")
    assert (mind["card"]["trust"], mind["plan"]) == (4, ["warn of wolves", "offer a dagger"])
    assert {"The fair is on.", "The player lives in Ashby."} <= {fact["text"] for fact in mind["facts"]}

    client = await rig.join(PLAYER)
    sale = await client.expect("decision", action="trade")
    await client.send("decision.result", id=sale["id"], ok=True)
    assert (await client.ask("Hello."))["reason"] == "completed"
    world = (await rig.get("/v1/world", player=PLAYER))["state"]
    assert (world["money"], world["inventory"], world["flags"]) == (110, {"iron_sword": 1}, {"fête": True})

    assert [save["name"] for save in (await rig.get("/v1/saves", player=PLAYER))["saves"]] == ["存档 1", "branch"]
    await rig.post("/v1/saves/branch/load", player=PLAYER)
    await assert_holds(rig, PLAYER, BRANCH["entries"])
    assert (await rig.get("/v1/world", player=PLAYER))["state"]["money"] == 5


async def test_the_export_and_the_save_file_are_read_whole(rig):
    (await rig.http.put("/v1/journal?player=Ash", content=(KEPT / "export.jsonl").read_bytes())).raise_for_status()
    await assert_holds(rig, "Ash", EXPORT)

    (await rig.http.put("/v1/saves/old?player=Cy", content=(KEPT / "branch.save.json").read_bytes())).raise_for_status()
    await rig.post("/v1/saves/old/load", player="Cy")
    await assert_holds(rig, "Cy", BRANCH["entries"])
    assert (await rig.get("/v1/world", player="Cy"))["state"]["money"] == 5
