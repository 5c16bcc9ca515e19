"""Memories as clients see them."""

from typing import Any

from brain.memory.entry import Entry


def memory_as_json(entry: Entry) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "id": entry.id,
        "kind": entry.kind,
        "text": entry.text,
        "time": entry.time.isoformat(),
        "importance": entry.importance,
        "ref": entry.ref,
        "sources": list(entry.sources),
    }
    if entry.kind == "fact":
        expires = entry.details.expires
        fields |= {
            "public": not entry.character,
            "authored": entry.details.authored,
            "expires": expires and expires.isoformat(),
            "until_quest": entry.details.until_quest,
        }
    return fields
