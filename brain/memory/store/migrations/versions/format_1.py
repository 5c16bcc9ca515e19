"""Format 1."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")  # SQLite counts up only an INTEGER, which has 64 bits there


def _player(*, key: bool = True) -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", _ID, owner, primary_key=key, nullable=False)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    store = op.create_table("store", sa.Column("stamp", sa.BigInteger, primary_key=True, autoincrement=False))
    op.bulk_insert(store, [{"stamp": secrets.randbits(52)}])
    op.create_table(
        "players",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        *_required(sa.BigInteger, "epoch", "next_seq", "revision", "connected"),
        sa.Column("thinker", sa.BigInteger),
        *_required(sa.JSON, "timeline", "world"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "streams",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        _player(key=False),
        *_required(sa.Text, "character"),
        *_required(sa.Boolean, "thought_due"),
        sa.UniqueConstraint("player", "character"),
    )
    op.create_table(
        "entries",
        _player(),
        sa.Column("seq", sa.BigInteger, primary_key=True),
        *_required(sa.Text, "id", "character", "kind", "text", "time"),
        *_required(sa.Float, "importance"),
        sa.Column("ref", sa.Text),
        sa.Column("through", sa.Text),
        *_required(sa.JSON, "sources", "replaces", "details"),
        sa.UniqueConstraint("player", "id"),
    )
    op.create_index("streams_by_thought", "streams", ["thought_due"])
    op.create_index("entries_by_character", "entries", ["player", "character", "seq"])
    op.create_index("entries_by_kind", "entries", ["player", "character", "kind", "seq"])
    op.create_table(
        "saves",
        _player(),
        sa.Column("name", sa.Text, primary_key=True),
        *_required(sa.Text, "created"),
        *_required(sa.JSON, "timeline", "world"),
    )
    op.create_table(
        "unanswered",
        _player(),
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.BigInteger, "seq"),
        *_required(sa.JSON, "decision"),
    )
