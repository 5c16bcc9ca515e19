"""The journal's tables as they are today. A change here needs a migration beside it."""

import re

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)


class _Escaped(TypeDecorator[str]):
    """PostgreSQL's text cannot hold NUL. It is stored as U+0001 and "0", and U+0001 itself as U+0001 and "1"."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\x01", "\x011").replace("\x00", "\x010")

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and re.sub("\x01([01])", lambda escape: chr(int(escape[1])), value)


AnyText = Text().with_variant(_Escaped(), "postgresql")

metadata = MetaData()

store = Table("store", metadata, Column("stamp", BigInteger, primary_key=True, autoincrement=False))

players = Table(
    "players",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("name", AnyText, nullable=False, unique=True),
    Column("epoch", BigInteger, nullable=False),
    Column("next_seq", BigInteger, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("connected", BigInteger, nullable=False),
    Column("thinker", BigInteger),
    Column("timeline", JSON, nullable=False),
    Column("world", JSON, nullable=False),
    sqlite_autoincrement=True,
)

streams = Table(
    "streams",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("character", AnyText, nullable=False),
    Column("thought_due", Boolean, nullable=False),
    UniqueConstraint("player", "character"),
    Index("streams_by_thought", "thought_due"),
)

entries = Table(
    "entries",
    metadata,
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("id", AnyText, nullable=False),
    Column("character", AnyText, nullable=False),
    Column("kind", AnyText, nullable=False),
    Column("text", AnyText, nullable=False),
    Column("time", AnyText, nullable=False),
    Column("importance", Float, nullable=False),
    Column("ref", AnyText),
    Column("sources", JSON, nullable=False),
    Column("replaces", JSON, nullable=False),
    Column("through", AnyText),
    Column("details", JSON, nullable=False),
    UniqueConstraint("player", "id"),
    Index("entries_by_character", "player", "character", "seq"),
    Index("entries_by_kind", "player", "character", "kind", "seq"),
)

saves = Table(
    "saves",
    metadata,
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("name", AnyText, primary_key=True),
    Column("created", AnyText, nullable=False),
    Column("timeline", JSON, nullable=False),
    Column("world", JSON, nullable=False),
)

unanswered = Table(
    "unanswered",
    metadata,
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", AnyText, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("decision", JSON, nullable=False),
)
