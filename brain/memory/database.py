"""The connection to the journal's database: durability, migrations, and errors fit to show."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from brain.errors import RequestError, SetupError


class StorageError(RequestError):
    def __init__(self, message: str) -> None:
        super().__init__("storage_failed", message)


class Database:
    def __init__(self, file: Path, lock_timeout_s: float = 5) -> None:
        self._file = file
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(file)), connect_args={"timeout": lock_timeout_s}
        )
        sa.event.listen(self.engine, "connect", _configure_sqlite)
        config = Config()
        config.set_main_option("script_location", "brain.memory:migrations")
        try:
            with self.writing() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except (StorageError, CommandError) as error:
            self.close()
            newer = f"{file} was written by a newer Hearthvoice. Upgrade, or choose another --data folder."
            raise SetupError(newer if isinstance(error, CommandError) else str(error)) from error

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except sa.exc.DatabaseError as error:
            cause = str(error.orig)
            if "locked" in cause:
                remedy = "Close the program that holds it, and try again"
            elif "full" in cause or "I/O" in cause:
                remedy = "Make room on its disk, and try again"
            else:
                remedy = "Check that it can be written, or restore it from a backup"
            raise StorageError(f"The journal {self._file} failed: {cause}. {remedy}.") from error

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction, which is on the disk when the block ends."""
        with self.reading() as connection:
            # Taking the write lock first makes a second writer wait rather than fail half way.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def scrub(self) -> None:
        """Drop the copies of deleted rows that the write-ahead log still holds."""
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
