"""Hidden folders beside what is being installed, so that the last step is only a rename."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from voicegame.held_files import patiently
from voicegame.problem import Problem


class Workspace:
    def __init__(self, target: Path) -> None:
        self._target = target
        self.scratch = target.with_name(".installing")
        self.new = self.scratch / "new"
        self.fetched = target.with_name(".fetched")  # outlasts a break, unlike the scratch folder

    def put_in_place(self, new: Path) -> Path:
        target, old = self._target, self.scratch / "old"
        try:
            if target.exists():
                patiently(lambda: target.rename(old))
            patiently(lambda: new.rename(target))
        finally:
            if old.exists() and not target.exists():
                patiently(lambda: old.rename(target))
        shutil.rmtree(self.fetched, ignore_errors=True)
        return target


@contextmanager
def workspace(target: Path, megabytes: int) -> Iterator[Workspace]:
    """`megabytes` is the room to ask for if the disk fills."""
    work, home = Workspace(target), str(target.parents[1])
    try:
        work.fetched.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(".lock"), timeout=0):
            shutil.rmtree(work.scratch, ignore_errors=True)  # left by a run that was killed
            work.scratch.mkdir(exist_ok=True)
            try:
                yield work
            finally:
                shutil.rmtree(work.scratch, ignore_errors=True)
    except Timeout:
        raise Problem("model-busy") from None
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise Problem("model-unwritable", folder=home) from None
        shutil.rmtree(work.fetched, ignore_errors=True)  # The game needs room to save.
        raise Problem("model-disk-full", folder=home, megabytes=megabytes) from None
