"""The prototype's `memories/` folder, as journal entries.

An entry's id comes from its content alone. The prototype drops old events as new ones come, so a folder that has been
played on since the last import adds only what is new.
"""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from brain.errors import RequestError
from brain.language.text import has_speech
from brain.language.tools import ENGLISH
from brain.memory.entry import ORDINARY, Details, Entry, Kind
from brain.memory.wording import importance_of
from brain.turn.values import PLAYER
from brain.world.model import World
from gateway.prototype import FILE_NAME
from gateway.prototype.wire import character_for

_EVENT = re.compile(
    r"(?s)Player said: ['‘’](?P<heard>.*?)['’]?|I replied: ['‘’](?P<said>.*?)['’]?|\[REFLECTION\](?P<insight>.*)"
)
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_EVENTS_REFLECTED_ON = 20
_PLAN_CHARACTERS = 320  # a plan is in every prompt


class _Event(BaseModel):
    time: datetime | None = None
    event: Annotated[str, Field(max_length=20_000)]


_EVENTS = TypeAdapter(list[_Event])


def read_memories(files: Mapping[str, str], world: World, now: datetime) -> list[Entry]:
    """All or nothing. `files` holds each file's text under its name."""
    streams: dict[str, _Stream] = {}
    # Plans come last, since they were drawn from the reflections.
    for name in sorted(files, key=lambda name: (name.lower().endswith(".txt"), name)):
        if (parts := FILE_NAME.fullmatch(name)) is None:
            raise _bad(name, "its name is neither NPC_ID.json nor NPC_ID_plan.txt")
        character = character_for(world, parts["npc_id"].strip())
        stream = streams.setdefault(character, _Stream(character, world, now))
        if parts["plan"]:
            stream.add_plan(files[name])
        else:
            for event in _events(name, files[name]):
                stream.add_event(event)
    return [entry for stream in streams.values() for entry in stream.entries]


class _Stream:
    """One character's entries, each citing what it came from, so that it is forgotten with that."""

    def __init__(self, character: str, world: World, now: datetime) -> None:
        self.entries: list[Entry] = []
        self._character = character
        self._name = known.name if (known := world.character(character)) else ""
        self._now = now
        self._seen: Counter[bytes] = Counter()

    def add_event(self, event: _Event) -> None:
        text, time = _plain(event.event), event.time
        if (parts := _EVENT.fullmatch(text)) is None:
            self._add("given", text, time)
        elif parts["heard"] is not None:
            words = parts["heard"]
            self._add("heard", words, time, importance=importance_of(words, ENGLISH), details=Details(speaker=PLAYER))
        elif parts["said"] is not None:
            self._add("said", parts["said"], time, sources=self._last("heard", 1), details=Details(speaker=self._name))
        else:
            grounds = self._last("heard", _EVENTS_REFLECTED_ON)
            for point in _points(parts["insight"]):
                self._add("insight", point, time, sources=grounds, importance=ORDINARY + 1)

    def add_plan(self, text: str) -> None:
        """Intentions that do not fit a prompt become memories."""
        points, grounds = _points(_plain(text)), self._last("insight", _EVENTS_REFLECTED_ON)
        fitting = sum(len("\n".join(points[:count])) <= _PLAN_CHARACTERS for count in range(1, len(points) + 1))
        self._add("plan", "\n".join(points[:fitting]), None, sources=grounds)
        for point in points[fitting:]:
            self._add("given", f"You intend to: {point}", None, sources=grounds)

    def _last(self, kind: Kind, among: int) -> tuple[str, ...]:
        return tuple(entry.id for entry in self.entries[-among:] if entry.kind == kind)

    def _add(self, kind: Kind, text: str, time: datetime | None, **fields: Any) -> None:
        if not has_speech(text := text.strip()):
            return  # the prototype recorded silence too
        content = orjson.dumps([self._character, kind, text, time and time.isoformat()])
        self._seen[content] += 1
        made = hashlib.sha256(b"%b%d" % (content, self._seen[content])).hexdigest()[:32]
        self.entries.append(Entry(self._character, kind, text, _in_utc(time) if time else self._now, id=made, **fields))


def _events(name: str, text: str) -> list[_Event]:
    try:
        document = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise _bad(name, f"it is not JSON (line {error.lineno}: {error.msg})") from None
    listed = document.get("memories") if isinstance(document, dict) else document
    if not isinstance(listed, list):
        raise _bad(name, "it is neither a list of `time` and `event`, nor an object with such a list as `memories`")
    try:
        return _EVENTS.validate_python(listed)
    except ValidationError as error:
        problem = error.errors()[0]
        index, *field = problem["loc"]
        cause = f"`{field[0]}`: {problem['msg']}" if field else "it is not an object with `time` and `event`"
        value = "" if problem["type"] == "missing" else f" (found {repr(problem['input'])[:60]})"
        raise _bad(name, f"memory {int(index) + 1}: {cause}{value}") from None


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ").replace("\0", "").strip()


def _points(text: str) -> list[str]:
    """The items of a list that a language model wrote, without their bullets or a heading."""
    lines = [line.replace("**", "") for line in text.splitlines() if has_speech(line)]
    if lines[1:] and lines[0].rstrip().endswith(":") and not _BULLET.match(lines[0]):
        del lines[0]
    return [_BULLET.sub("", line).strip() for line in lines]


def _in_utc(time: datetime) -> datetime:
    """The prototype wrote local time, with no zone."""
    try:
        return time.astimezone(UTC)
    except (OSError, OverflowError, ValueError):  # outside the years that the system's clock knows
        return time.replace(tzinfo=UTC)


def _bad(name: str, cause: str) -> RequestError:
    return RequestError("bad_file", f"{name}: {cause}. Mend it or move it out of the folder. Nothing was imported.")
