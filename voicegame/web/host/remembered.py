"""The shared table as it is kept on disk, so that guests can come back to a host that restarts."""

import os
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from voicegame.storage.files import read_at_most, write_private
from voicegame.storage.saves import SaveFile
from voicegame.table.table import Cover

LARGEST = 1 << 16
MOST_EARLIER = 20
Value = TypeVar("Value")


class Remembered(Struct, frozen=True):
    save: str  # the game that was being shared, if one had begun
    is_open: bool  # the host did not mean to stop
    listen: str
    secret: str
    code: str
    guests: dict[str, str]  # names, by token. A person's is blank, since the household has it.
    # By token too. Version 0.2 wrote neither, and knew a guest's seat only by its name.
    people: dict[str, str] | None = None
    covers: dict[str, Cover] = {}
    earlier: list["Remembered"] = []  # other shared games, the latest first


def file_in(home: Path) -> Path:
    return home / "sharing.json"


def recall(home: Path, save: str) -> Remembered | None:
    """The note of that game. Before any game, it is that of a table which was left open."""
    fitting = (kept for kept in _read(home) if (kept.save == save if save else kept.is_open))
    return next(fitting, None)


def keep(home: Path, kept: Remembered) -> None:
    """Raises OSError."""
    _write(home, [kept, *_besides(home, kept.save)])


def forget(home: Path, save: str) -> None:
    """Raises OSError."""
    _write(home, _besides(home, save))


def revoke(home: Path, save: str, secret: str, code: str) -> None:
    """Forgets one game, and lets no device into the others as it was. Raises OSError."""

    def with_new_keys(kept: Remembered) -> Remembered:
        new = {token: token_hex(16) for token in kept.guests}

        def moved(by_token: dict[str, Value]) -> dict[str, Value]:
            return {new[token]: value for token, value in by_token.items() if token in new}

        people = None if kept.people is None else moved(kept.people)
        guests, covers = moved(kept.guests), moved(kept.covers)
        return Remembered(kept.save, False, kept.listen, secret, code, guests, people, covers)

    _write(home, [with_new_keys(kept) for kept in _besides(home, save)])


def _besides(home: Path, save: str) -> list[Remembered]:
    """Without its note, a guest's hand in an older game would be read out at the host."""
    others = (kept for kept in _read(home) if kept.guests and kept.save not in ("", save))
    unfinished = (kept for kept in others if os.path.exists(SaveFile(home, kept.save).path()))  # noqa: PTH110 (Path.exists can raise)
    return [replace(kept, is_open=False) for kept in unfinished][:MOST_EARLIER]


def _read(home: Path) -> list[Remembered]:
    """A file that cannot be read costs only a new invitation."""
    try:
        latest = json.decode(read_at_most(file_in(home), LARGEST) or b"", type=Remembered)
    except (OSError, DecodeError, UnicodeError, RecursionError):
        return []
    notes = [replace(latest, earlier=[]), *latest.earlier]
    return [
        kept for kept in notes if min(map(len, (kept.secret, *kept.guests))) >= 32 and kept.code
    ]


def _write(home: Path, notes: list[Remembered]) -> None:
    if notes:
        write_private(file_in(home), json.encode(replace(notes[0], earlier=notes[1:])))
    else:
        file_in(home).unlink(missing_ok=True)
