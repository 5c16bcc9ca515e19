"""Deleting from the journal: the one exception to its being append-only. Every call blocks.

A stream that loses entries gets a new id and the journal a new stamp, which is how every gateway's index learns of it.
"""

from collections import defaultdict
from dataclasses import dataclass

import sqlalchemy as sa

from brain.errors import RequestError
from brain.memory.store.journal import Head, Journal, move, random_id
from brain.memory.store.schema import entries, players, store, streams


@dataclass(frozen=True)
class Loss:
    """What one stream has lost."""

    stream: int
    renamed: int
    seqs: list[int]


def forget_memory(journal: Journal, head: Head, memory_id: str) -> list[Loss]:
    """Delete a memory and all that was made from it, on every timeline."""
    with journal.changing(head) as (db, _):
        losses = []
        for character, seqs in _derived_from(db, head, memory_id).items():
            one = entries.delete().where(entries.c.player == head.player, entries.c.seq == sa.bindparam("doomed"))
            db.execute(one, [{"doomed": seq} for seq in seqs])
            which = streams.c.player == head.player, streams.c.character == character
            loss = Loss(db.execute(sa.select(streams.c.id).where(*which)).scalar_one(), random_id(), seqs)
            db.execute(streams.update().where(*which).values(id=loss.renamed))
            losses.append(loss)
        move(db, head, head.timeline)
        db.execute(store.update().values(stamp=random_id()))
    return losses


def forget_player(journal: Journal, head: Head) -> int:
    with journal.changing(head) as (db, _):
        count = db.execute(entries.delete().where(entries.c.player == head.player)).rowcount
        db.execute(players.delete().where(players.c.id == head.player))
        db.execute(store.update().values(stamp=random_id()))
    return count


def stamp(journal: Journal) -> int:
    """A number that differs between journals, and changes with each forgetting."""
    return int(journal.database.rows(sa.select(store))[0].stamp)


def gone_streams(journal: Journal, held: list[int]) -> set[int]:
    gone = set(held)
    with journal.database.reading() as db:
        for start in range(0, len(held), 5000):  # a statement takes only so many values
            gone -= set(db.scalars(sa.select(streams.c.id).where(streams.c.id.in_(held[start : start + 5000]))))
    return gone


def _derived_from(db: sa.Connection, head: Head, memory_id: str) -> dict[str, list[int]]:
    columns = entries.c.id, entries.c.seq, entries.c.character, entries.c.sources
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
