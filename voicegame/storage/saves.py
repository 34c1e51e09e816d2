"""The folder of saved games. A lock on each keeps two running copies out of one another's way."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from voicegame.engine.record import clean_name
from voicegame.engine.table import Table
from voicegame.problem import Problem
from voicegame.storage import save_format
from voicegame.storage.files import read_at_most, set_aside, write_problem, write_whole
from voicegame.storage.save_format import LARGEST, BadSave


class Saves:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._name = ""
        self._lock: BaseFileLock | None = None

    def unfinished(self, complain: Callable[[Problem], None]) -> Iterator[tuple[str, Table]]:
        for path in sorted(self._files("saves"), key=_changed_at, reverse=True):
            try:
                yield path.stem, self._read(path)
            except Problem as problem:
                if problem.key != "storage-gone":
                    complain(problem)

    def open(self, name: str) -> Table:
        self.close()
        # A game in a read-only folder can still be played. Saving will say what is wrong.
        with suppress(OSError):
            self._lock = self._locked(name)
        # Read under the lock, as another copy may have moved since the list was made.
        table = self._read(self._path("saves", name))
        self._name = name
        return table

    def keep(self, table: Table) -> None:
        self._name = self._name or f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}"
        here, there = ("finished", "saves") if table.winners else ("saves", "finished")
        try:
            self._lock = self._lock or self._locked(self._name)
            write_whole(self._path(here, self._name), save_format.encode(table))
            self._path(there, self._name).unlink(missing_ok=True)
        except OSError as error:
            raise write_problem("storage-cannot-save", error, self._home) from None

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._name, self._lock = "", None

    def remove(self, name: str) -> None:
        try:
            lock = self._locked(name)
            self._path("saves", name).unlink(missing_ok=True)
            lock.release()
        except OSError as error:
            raise write_problem("storage-cannot-remove", error, self._home) from None

    def wins(self) -> dict[str, int]:
        wins = Counter[str]()
        for path in self._files("finished"):
            with suppress(OSError):
                wins.update(map(clean_name, save_format.winners(read_at_most(path, LARGEST))))
        return wins

    def _path(self, folder: str, name: str) -> Path:
        return self._home / folder / f"{name}.json"

    def _files(self, folder: str) -> list[Path]:
        with suppress(OSError):
            return sorted((self._home / folder).glob("*.json"))
        return []

    def _locked(self, name: str) -> BaseFileLock:
        folder = self._home / "locks"
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / f"{name}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise Problem("storage-open-elsewhere") from None
        return lock

    def _read(self, path: Path) -> Table:
        try:
            return save_format.decode(read_at_most(path, LARGEST))
        except FileNotFoundError:
            raise Problem("storage-gone") from None
        except OSError:
            raise Problem("storage-cannot-read", file=str(path)) from None
        except BadSave as bad:
            moved = str(set_aside(path, self._home) or "no")
            raise Problem("storage-bad-save", fault=bad.fault, moved=moved) from None


def _changed_at(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
