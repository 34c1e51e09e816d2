"""The folder of saved games. A lock on each keeps two running copies out of one another's way."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Seat
from voicegame.problem import Problem
from voicegame.storage import people_file, save_format, save_order
from voicegame.storage.files import read_at_most, set_aside, write_problem, write_whole
from voicegame.storage.forgetting import without
from voicegame.storage.old_feats import OldFeats
from voicegame.storage.save_format import LARGEST, BadSave
from voicegame.table.people import Person
from voicegame.table.store import Complain, Outcome, StoredGame
from voicegame.table.wishes import Wish


class Gone(Problem):
    """Another copy of the game has finished or removed the save."""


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

    def keep(self, playthrough: Playthrough, wishes: Sequence[Wish]) -> None:
        here, there = ("finished", "saves") if playthrough.winners else ("saves", "finished")
        try:
            if playthrough.winners and self.path("cleared").exists():
                here = "cleared"
            self.lock()
            write_whole(self.path(here), save_format.encode(playthrough, wishes))
            self.path(there).unlink(missing_ok=True)
        except OSError as error:
            raise write_problem("storage-cannot-save", error, self._home) from None
        save_order.put_first(self._home, self.name)

    def close(self) -> None:
        self._lock.release()


class Saves:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._old_feats = OldFeats(home)

    def unfinished(self, complain: Complain) -> Iterator[tuple[str, Playthrough]]:
        for path in save_order.newest_first(self._home, "saves"):
            try:
                yield path.stem, self._read(path).playthrough
            except Gone:
                continue
            except Problem as problem:
                complain(problem)

    def new(self) -> SaveFile:
        return SaveFile(self._home, f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}")

    def open(self, name: str) -> tuple[StoredGame, SaveFile]:
        save = SaveFile(self._home, name)
        # A game in a read-only folder can still be played. Saving will say what is wrong.
        with suppress(OSError):
            save.lock()
        # Read under the lock, as another copy may have moved since the list was made.
        stored = self._read(save.path())
        save_order.put_first(self._home, name)  # A restart comes back to it, even before a move.
        return stored, save

    def remove(self, name: str) -> None:
        try:
            with closing(SaveFile(self._home, name)) as save:
                save.lock()
                save.path().unlink(missing_ok=True)
        except OSError as error:
            raise write_problem("storage-cannot-remove", error, self._home) from None

    def last_game(self) -> StoredGame | None:
        for path in save_order.newest_first(self._home, "saves", "finished", "cleared"):
            with suppress(OSError, BadSave):
                stored = save_format.decode(read_at_most(path, LARGEST))
                if any(seat.stands_for or not seat.bot for seat in stored.playthrough.setup.seats):
                    return stored
        return None

    def outcomes(self) -> Iterator[Outcome]:
        for path in save_order.newest_first(self._home, "finished", "cleared"):
            with suppress(OSError):
                data = read_at_most(path, LARGEST) or b""
                if save := save_format.summary(data):
                    feats = self._old_feats.of(data) if save.feats is None else save.feats
                    setup, is_cleared = save.record.setup, path.parent.name == "cleared"
                    yield Outcome(
                        path.stem, setup, save.winners, feats, is_cleared, bool(save.record.awarded)
                    )
        self._old_feats.keep()

    def clear_wins(self) -> None:
        """The games are moved, not removed, so a slip can be mended by hand."""
        try:
            for path in save_order.newest_first(self._home, "finished"):
                (self._home / "cleared").mkdir(exist_ok=True)
                path.replace(self._home / "cleared" / path.name)
        except OSError as error:
            raise write_problem("storage-cannot-remove", error, self._home) from None

    def forget(self, is_theirs: Callable[[Seat], bool]) -> None:
        try:
            for path in save_order.newest_first(self._home, "saves", "finished", "cleared"):
                data = read_at_most(path, LARGEST)
                summary = save_format.summary(data or b"")
                if summary and any(map(is_theirs, summary.record.setup.seats)):
                    with closing(SaveFile(self._home, path.stem)) as save:
                        save.lock()
                        if rest := without(self._read(path), is_theirs):
                            write_whole(path, save_format.encode(rest.playthrough))
                        else:
                            path.unlink()
            self._old_feats.clear()
        except OSError as error:
            raise write_problem("storage-cannot-remove", error, self._home) from None

    def people(self, complain: Complain) -> list[Person]:
        try:
            return people_file.load(self._home)
        except Problem as problem:
            complain(problem)
            return []

    def keep_people(self, changes: Mapping[str, Person | None]) -> None:
        people_file.save(self._home, changes)

    def _read(self, path: Path) -> StoredGame:
        try:
            return save_format.decode(read_at_most(path, LARGEST))
        except FileNotFoundError:
            raise Gone("storage-gone") from None
        except OSError:
            raise Problem("storage-cannot-read", file=str(path)) from None
        except BadSave as bad:
            moved = str(set_aside(path, self._home) or "no")
            raise Problem("storage-bad-save", fault=bad.fault, moved=moved) from None
