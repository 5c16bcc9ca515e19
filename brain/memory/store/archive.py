"""The data folder, which one process at a time may change, and the journal that goes with it."""

from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import SecretStr

from brain.errors import SetupError
from brain.memory.store.journal import Journal
from brain.memory.store.sqlite import SQLite

ADDRESS_FILE = "address"
"""Where the gateway that holds the folder answers, for `hearthvoice memory` to find."""


class InUse(SetupError):
    pass


class Archive:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)
        self._journal: Journal | None = None

    def __enter__(self) -> "Archive":
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise InUse(f"Another gateway is using {self._folder}. Stop it, or give this one its own --data.") from None
        except OSError as error:
            raise SetupError(f"Cannot write in {self._folder}: {error.strerror}. Choose another --data.") from error
        return self

    def journal(self, database: SecretStr | None) -> Journal:
        """In PostgreSQL at that URL, or else in the folder. The first call opens it, and blocks."""
        if self._journal is None and database:
            from brain.memory.store.postgres import Postgres  # a game's own gateway need not load the driver

            self._journal = Journal(Postgres(database.get_secret_value()))
        elif self._journal is None:
            self._journal = Journal(SQLite(self._folder / "journal.sqlite"))
        return self._journal

    def __exit__(self, *_: object) -> None:
        if self._journal is not None:
            self._journal.database.close()
        self._lock.release()
