"""The journal's tables as they are today. A change here needs a migration beside it."""

import re
from typing import Any

import sqlalchemy as sa


class _Escaped(sa.TypeDecorator[str]):
    """PostgreSQL's text cannot hold NUL. It is stored as U+0001 and "0", and U+0001 itself as U+0001 and "1"."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and value.replace("\x01", "\x011").replace("\x00", "\x010")

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and re.sub("\x01([01])", lambda escape: chr(int(escape[1])), value)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


AnyText = sa.Text().with_variant(_Escaped(), "postgresql")

metadata = sa.MetaData()

store = sa.Table("store", metadata, sa.Column("stamp", sa.BigInteger, primary_key=True, autoincrement=False))

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("name", AnyText, nullable=False, unique=True),
    *_required(sa.BigInteger, "epoch", "next_seq", "revision", "connected"),
    sa.Column("thinker", sa.BigInteger),
    *_required(sa.JSON, "timeline", "world"),
    sqlite_autoincrement=True,
)

streams = sa.Table(
    "streams",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("player", sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    sa.Column("character", AnyText, nullable=False),
    sa.Column("thought_due", sa.Boolean, nullable=False),
    sa.UniqueConstraint("player", "character"),
    sa.Index("streams_by_thought", "thought_due"),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("player", sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.BigInteger, primary_key=True),
    *_required(AnyText, "id", "character", "kind", "text", "time"),
    sa.Column("importance", sa.Float, nullable=False),
    sa.Column("ref", AnyText),
    *_required(sa.JSON, "sources", "replaces"),
    sa.Column("through", AnyText),
    sa.Column("details", sa.JSON, nullable=False),
    sa.UniqueConstraint("player", "id"),
    sa.Index("entries_by_character", "player", "character", "seq"),
    sa.Index("entries_by_kind", "player", "character", "kind", "seq"),
)

saves = sa.Table(
    "saves",
    metadata,
    sa.Column("player", sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", AnyText, primary_key=True),
    sa.Column("created", AnyText, nullable=False),
    *_required(sa.JSON, "timeline", "world"),
)

unanswered = sa.Table(
    "unanswered",
    metadata,
    sa.Column("player", sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", AnyText, primary_key=True),
    sa.Column("seq", sa.BigInteger, nullable=False),
    sa.Column("decision", sa.JSON, nullable=False),
)
