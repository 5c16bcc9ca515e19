"""`hearthvoice memory import` of the prototype's folder."""

import argparse
import asyncio
import json
from datetime import UTC, datetime

import pytest

from brain.errors import SetupError
from gateway.cli import memory

EVENTS = [
    {"time": "2025-03-01T10:00:00.123456", "event": "Player said: 'My horse is called Zoë, and she's grey.'"},
    {"time": "2025-03-01T10:00:09", "event": "I replied: 'A fine name, 'tis.'"},
    {"time": "2025-03-01T10:01:00", "event": "Player said: ''"},
    {"time": "2025-03-01T10:02:00", "event": "[REFLECTION] Insights:\n\n1. The player rides.\n* **Kind** to beasts."},
    {"time": "2025-03-01T10:03:00", "event": "A cart overturned."},
]
VILLAGER = {"player": "prototype", "character": "villager#villager_01"}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "memories").mkdir()
    write(folder / "villager_01.json", {"interaction_count": 2, "memories": EVENTS})
    (folder / "villager_01_plan.txt").write_bytes(b"\xef\xbb\xbf- Ask about the horse\r\n- Offer oats\r\n")
    write(folder / "smith.json", EVENTS[:1])
    return folder


def write(file, document):
    file.write_text(json.dumps(document, ensure_ascii=False), encoding="utf-8")


@pytest.fixture
def run(rig, capsys):
    async def run(*words):
        memory.add_arguments(parser := argparse.ArgumentParser())
        arguments = parser.parse_args(["import", *map(str, words), "--data", str(rig.data)])
        await asyncio.to_thread(arguments.run, arguments)
        return capsys.readouterr()

    return run


async def test_both_layouts_become_memories_insights_and_a_plan(rig, run, folder):
    assert "Imported 7 new entries for the player 'prototype'" in (await run(folder)).out
    found = (await rig.get("/v1/memories", **VILLAGER))["memories"][::-1]
    assert [(one["kind"], one["text"]) for one in found] == [
        ("heard", "My horse is called Zoë, and she's grey."),
        ("said", "A fine name, 'tis."),
        ("insight", "The player rides."),
        ("insight", "Kind to beasts."),
        ("given", "A cart overturned."),
    ]
    assert datetime.fromisoformat(found[1]["time"]) == datetime(2025, 3, 1, 10, 0, 9).astimezone(UTC)
    assert (await rig.get("/v1/mind", **VILLAGER))["plan"] == ["Ask about the horse", "Offer oats"]
    assert await rig.memories("prototype", "smith") == [found[0]["text"]]


async def test_the_old_npc_id_reaches_what_was_imported(rig, run, folder):
    await run(folder)
    await rig.get("/npc", text="What is my horse called?", npc_id="villager_01")
    assert "called Zoë" in rig.model.last_prompt and "Offer oats" in rig.model.last_prompt


async def test_twice_changes_nothing_and_a_folder_played_on_adds_what_is_new(rig, run, folder):
    await run(folder, "--player", "Ash")
    await rig.thought_over()
    before = (await rig.http.get("/v1/journal?player=Ash")).content
    assert "Imported 0 " in (await run(folder, "--player", "Ash")).out
    assert (await rig.http.get("/v1/journal?player=Ash")).content == before
    write(folder / "villager_01.json", [*EVENTS[1:], EVENTS[0] | {"time": "2025-03-02T08:00:00"}])
    assert "Imported 1 " in (await run(folder, "--player", "Ash")).out


@pytest.mark.parametrize(
    "event", ["Player said: ‘I am Zoë.’", "Player\xa0said:\xa0'I am\xa0Zoë.'", "Player said: 'I am Zoe\u0308.'\0"]
)
async def test_words_that_an_editor_has_touched_are_still_the_players(rig, run, folder, event):
    write(folder / "smith.json", [{"event": event}])
    await run(folder)
    (found,) = (await rig.get("/v1/memories", player="prototype", character="smith"))["memories"]
    assert (found["kind"], found["text"]) == ("heard", "I am Zoë.")


async def test_forgetting_a_line_forgets_what_was_drawn_from_it(rig, run, folder):
    await run(folder)
    heard = (await rig.get("/v1/memories", **VILLAGER))["memories"][-1]
    await rig.http.delete("/v1/memories", params={"player": "prototype", "id": heard["id"]})
    assert await rig.memories(**VILLAGER) == ["A cart overturned."]
    assert (await rig.get("/v1/mind", **VILLAGER))["plan"] == []


async def test_what_a_prompt_cannot_hold_of_a_plan_is_kept_as_memories(rig, run, folder):
    (folder / "villager_01_plan.txt").write_text(f"- Offer oats\n- Talk{' and talk' * 40}")
    await run(folder)
    assert (await rig.get("/v1/mind", **VILLAGER))["plan"] == ["Offer oats"]
    assert (await rig.memories(**VILLAGER))[0].startswith("You intend to: Talk and talk")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'[{"time": "2025', r"not JSON \(line 1"),
        (b'{"interaction_count": 3}', "neither a list"),
        (b'[{"event": "Hi"}, {"time": "2025-03-01T10:00:00"}]', "memory 2: `event`: Field required"),
        (b'[{"time": "01/02/2025", "event": "Hi"}]', "memory 1: `time`.*01/02/2025"),
        (b'["Hi"]', "memory 1: it is not an object"),
        ("[]".encode("utf-16"), "not UTF-8"),
    ],
)
async def test_one_bad_file_is_named_and_nothing_is_imported(rig, run, folder, content, cause):
    (folder / "zed.json").write_bytes(content)
    with pytest.raises(SetupError, match=f"zed.json.*{cause}.*Nothing was imported"):
        await run(folder)
    assert await rig.memories(**VILLAGER) == []


async def test_other_files_are_named_and_left_out(run, folder):
    (folder / "._smith.json").write_bytes(b"\0\xff")
    out, err = await run(folder)
    assert "Imported 7 " in out and "Left out '._smith.json'" in err


async def test_the_wrong_path_is_told_the_right_one(run, folder):
    with pytest.raises(SetupError, match="memories folder"):
        await run(folder.parent)
    with pytest.raises(SetupError, match="give their folder"):
        await run(folder / "smith.json")
