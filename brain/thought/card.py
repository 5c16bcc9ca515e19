"""The relationship card: trust, the attitude that follows from it, and what is known about the player."""

from typing import Any

from brain.memory import wording
from brain.memory.entry import Details, Entry
from brain.memory.search import selection
from brain.mind import Mind
from brain.scheduler import Job
from brain.thought.asking import ask

_MOST_KNOWN = 7
_MEMORY_TOKENS = 60


def due(mind: Mind) -> Entry | None:
    """Small models find virtue in asking the way, so they are asked only about what could matter."""
    for entry in mind.memory.undone("card", mind.memory.noticed()):
        is_a_deed = entry.kind == "witnessed" and mind.language.has("memory.names_the_player", entry.text)
        if is_a_deed or wording.is_charged(entry.text, mind.language):
            return entry
    return None


async def think(mind: Mind, job: Job) -> None:
    """Words move trust by one point, and what was witnessed by up to three."""
    deed = due(mind)
    assert deed is not None
    note = selection.as_note(selection.shortened(deed, "", _MEMORY_TOKENS, mind.language), mind.language)
    verdict = mind.language.entry("thought.verdicts").get("".join(await ask(mind, "conduct", note, job, most_tokens=4)))
    change = int(verdict or 0) * (1 if deed.kind == "heard" else max(1, round(deed.importance / 3)))
    entries = [mind.progress("card", deed)]
    if change:
        entries.append(mind.entry("card", "", sources=(deed.id,), details=Details(trust=change)))
    await mind.history.write(entries)


def read_card(mind: Mind) -> dict[str, Any]:
    known = selection.core_facts([fact for fact in mind.facts() if fact.details.about == "player"], _MOST_KNOWN)
    return {"attitude": mind.memory.attitude, "trust": mind.memory.trust, "known": [fact.text for fact in known]}
