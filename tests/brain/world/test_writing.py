import sys
from pathlib import Path

import jsonschema
import orjson
import pytest
import yaml

from brain.world.loader import SAMPLE_WORLD, load_world, world_files
from gateway.cli import main
from gateway.scenes.model import load_scenes
from gateway.scenes.playing import play

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def hearthvoice(monkeypatch, capsys, tmp_path):
    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["hearthvoice", *map(str, arguments)])
        try:
            main()
        except SystemExit as stop:
            return False, str(stop.code)
        return True, capsys.readouterr().out

    return run


def test_a_new_world_is_sound_and_is_never_overwritten(hearthvoice, tmp_path):
    assert hearthvoice("init")[0]
    assert hearthvoice("check", "world") == (True, "Saltmarsh is sound. Characters: 1. Scenes: 3.\n")
    (tmp_path / "world/scenes/fisher.yaml").write_text("scenes:\n  a:\n    character: fishr\n    turns: [{player: Hi}]")
    assert "not empty" in hearthvoice("init")[1]
    passed, message = hearthvoice("check", "world")
    assert not passed and "fisher.yaml:3" in message and "Did you mean fisher?" in message


@pytest.mark.parametrize("folder", [SAMPLE_WORLD, SAMPLE_WORLD.with_name("template"), *EXAMPLES.iterdir()])
def test_the_schemas_accept_our_own_files_and_refuse_a_misspelt_key(hearthvoice, folder):
    for kind, files in (("world", world_files(folder)), ("scenes", (folder / "scenes").iterdir())):
        validator = jsonschema.Draft202012Validator(orjson.loads(hearthvoice("schema", kind)[1]))
        for file in files:
            validator.validate(yaml.safe_load(file.read_text(encoding="utf-8")))
        assert not validator.is_valid({"charcters": {}})


async def test_an_edit_loads_without_a_restart_and_a_broken_one_keeps_the_last_good_world(rig, edit):
    await edit()
    client = await rig.join()
    await client.ask("Hello there.")
    await edit("places: {mill: {name: Gullwick Mill}}", {"gruff, honest": "merry, honest"})
    broken = await edit("places: {mill: {nmae: the mill}}")
    assert "extra.yaml:1" in broken["problem"] and "Gullwick Mill" in rig.transcriber.expected
    await client.ask("Where is Gullwick Mill?")
    assert "You are merry" in rig.model.last_prompt and "Hello there." in rig.model.last_prompt
    assert client.all("decision")[0]["target"] == "mill"
    assert (await edit())["problem"] is None


async def test_a_character_that_an_edit_removes_drops_its_turns(rig, edit):
    await edit("characters: {miller: {name: Odo}}")
    client = await rig.join(character="miller")
    await edit()
    await client.send("text", text="Hello there.")
    assert (await client.expect("turn.dropped"))["reason"] == "no_focus"


async def test_clients_are_shown_no_secret_and_no_floor(rig):
    shown = str(await rig.get("/v1/world"))
    assert "Borin" in shown and "stone of the well" not in shown and "80" not in shown


async def test_a_scene_reports_each_expectation_that_fails(rig, tmp_path):
    (file := tmp_path / "scene.yaml").write_text("""
scenes:
  sale:
    character: smith
    state: {money: 100}
    never_says: cheap
    turns:
      - player: I'll pay 90 coppers for the sword.
        decisions: {action: trade, args: {price: 90}}
        says: [ninety | 95]
        then: money is 10
      - {player: Hello there., decisions: follow, says: hello, rules: talk_of_bandits, emotion: sad, then: money is 11}
""")
    scene = load_scenes(file, load_world(SAMPLE_WORLD))["sale"]
    rig.model.will_say("Done, for 90.", "That was cheap.")
    lines, passed = await play(rig.brain, scene)
    failures = [line for line in lines if "FAILED" in line]
    assert not passed and len(failures) == 6 and lines[-6:] == failures


async def test_a_scene_turns_to_another_character_observes_and_asks_what_a_reply_rests_on(rig, tmp_path):
    (file := tmp_path / "scene.yaml").write_text("""
scenes:
  fox:
    character: smith
    turns:
      - {observe: A fox stole the hen., witnesses: guard}
      - {player: Good day., knows: false}
      - {character: guard, player: Good day., sources: lore}
""")
    lines, passed = await play(rig.brain, load_scenes(file, load_world(SAMPLE_WORLD))["fox"])
    assert ["A fox stole" in str(prompt.messages) for prompt in rig.model.prompts] == [False, True]
    failures = [line.partition("it should ")[2] for line in lines if "FAILED" in line]
    assert not passed and failures == ["admit that it does not know", "rest on lore"]
