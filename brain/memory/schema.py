"""The journal's tables as they are today. A change here needs a migration beside it."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("epoch", BigInteger, nullable=False),
    Column("next_seq", BigInteger, nullable=False),
    Column("timeline", JSON, nullable=False),
    Column("world", JSON, nullable=False),
    sqlite_autoincrement=True,
)

streams = Table(
    "streams",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("character", Text, nullable=False),
    Column("thought_due", Boolean, nullable=False),
    UniqueConstraint("player", "character"),
)

entries = Table(
    "entries",
    metadata,
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("id", Text, nullable=False),
    Column("character", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("time", Text, nullable=False),
    Column("importance", Float, nullable=False),
    Column("ref", Text),
    Column("sources", JSON, nullable=False),
    Column("replaces", JSON, nullable=False),
    Column("through", Text),
    Column("details", JSON, nullable=False),
    UniqueConstraint("player", "id"),
    Index("entries_by_character", "player", "character", "seq"),
    Index("entries_by_kind", "player", "character", "kind", "seq"),
)

saves = Table(
    "saves",
    metadata,
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("created", Text, nullable=False),
    Column("timeline", JSON, nullable=False),
    Column("world", JSON, nullable=False),
)

unanswered = Table(
    "unanswered",
    metadata,
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("decision", JSON, nullable=False),
)
