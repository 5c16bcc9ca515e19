"""What the game tells the characters: things that happened, and things that are so."""

from collections.abc import Sequence
from datetime import datetime

from brain.language.tools import language_for
from brain.memory import wording
from brain.memory.entry import EVERYONE, Details, Entry
from brain.player import Player, find_character
from brain.world.situation import Situation


async def observe(player: Player, text: str, witnesses: Sequence[str] | None, importance: float | None) -> list[str]:
    """Store an event with its witnesses, by default everyone in earshot. Returns who they were."""
    world, history = player.services.world, player.history
    if witnesses is None:
        witnesses = Situation(world, history.state, "").present(player.presence.focus if player.presence else None)
    witnesses = list(dict.fromkeys(witnesses))
    for witness in witnesses:
        find_character(world, witness)
    weight = importance or wording.importance_of(text, language_for(player.services.options.language)) + 1
    await history.write([Entry(witness, "witnessed", text, history.state.now(), weight) for witness in witnesses])
    return witnesses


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
        find_character(player.services.world, character)
    history, owner = player.history, character or EVERYONE
    known = (await history.recollection(owner)).facts(history.state)
    older = tuple(fact.id for fact in known if fact.text == text or (key is not None and fact.ref == key))
    details = Details(authored=True, expires=expires, until_quest=until_quest)
    await history.write(
        [Entry(owner, "fact", text, history.state.now(), importance, key, replaces=older, details=details)]
    )
