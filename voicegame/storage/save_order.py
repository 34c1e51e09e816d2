"""Which save was played last. The files' own times cannot say, since a clock may be set back."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from voicegame.storage.files import read_at_most, write_whole

NAME = "order.txt"  # the saves' names, newest first
LARGEST = 1 << 20  # bytes
FINISHED_KEPT = 20  # Only the newest finished games need to be in order.


def newest_first(home: Path, *folders: str) -> list[Path]:
    places = {name: place for place, name in enumerate(_names(home))}

    def age(path: Path) -> tuple[int, int, str]:
        # Every unfinished game is listed, so one that is not has been put there since.
        unlisted = -1 if places and path.parent.name == "saves" else len(places)
        return -places.get(path.stem, unlisted), _written(path), path.name

    with suppress(OSError):
        found = [path for folder in folders for path in (home / folder).glob("*.json")]
        return sorted(found, key=age, reverse=True)
    return []


def put_first(home: Path, name: str) -> None:
    """If this cannot be written, the game has been saved all the same."""
    if _names(home)[:1] == [name]:
        return
    with suppress(OSError), FileLock(home / "order.lock", timeout=2):
        paths = newest_first(home, "saves", "finished", "cleared")
        kept = [p for n, p in enumerate(paths) if n < FINISHED_KEPT or p.parent.name == "saves"]
        names = dict.fromkeys([name, *(path.stem for path in kept)])
        write_whole(home / NAME, "\n".join(names).encode(errors="replace"))


def _names(home: Path) -> list[str]:
    with suppress(OSError):
        data = read_at_most(home / NAME, LARGEST) or b""
        return data.decode("utf-8-sig", errors="replace").splitlines()
    return []


def _written(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
