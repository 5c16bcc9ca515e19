"""Each parser as a function of bytes, which raises if the parser crashes or breaks a promise."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import get_args

import orjson

from brain.errors import RequestError, SetupError
from brain.guards.speech import speech_checks
from brain.guards.stream import Refused, SpeechStream
from brain.language.text import has_speech, mentions
from brain.language.tools import ENGLISH, language_for
from brain.memory.entry import Details
from brain.memory.store import exchange
from brain.speech.parser import ReplyParser
from brain.turn.values import Meaning, Plan
from brain.world.loader import SAMPLE_WORLD, load_world
from brain.world.model import Action, Argument, Character, Item, Lines, Quest, Rule, World
from brain.world.situation import Situation
from brain.world.state import CharacterState, WorldState
from gateway import events, protocol
from gateway.settings import Settings, read_settings
from gateway.speaking.chunker import Chunker

_NOW = datetime(1200, 1, 1, tzinfo=UTC)
_LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")


def _tokens(data):
    """A stream of text, cut at each `~`."""
    return data.decode(errors="ignore").split("~")


def messages(data):
    with suppress(RequestError):
        fields = protocol.decode(data)
        orjson.dumps(protocol.encode(events.Error("any", "A `ref` is echoed.", ref=fields.get("ref"))))
        message = protocol.parse(fields)
        assert message.type == fields["type"]
        if world := getattr(message, "world", None):
            stored = orjson.dumps(WorldState().merged(world).as_json())
            WorldState.model_validate(orjson.loads(stored))


def replies(data):
    def parse(tokens):
        parser = ReplyParser(["Borin", "smith"], ["Marta"], ENGLISH)
        pieces = [piece for token in tokens for piece in parser.feed(token)] + parser.finish()
        return "".join(p for p in pieces if isinstance(p, str)), [p for p in pieces if not isinstance(p, str)]

    spoken, tags = parse(["".join(_tokens(data))])
    assert parse("".join(_tokens(data))) == parse(_tokens(data)) == (spoken, tags)
    assert not set("*()[]{}<>`\n") & set(spoken)


def chunks(data):
    chunker, taken = Chunker(ENGLISH), []
    for token in _tokens(data):
        chunker.feed(token)
        taken += iter(lambda: chunker.take(hurry=len(data) % 2 == 1), None)
    chunker.finish()
    taken += iter(chunker.take, None)
    assert chunker.exhausted and all(map(has_speech, taken))
    assert [c for c in "".join(taken) if c.isalnum()] == [c for c in "".join(_tokens(data)) if c.isalnum()]


@cache
def _checks():
    world = load_world(SAMPLE_WORLD).model_copy(update={"forbidden_words": ["zork"]})
    return speech_checks(Situation(world, WorldState(), "smith"), Meaning(), Plan(), [])


def speech_guard(data):
    stream, out = SpeechStream(_checks(), ENGLISH, ["coppers"], whole_sentences=len(data) % 4 == 0), ""
    text = "".join(_tokens(data))
    with suppress(Refused):
        for token in _tokens(data):
            out += stream.feed(token)
        out += stream.feed("", final=True) + stream.feed("", final=True)
        assert out == text
    assert text.startswith(out)
    assert not (mentions(out, "zork") and re.search(r"(?<!\S)zork[ .,!?]", out))


def numbers(data):
    digits = language_for(_LANGUAGES[len(data) % len(_LANGUAGES)]).in_digits(data.decode(errors="ignore"))
    for number in ENGLISH.numbers_in(digits, ["coppers"]):
        assert 0 <= number.value < float("inf")
        assert float(digits[number.start : number.end].replace(",", "")) == number.value


def worlds(data):
    (file := Path("world.yaml")).write_bytes(data)
    try:
        world = load_world(file)
    except SetupError as error:
        assert str(error).startswith("world.yaml")
    else:
        world.model_dump_json()
        for name in world.characters:
            speech_checks(Situation(world, WorldState(), name), Meaning(), Plan(), [])


def saves(data):
    try:
        entries, world = exchange.read_save(data, _NOW)
    except RequestError:
        return
    assert exchange.read_save(exchange.write_save(entries, world), _NOW) == (entries, world)


def imports(data):
    try:
        entries = exchange.read_lines(data, _NOW)
    except RequestError:
        return
    assert exchange.read_lines(exchange.write_lines(entries), _NOW) == entries


def settings(data):
    """The same lines as a file, then as variables."""
    lines = (line.partition(" = ") for line in data.decode(errors="ignore").replace("\0", "").splitlines())
    variables = {f"HEARTHVOICE_{name.upper()}": value.strip('"') for name, _, value in lines}
    for content, environment in ((data, {}), (b"", variables)):
        Path("hearthvoice.toml").write_bytes(content)
        with suppress(SetupError):
            read_settings({}, environment)


@dataclass(frozen=True)
class Target:
    run: Callable[[bytes], None]
    """It may write in the working directory."""
    seeds: Sequence[str]
    words: Sequence[str]
    """For the fuzzer's dictionary, since it cannot see inside pydantic and regular expressions."""
    most_bytes: int = 1200
    is_tree: bool = False


def _keys(form, *models):
    return [form.format(name) for model in models for name in model.model_fields]


_JSON = ["null", "true", "[]", "{}", "1e308", "-1", "18446744073709551616", "NaN", '"\\ud800"', "\\u0000", "+23:59"]
_JSON += [
    '"0001-01-01T00:00:00+01:00"',
    '"9999-12-31T23:59:59-01:00"',
    *_keys('"{}":', WorldState, CharacterState, Details),
]
_STATE = (
    '{"time":"1200-01-01T10:00:00","money":5,"flags":{"a":true},"places":[{"id":"inn","name":"Inn"}],'
    '"quests":{"ore":"active"},"inventory":{"axe":1},"characters":{"smith":{"distance":2.5,"alive":true}}}'
)
_ENTRY = (
    '{"character":"smith","text":"Ore.","id":"a","kind":"fact","time":"1200-01-01T10:00:00Z","importance":3,'
    '"ref":"r","sources":["b"],"replaces":["c"],"through":"d","details":{}}'
)
_PROSE = [
    'Borin wipes his hands. "Wel~come," he says.~ [point tavern] I *never* lie (aside).\nPlayer: Deal!',
    "<think>Lie.</think>Well...~ Sgt. Orm said~ “Pay 2.5 crowns.”~ 城门关了。~No, no, no!\n- an iron_sword",
    "One hundred and five coppers,~ or 1,100 coins for a dozen.~ The zo~rk is at 12:30, as an AI.",
    "vingt et un, zweihundert drei, mil doscientos, tre virgola cinque, two point five, the twenty-first",
]
_MARKS = [
    *"~。，—…’“”«»【】（）：ßİ²٣🙂\u00a0",
    "```",
    "<|",
    "**",
    "Marta:",
    "Borin",
    " nods",
    " zork ",
    "billion ",
    ",000" * 30,
]
_WORLD = """name: V
places: {inn: &p {name: Inn}, mill: {<<: *p}}
items: {axe: {name: axe, price: 5, floor: 4}}
quests: {ore: {name: Ore, request: dig, when: money >= 5 or not flags.a, reward: {items: {axe: 1}}}}
actions:
  ring: {deed: rang, args: {n: {type: integer, default: 1}}, sets: {me.inventory.axe: 1}}
characters:
  bo:
    name: Bo
    cannot_know: magic
    sells: [axe]
    gives: {axe: {when: characters.bo.alive}}
    lines: {quote: "{price}"}
    secrets: {s: {text: x, when: quests.ore is completed, words: tomb}}
    rules:
      r: {words: hi, action: give_quest ore, sets: {flags.a: true}}
"""
_YAML = [
    "&a ",
    "*a",
    "<<: ",
    "? ",
    "!!set ",
    "\n  - ",
    '"\\U0011ffff"',
    '"\\ud800"',
    "%YAML 1.1\n---\n",
    "me.",
    "done.",
]

TARGETS = {
    target.run.__name__: target
    for target in (
        Target(
            messages,
            [
                f'{{"type":"hello","player":"Ash","sample_rate":16000,"ref":[1],"world":{_STATE}}}',
                '{"type":"fact","text":"Rain.","importance":2,"expires":"1200-01-02T00:00:00Z"}',
                '{"type":"played","reply":1,"ms":20.5}',
            ],
            [*_JSON, *_keys('"{}":', *get_args(protocol.ClientMessage)), *(f'"{name}"' for name in protocol._BY_TYPE)],
            is_tree=True,
        ),
        Target(replies, _PROSE, _MARKS, 200),
        Target(chunks, _PROSE, _MARKS, 200),
        Target(speech_guard, _PROSE, _MARKS, 120),
        Target(numbers, _PROSE, _MARKS, 400),
        Target(
            worlds,
            [_WORLD, "name: V\ncharacters:\n  bo:\n    name: Bo\n"],
            [*_YAML, *_keys("{}: ", World, Character, Item, Quest, Action, Argument, Rule, Lines)],
            is_tree=True,
        ),
        Target(
            saves,
            [f'{{"format":"hearthvoice-save","version":1,"world":{_STATE},"entries":[{_ENTRY}]}}'],
            _JSON,
            is_tree=True,
        ),
        Target(imports, [_ENTRY, f'{_ENTRY}\r\n{{"character":"","kind":"fact","text":5}}\n'], _JSON, is_tree=True),
        Target(
            settings,
            ['port = 8000\ndata = "~/d"\norigins = "a, b"\nopen-lan = true\ntemperature = 0.5\nlanguage = "pt-BR"\n'],
            [*_keys("\n{} = ", Settings), "inf", "[[", "1979-05-27", "{a = 1}", "\\u0000"],
        ),
    )
}
