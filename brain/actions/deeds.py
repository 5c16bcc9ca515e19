"""What a decision leaves in the journal: when it is made, and when the game answers it."""

from typing import Any

from brain.actions.offers import Decision, Result
from brain.language.text import as_prompt_text
from brain.memory.contradiction import contradicts
from brain.memory.entry import EVERYONE, Details, Entry
from brain.memory.history import History
from brain.world.records import Patch, changes_of, redo, undo


def as_stored(decision: Decision, character_id: str, history: History) -> dict[str, Any]:
    """All that is needed to carry a decision out, or to take it back, after a restart."""
    offer = decision.offer
    return {
        "id": decision.id,
        "character": character_id,
        "deed": offer.deed,
        "fact": offer.fact,
        "private": offer.private_fact,
        "quest": offer.target if offer.action == "give_quest" else None,
        "gesture": offer.gesture,
        "confirm": offer.confirm,
        "changes": changes_of(offer.records, history.state),
    }


def carried_out(stored: dict[str, Any], history: History) -> tuple[list[Entry], Patch]:
    """The ledger must have read the character's recollection."""
    now, ref, text = history.state.now(), stored["id"], stored["fact"]
    entries = [Entry(stored["character"], "did", f"You {stored['deed']}.", now, 2 if stored["gesture"] else 5, ref)]
    if text:
        owner = stored["character"] if stored["private"] else EVERYONE
        older = [] if stored["private"] else history.public.facts(history.state)
        replaced = tuple(fact.id for fact in older if fact.text == text or contradicts(fact.text, text))
        details = Details(authored=True, until_quest=stored["quest"])
        entries.append(Entry(owner, "fact", text, now, 6, ref, (entries[0].id,), replaced, details=details))
    return entries, redo(stored["changes"], history.state)


async def settle(history: History, decision_id: str, result: Result) -> None:
    """Take the game's answer. One that is not awaited, such as a gesture's or a second one, changes nothing."""
    waiting = await history.transact(history.journal.unanswered)
    stored = next((one for one in waiting if one["id"] == decision_id), None)
    if stored is None:
        return
    memory, now = await history.recollection(stored["character"]), history.state.now()
    entries: list[Entry] = []
    records: Patch = {}
    if result.ok and stored["confirm"]:
        entries, records = carried_out(stored, history)
    elif not result.ok:
        why = f": {as_prompt_text(result.detail).rstrip('.')}" if result.detail else ""
        text = f"You would have {stored['deed']}, but it came to nothing{why}."
        entries = [Entry(stored["character"], "did", text, now, 5, decision_id)]
        for fact in (*memory.facts(history.state), *history.public.facts(history.state)):
            if fact.ref == decision_id:
                entries.append(
                    Entry(fact.character, "fact", text, now, replaces=(fact.id,), details=Details(expires=now))
                )
        records = {} if stored["confirm"] else undo(stored["changes"], history.state)
    await history.write(entries, records=records, answered=decision_id)
    if (awaited := history.results.get(decision_id)) is not None and not awaited.done():
        awaited.set_result(result)


async def is_awaited(history: History, character_id: str, action: str, target: str | None) -> bool:
    """Whether the game has yet to answer the same decision, so that making it again could do it twice."""
    sent = (one["message"] for one in await history.transact(history.journal.unanswered))
    return any((one["character"], one["action"], one["target"]) == (character_id, action, target) for one in sent)
