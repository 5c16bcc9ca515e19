"""The data folder, which one process at a time may change."""

from pathlib import Path

from filelock import FileLock, Timeout

from brain.errors import SetupError
from brain.memory.database import Database
from brain.memory.journal import Journal

ADDRESS_FILE = "address"
"""Where the gateway that holds the folder answers, for `hearthvoice memory` to find."""


class InUse(SetupError):
    pass


class Archive:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)

    def __enter__(self) -> "Archive":
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise InUse(f"Another gateway is using {self._folder}. Stop it, or give this one its own --data.") from None
        except OSError as error:
            raise SetupError(f"Cannot write in {self._folder}: {error.strerror}. Choose another --data.") from error
        try:
            self.journal = Journal(Database(self._folder / "journal.sqlite"))
        except BaseException:
            self._lock.release()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.journal.database.close()
        self._lock.release()
