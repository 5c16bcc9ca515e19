"""The files in which memories travel: a save as one JSON document, and an export as JSON Lines."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

import orjson
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from brain.errors import RequestError
from brain.memory.entry import EVERYONE, ORDINARY, Details, Entry, Kind
from brain.world.state import Time, WorldState

_VERSION = 1
_Id = Annotated[str, Field(min_length=1, max_length=256)]


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    character: str = Field(max_length=256)
    text: str = Field(max_length=200_000)
    id: _Id | None = None
    kind: Kind = "given"
    time: Time | None = None
    importance: float = Field(default=ORDINARY, ge=1, le=10)
    ref: str | None = None
    sources: tuple[_Id, ...] = ()
    replaces: tuple[_Id, ...] = ()
    through: _Id | None = None
    details: Details = Details()

    def entry(self, now: datetime) -> Entry:
        # A line written by hand has no id. One made from its content makes a second import change nothing.
        made = hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:32]
        fields: dict[str, Any] = dict(self) | {"id": self.id or made, "time": self.time or now}
        return Entry(**fields)


class _SaveFile(BaseModel):
    format: Literal["hearthvoice-save"]
    version: Literal[1]
    world: WorldState
    entries: list[_Record]


def write_save(entries: Sequence[Entry], world: dict[str, Any]) -> bytes:
    records = [_as_record(entry) for entry in entries]
    return orjson.dumps({"format": "hearthvoice-save", "version": _VERSION, "world": world, "entries": records})


def read_save(content: bytes, now: datetime) -> tuple[list[Entry], dict[str, Any]]:
    try:
        save = _SaveFile.model_validate_json(_text(content))
    except ValidationError as error:
        newer = error.errors()[0]["loc"] == ("version",)
        remedy = "Upgrade this gateway." if newer else "Send the bytes that GET /v1/saves/{name} gave, unchanged."
        raise RequestError("bad_file", f"That is no save that this gateway reads ({_first(error)}). {remedy}") from None
    return [record.entry(now) for record in save.entries], save.world.as_json()


def write_lines(entries: Sequence[Entry]) -> bytes:
    return b"".join(orjson.dumps(_as_record(entry)) + b"\n" for entry in entries)


def read_lines(content: bytes, now: datetime) -> list[Entry]:
    """All or nothing."""
    entries = []
    for number, line in enumerate(_text(content).replace("\r", "\n" * (b"\n" not in content)).split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = _Record.model_validate_json(line)
        except ValidationError as error:
            remedy = "Each line is one JSON object, with at least `character` and `text`"
            raise RequestError("bad_file", f"Line {number}: {_first(error)}. {remedy}. Nothing was imported.") from None
        if record.character == EVERYONE and record.kind != "fact":
            raise RequestError("bad_file", f"Line {number}: only a fact may be public. Name a `character`.")
        entries.append(record.entry(now))
    return entries


def _as_record(entry: Entry) -> dict[str, Any]:
    fields = {name: value for name, value in vars(entry).items() if name != "seq"}
    return _Record.model_construct(**fields).model_dump(mode="json", exclude_defaults=True) | {"kind": entry.kind}


def _text(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RequestError("bad_file", "The file is not UTF-8 text. Save it again as UTF-8.") from None


def _first(error: ValidationError) -> str:
    problem = error.errors()[0]
    where = ".".join(map(str, problem["loc"]))
    return f"`{where}`: {problem['msg']}" if where else problem["msg"]
