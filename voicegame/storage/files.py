"""Writes files whole or not at all, and moves bad ones out of harm's way."""

import errno
import os
from itertools import count
from pathlib import Path

from voicegame.held_files import patiently
from voicegame.problem import Problem


def write_whole(path: Path, data: bytes) -> None:
    """Only one process may write a given path at a time. A symbolic link stays a link."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    try:
        with patiently(lambda: draft.open("wb")) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def read_at_most(path: Path, size: int) -> bytes | None:
    """None for a longer file."""
    with patiently(lambda: path.open("rb")) as file:
        data = file.read(size + 1)
    return data if len(data) <= size else None


def set_aside(path: Path, home: Path) -> Path | None:
    """Where the file now is, or None if it could not be moved."""
    folder = home / "set-aside"
    places = (folder / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    try:
        folder.mkdir(exist_ok=True)
        free = next(place for place in places if not place.exists())
        return patiently(lambda: path.rename(free))
    except OSError:
        return None


def write_problem(key: str, error: OSError, folder: Path) -> Problem:
    causes = {errno.ENOSPC: "full", errno.EDQUOT: "full", errno.EFBIG: "full"}
    causes |= dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "locked")
    return Problem(key, cause=causes.get(error.errno or 0, "other"), folder=str(folder))


def write_private(file: Path, data: bytes) -> None:
    """For this user's eyes only. Raises OSError."""
    usual = os.umask(0o077)
    try:
        write_whole(file, data)
    finally:
        os.umask(usual)
