"""The shared table as it is kept on disk, so that guests can come back to a host that restarts."""

from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from voicegame.storage.files import read_at_most, write_private
from voicegame.table.table import Cover

LARGEST = 1 << 16
MOST_EARLIER = 8


class Remembered(Struct, frozen=True):
    save: str  # the game that was being shared, if one had begun
    is_open: bool  # the host did not mean to stop
    listen: str
    secret: str
    code: str
    guests: dict[str, str]  # names, by token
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


def _besides(home: Path, save: str) -> list[Remembered]:
    """Without its note, a guest's hand in an older game would be read out at the host."""
    others = (kept for kept in _read(home) if kept.guests and kept.save not in ("", save))
    return [_put_by(kept) for kept in others][:MOST_EARLIER]


def _put_by(kept: Remembered) -> Remembered:
    """The names are left out, since their people may ask to be forgotten."""
    guests = kept.guests if kept.people is None else dict.fromkeys(kept.guests, "")
    return replace(kept, is_open=False, guests=guests)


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
