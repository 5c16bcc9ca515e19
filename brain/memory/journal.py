"""The journal: the record of all that characters remember. Every call blocks, and is one transaction."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from typing import Any

import sqlalchemy as sa

from brain.errors import RequestError
from brain.memory.database import Database
from brain.memory.entry import MEMORIES, Details, Entry, Kind
from brain.memory.schema import entries, players, streams, unanswered
from brain.memory.timeline import Timeline


@dataclass(frozen=True)
class Head:
    """Where a player's journal stands. A write names the head it relies on, and fails if that is old."""

    player: int
    epoch: int
    timeline: Timeline


class Overtaken(RequestError):
    def __init__(self) -> None:
        super().__init__("overtaken", "A load or a newer connection came first, so nothing was stored.")


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database

    def knows(self, name: str) -> bool:
        with self.database.reading() as db:
            return db.scalar(sa.select(players.c.id).where(players.c.name == name)) is not None

    def roll(self) -> dict[str, list[str]]:
        """Every player, with the characters who know them."""
        known: dict[str, list[str]] = {}
        with self.database.reading() as db:
            for name, character in db.execute(sa.select(players.c.name, streams.c.character).outerjoin(streams)):
                known.setdefault(name, []).extend([character] if character else [])
        return known

    def open_player(self, name: str) -> tuple[Head, dict[str, Any]]:
        """A player's head and world. The player is created if need be."""
        query = sa.select(players).where(players.c.name == name)
        with self.database.reading() as db:
            row = db.execute(query).first()
        if row is None:
            with self.database.writing() as db:
                fresh = Timeline().continued_at(1).spans
                if db.execute(query).first() is None:
                    db.execute(players.insert().values(name=name, epoch=1, next_seq=1, timeline=fresh, world={}))
                row = db.execute(query).one()
        return Head(row.id, row.epoch, Timeline.of(row.timeline)), row.world

    def advance(self, head: Head) -> Head:
        """Begin a new epoch, so that nothing begun before can be written."""
        with self.changing(head) as (db, _):
            return move(db, head, head.timeline)

    @contextmanager
    def changing(self, head: Head) -> Iterator[tuple[sa.Connection, int]]:
        """A transaction on one player, and the position of their next entry."""
        with self.database.writing() as db:
            query = sa.select(players.c.next_seq).where(players.c.id == head.player, players.c.epoch == head.epoch)
            next_seq = db.scalar(query.with_for_update())
            if next_seq is None:
                raise Overtaken
            yield db, next_seq

    def append(
        self,
        head: Head,
        new: Sequence[Entry],
        *,
        world: dict[str, Any] | None = None,
        sent: dict[str, Any] | None = None,
        answered: str | None = None,
    ) -> list[Entry]:
        """Write entries, and with them the world, a decision that awaits its result, or that result."""
        with self.changing(head) as (db, next_seq):
            written = insert(db, head, next_seq, new)
            if world is not None:
                db.execute(players.update().where(players.c.id == head.player).values(world=world))
            if sent is not None:
                db.execute(unanswered.insert().values(player=head.player, id=sent["id"], seq=next_seq, decision=sent))
            if answered is not None:
                db.execute(unanswered.delete().where(unanswered.c.player == head.player, unanswered.c.id == answered))
            return written

    def unanswered(self, head: Head) -> list[dict[str, Any]]:
        query = sa.select(unanswered.c.decision).where(unanswered.c.player == head.player)
        with self.database.reading() as db:
            return list(db.scalars(query.order_by(unanswered.c.seq)))

    def latest(
        self,
        head: Head,
        character: str | None,
        kinds: Sequence[Kind] | None,
        limit: int | None = None,
        ref: str | None = None,
    ) -> list[Entry]:
        """The last entries on the timeline, oldest first. None stands for any."""
        query = _select(head, character, kinds).order_by(entries.c.seq.desc())
        query = query if ref is None else query.where(entries.c.ref == ref)
        with self.database.reading() as db, db.execute(query) as rows:
            return [_entry(row) for row in islice((row for row in rows if row.seq in head.timeline), limit)][::-1]

    def at(self, head: Head, seqs: Iterable[int]) -> dict[int, Entry]:
        query = sa.select(entries).where(entries.c.player == head.player, entries.c.seq.in_(list(seqs)))
        with self.database.reading() as db:
            return {row.seq: _entry(row) for row in db.execute(query)}

    def streams_of(self, head: Head) -> dict[str, int]:
        query = sa.select(streams.c.character, streams.c.id).where(streams.c.player == head.player)
        with self.database.reading() as db:
            return {row.character: row.id for row in db.execute(query)}

    def memories_from(self, head: Head, character: str, seq: int, limit: int) -> list[Entry]:
        """What an index needs next: memories on any timeline, from position `seq` on."""
        query = _select(head, character, MEMORIES).where(entries.c.seq >= seq).order_by(entries.c.seq)
        with self.database.reading() as db:
            return [_entry(row) for row in db.execute(query.limit(limit))]

    def thought_due(self) -> list[tuple[str, str]]:
        """The players and characters with something left to think over."""
        query = sa.select(players.c.name, streams.c.character).join(streams).where(streams.c.thought_due)
        with self.database.reading() as db:
            return [(row.name, row.character) for row in db.execute(query)]

    def mark_thought_done(self, head: Head, character: str) -> None:
        with self.database.reading() as db:
            due = db.scalar(sa.select(streams.c.thought_due).where(_stream(head, character)))
        if due:
            with self.changing(head) as (db, _):
                db.execute(streams.update().where(_stream(head, character)).values(thought_due=False))


def move(db: sa.Connection, head: Head, timeline: Timeline, **values: Any) -> Head:
    """Put the player on `timeline`, in a new epoch."""
    values |= {"epoch": head.epoch + 1, "timeline": timeline.spans}
    db.execute(players.update().where(players.c.id == head.player).values(values))
    return Head(head.player, head.epoch + 1, timeline)


def insert(db: sa.Connection, head: Head, next_seq: int, new: Sequence[Entry]) -> list[Entry]:
    for character in dict.fromkeys(entry.character for entry in new):
        if db.scalar(sa.select(streams.c.id).where(_stream(head, character))) is None:
            # A random id matches nothing that an index kept from another journal.
            stream = secrets.randbits(52) + 1
            db.execute(streams.insert().values(id=stream, player=head.player, character=character, thought_due=False))
    for character in {entry.character for entry in new if entry.kind in ("turn", "witnessed")}:
        db.execute(streams.update().where(_stream(head, character)).values(thought_due=True))
    written = [replace(entry, seq=seq) for seq, entry in enumerate(new, next_seq)]
    if written:
        db.execute(entries.insert(), [_row(head, entry) for entry in written])
        db.execute(players.update().where(players.c.id == head.player).values(next_seq=written[-1].seq + 1))
    return written


def _stream(head: Head, character: str) -> sa.ColumnElement[bool]:
    return sa.and_(streams.c.player == head.player, streams.c.character == character)


def _select(head: Head, character: str | None, kinds: Sequence[Kind] | None) -> sa.Select[Any]:
    query = sa.select(entries).where(entries.c.player == head.player)
    if character is not None:
        query = query.where(entries.c.character == character)
    return query if kinds is None else query.where(entries.c.kind.in_(kinds))


def _row(head: Head, entry: Entry) -> dict[str, Any]:
    details = entry.details.model_dump(mode="json", exclude_defaults=True)
    return vars(entry) | {"player": head.player, "time": entry.time.isoformat(), "details": details}


def _entry(row: sa.Row[Any]) -> Entry:
    fields = row._asdict()
    del fields["player"]
    fields["time"] = datetime.fromisoformat(row.time)
    fields["sources"], fields["replaces"] = tuple(row.sources), tuple(row.replaces)
    fields["details"] = Details.model_validate(row.details)
    return Entry(**fields)
