"""The folder of saved games. A lock on each keeps two running copies out of one another's way."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from voicegame.engine.record import Setup, clean_name, sound_of
from voicegame.engine.table import Table
from voicegame.games.feats import Feats
from voicegame.problem import Problem
from voicegame.storage import save_format
from voicegame.storage.files import read_at_most, set_aside, write_problem, write_whole
from voicegame.storage.save_format import LARGEST, BadSave


class SaveFile:
    def __init__(self, home: Path, name: str) -> None:
        self.name = name
        self._home = home
        self._lock = FileLock(home / "locks" / f"{name}.lock")

    def path(self, folder: str = "saves") -> Path:
        return self._home / folder / f"{self.name}.json"

    def lock(self) -> None:
        try:
            if not self._lock.is_locked:
                (self._home / "locks").mkdir(parents=True, exist_ok=True)
                self._lock.acquire(blocking=False)
        except Timeout:
            raise Problem("storage-open-elsewhere") from None

    def keep(self, table: Table) -> None:
        here, there = ("finished", "saves") if table.winners else ("saves", "finished")
        try:
            if table.winners and self.path("cleared").exists():
                here = "cleared"
            self.lock()
            write_whole(self.path(here), save_format.encode(table))
            self.path(there).unlink(missing_ok=True)
        except OSError as error:
            raise write_problem("storage-cannot-save", error, self._home) from None

    def other_feats(self) -> Iterator[Feats]:
        return Saves(self._home).feats(but=self.name)

    def close(self) -> None:
        self._lock.release()


class Saves:
    def __init__(self, home: Path) -> None:
        self._home = home

    def unfinished(self, complain: Callable[[Problem], None]) -> Iterator[tuple[str, Table]]:
        for path in self._files("saves"):
            try:
                yield path.stem, self._read(path)
            except Problem as problem:
                if problem.key != "storage-gone":
                    complain(problem)

    def new(self) -> SaveFile:
        return SaveFile(self._home, f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}")

    def open(self, name: str) -> tuple[Table, SaveFile]:
        save = SaveFile(self._home, name)
        # A game in a read-only folder can still be played. Saving will say what is wrong.
        with suppress(OSError):
            save.lock()
        # Read under the lock, as another copy may have moved since the list was made.
        return self._read(save.path()), save

    def remove(self, name: str) -> None:
        try:
            with closing(SaveFile(self._home, name)) as save:
                save.lock()
                save.path().unlink(missing_ok=True)
        except OSError as error:
            raise write_problem("storage-cannot-remove", error, self._home) from None

    def wins(self) -> dict[str, int]:
        wins, spellings = Counter[str](), dict[str, str]()
        for path in self._files("finished"):
            with suppress(OSError):
                if save := save_format.unchecked(read_at_most(path, LARGEST)):
                    for seat in save.record.setup.seats:
                        name = clean_name(seat.name)
                        wins[spellings.setdefault(sound_of(name), name)] += (
                            seat.name in save.winners
                        )
        return wins

    def finished(self) -> Iterator[Table]:
        return self._tables("finished")

    def feats(self, but: str = "") -> Iterator[Feats]:
        for path in self._files("finished", "cleared"):
            with suppress(OSError, BadSave):
                if path.stem != but:
                    yield from save_format.feats(read_at_most(path, LARGEST))

    def last_setup(self) -> Setup | None:
        setups = (table.setup for table in self._tables("saves", "finished", "cleared"))
        return next((setup for setup in setups if setup.people), None)

    def clear_wins(self) -> None:
        """The games are moved, not removed, so a slip can be mended by hand."""
        try:
            for path in self._files("finished"):
                (self._home / "cleared").mkdir(exist_ok=True)
                path.replace(self._home / "cleared" / path.name)
        except OSError as error:
            raise write_problem("storage-cannot-remove", error, self._home) from None

    def _tables(self, *folders: str) -> Iterator[Table]:
        for path in self._files(*folders):
            with suppress(OSError, BadSave):
                yield save_format.decode(read_at_most(path, LARGEST))

    def _files(self, *folders: str) -> list[Path]:
        """Newest first."""
        with suppress(OSError):
            found = [path for folder in folders for path in (self._home / folder).glob("*.json")]
            return sorted(found, key=_age, reverse=True)
        return []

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


def _age(path: Path) -> tuple[int, str]:
    with suppress(OSError):
        return path.stat().st_mtime_ns, path.name
    return 0, path.name
