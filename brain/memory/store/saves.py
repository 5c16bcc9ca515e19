"""Saves: named positions in a player's journal. Every call blocks, and is one transaction."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from brain.errors import RequestError
from brain.memory.entry import EVERYONE, Entry
from brain.memory.store.journal import Head, Journal, insert, move
from brain.memory.store.schema import entries, saves, streams, unanswered
from brain.memory.store.timeline import Timeline


def save(journal: Journal, head: Head, name: str, world: dict[str, Any]) -> None:
    with journal.changing(head) as (db, next_seq):
        _put(db, head, name, head.timeline.before(next_seq), world)


def load(journal: Journal, head: Head, name: str | None) -> None:
    """Branch from a save, or from nothing. Decisions that await a result are void."""
    with journal.changing(head) as (db, next_seq):
        timeline, world = (Timeline(), {}) if name is None else _find(db, head, name)
        db.execute(unanswered.delete().where(unanswered.c.player == head.player))
        minds = streams.c.player == head.player, streams.c.character != EVERYONE
        db.execute(streams.update().where(*minds).values(thought_due=True))
        move(db, head, timeline.continued_at(next_seq), world=world)


def find(journal: Journal, head: Head, name: str) -> tuple[Timeline, dict[str, Any]]:
    with journal.database.reading() as db:
        return _find(db, head, name)


def listing(journal: Journal, head: Head) -> list[dict[str, str]]:
    query = sa.select(saves.c.name, saves.c.created).where(saves.c.player == head.player).order_by(saves.c.created)
    return [{"name": row.name, "created": row.created} for row in journal.database.rows(query)]


def delete(journal: Journal, head: Head, name: str) -> None:
    with journal.changing(head) as (db, _):
        _find(db, head, name)
        db.execute(saves.delete().where(_named(head, name)))


def contents(journal: Journal, head: Head, name: str) -> tuple[list[Entry], dict[str, Any]]:
    timeline, world = find(journal, head, name)
    return journal.latest(replace(head, timeline=timeline), None, None), world


def receive(journal: Journal, head: Head, name: str, given: Sequence[Entry], world: dict[str, Any]) -> Head:
    """Store a save that was made elsewhere. The player's present stays as it is."""
    with journal.changing(head) as (db, next_seq):
        timeline, added = _adopt(db, head, next_seq, given)
        _put(db, head, name, timeline, world)
        present = head.timeline.before(next_seq).continued_at(next_seq + added)
        return move(db, head, present)


def merge(journal: Journal, head: Head, given: Sequence[Entry]) -> int:
    """Make entries part of the player's present. Returns how many were not part of it yet."""
    with journal.changing(head) as (db, next_seq):
        timeline, _ = _adopt(db, head, next_seq, given)
        news = sum(seq not in head.timeline or seq >= next_seq for a, b in timeline.spans for seq in range(a, b + 1))
        move(db, head, Timeline.of([*head.timeline.spans, *timeline.spans]))
        return news


def _adopt(db: sa.Connection, head: Head, next_seq: int, given: Sequence[Entry]) -> tuple[Timeline, int]:
    """Write the entries that the journal lacks, so that a save that comes home again costs no space."""
    rows = db.execute(sa.select(entries.c.id, entries.c.seq).where(entries.c.player == head.player))
    positions = {row.id: row.seq for row in rows}
    known = [(positions[entry.id],) * 2 for entry in given if entry.id in positions]
    new = list({entry.id: entry for entry in given if entry.id not in positions}.values())
    insert(db, head, next_seq, new)
    return Timeline.of([*known, (next_seq, next_seq + len(new) - 1)]), len(new)


def _named(head: Head, name: str) -> sa.ColumnElement[bool]:
    return sa.and_(saves.c.player == head.player, saves.c.name == name)


def _put(db: sa.Connection, head: Head, name: str, timeline: Timeline, world: dict[str, Any]) -> None:
    db.execute(saves.delete().where(_named(head, name)))
    held = {"created": datetime.now(UTC).isoformat(), "timeline": timeline.spans, "world": world}
    db.execute(saves.insert().values(player=head.player, name=name, **held))


def _find(db: sa.Connection, head: Head, name: str) -> tuple[Timeline, dict[str, Any]]:
    row = db.execute(sa.select(saves).where(_named(head, name))).first()
    if row is None:
        raise RequestError("unknown_save", f"This player has no save {name!r}. GET /v1/saves lists theirs.")
    return Timeline.of(row.timeline), row.world
