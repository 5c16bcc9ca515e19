"""Deleting from the journal: the one exception to its being append-only. Every call blocks."""

from collections import defaultdict

import sqlalchemy as sa

from brain.errors import RequestError
from brain.memory.journal import Head, Journal
from brain.memory.schema import entries, players


def derived_from(journal: Journal, head: Head, memory_id: str) -> dict[str, list[int]]:
    """The positions, by character, of a memory and of all that was made from it, on every timeline."""
    columns = entries.c.id, entries.c.seq, entries.c.character, entries.c.sources
    with journal.database.reading() as db:
        rows = {row.id: row for row in db.execute(sa.select(*columns).where(entries.c.player == head.player))}
    if memory_id not in rows:
        raise RequestError("unknown_memory", f"This player has no memory {memory_id!r}. Use an `id` from a listing.")
    children = defaultdict(list)
    for row in rows.values():
        for source in row.sources:
            children[source].append(row.id)
    doomed, waiting = defaultdict(list), [memory_id]
    while waiting:
        if (found := rows.pop(waiting.pop(), None)) is not None:
            doomed[found.character].append(found.seq)
            waiting += children[found.id]
    return doomed


def forget_entries(journal: Journal, head: Head, seqs: list[int]) -> int:
    with journal.changing(head) as (db, _):
        one = entries.delete().where(entries.c.player == head.player, entries.c.seq == sa.bindparam("doomed"))
        db.execute(one, [{"doomed": seq} for seq in seqs])
    journal.database.scrub()
    return len(seqs)


def forget_player(journal: Journal, head: Head) -> int:
    with journal.changing(head) as (db, _):
        count = db.execute(entries.delete().where(entries.c.player == head.player)).rowcount
        db.execute(players.delete().where(players.c.id == head.player))
    journal.database.scrub()
    return count
