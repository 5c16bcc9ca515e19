"""What the game tells the characters: things that happened, things that are so, and what came of decisions."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from brain.memory import wording
from brain.memory.entry import EVERYONE, Details, Entry
from brain.player import Player, find_character


async def observe(player: Player, text: str, witnesses: Sequence[str] | None, importance: float | None) -> list[str]:
    """Store an event with its witnesses, by default everyone in earshot. Returns who they were."""
    world, ledger = player.faculties.world, player.ledger
    if witnesses is None:
        witnesses = in_earshot(player)
    witnesses = list(dict.fromkeys(witnesses))
    for witness in witnesses:
        find_character(world, witness)
    weight = importance or wording.importance_of(text) + 1
    await ledger.write([Entry(witness, "witnessed", text, ledger.state.now(), weight) for witness in witnesses])
    return witnesses


def in_earshot(player: Player) -> list[str]:
    """The characters that the game has placed near the player, and the one in focus unless it is placed afar."""
    world, state = player.faculties.world, player.ledger.state
    focus = player.presence.focus if player.presence else None
    near = []
    for character_id in dict.fromkeys([*world.characters, *state.characters, *filter(None, [focus])]):
        character, its = world.characters.get(character_id.partition("#")[0]), state.of(character_id)
        if character is None or its.deaf_because(character):
            continue
        beside = state.location is not None and (its.location or character.location) == state.location
        if "distance" in its.model_fields_set or its.following or beside or character_id == focus:
            near.append(character_id)
    return near


async def establish(
    player: Player,
    text: str,
    character: str | None,
    *,
    importance: float,
    key: str | None,
    expires: datetime | None,
    until_quest: str | None,
) -> None:
    """Store an authored fact, public unless a character is named. It replaces the last one with its `key`."""
    if character is not None:
        find_character(player.faculties.world, character)
    ledger, owner = player.ledger, character or EVERYONE
    known = (await ledger.recollection(owner)).facts(ledger.state)
    older = tuple(fact.id for fact in known if fact.text == text or (key is not None and fact.ref == key))
    details = Details(authored=True, expires=expires, until_quest=until_quest)
    await ledger.write(
        [Entry(owner, "fact", text, ledger.state.now(), importance, key, replaces=older, details=details)]
    )


async def settle(player: Player, decision_id: str, *, ok: bool, detail: str | None) -> None:
    """Take the game's answer to a decision. One that is not awaited, such as a gesture's, changes nothing."""
    ledger = player.ledger
    waiting = await ledger.transact(ledger.journal.unanswered)
    sent = next((one for one in waiting if one["id"] == decision_id), None)
    if sent is None:
        return
    if ok:
        await ledger.write([], answered=decision_id)
        return
    character_id, now = sent["message"]["character"], ledger.state.now()
    text = f"You {sent['deed']}, but it came to nothing{f': {detail}' if detail else ''}."
    entries = [Entry(character_id, "witnessed", text, now, 5)]
    facts = (await ledger.recollection(character_id)).facts(ledger.state)
    if void := tuple(fact.id for fact in facts if fact.ref == decision_id):
        entries.append(Entry(character_id, "fact", text, now, replaces=void, details=Details(expires=now)))
    await ledger.write(entries, records=_undone(sent["records"]), answered=decision_id)


def _undone(records: dict[str, Any]) -> dict[str, Any]:
    return {key: _undone(value) if isinstance(value, dict) else None for key, value in records.items()}
