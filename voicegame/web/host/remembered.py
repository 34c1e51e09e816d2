"""The shared table as it is kept on disk, so that guests can come back to a host that restarts."""

from pathlib import Path

from msgspec import DecodeError, Struct, json

from voicegame.storage.files import read_at_most, write_private
from voicegame.table.table import Cover

LARGEST = 1 << 16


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


def file_in(home: Path) -> Path:
    return home / "sharing.json"


def recall(home: Path) -> Remembered | None:
    """A file that cannot be read costs only a new invitation."""
    try:
        kept = json.decode(read_at_most(file_in(home), LARGEST) or b"", type=Remembered)
    except (OSError, DecodeError, UnicodeError, RecursionError):
        return None
    return kept if min(map(len, (kept.secret, *kept.guests))) >= 32 and kept.code else None


def keep(home: Path, kept: Remembered) -> None:
    """Raises OSError."""
    write_private(file_in(home), json.encode(kept))
