"""What is written down: the JSON Lines log that --log asks for, and any fault of our own."""

import json
import time
import traceback
from contextlib import suppress
from pathlib import Path

from voicegame.problem import Problem


def note_fault(home: Path, error: BaseException) -> Problem:
    """Keeps the traceback from the player, and gives what to say instead."""
    file = home / "faults.log"
    try:
        home.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8", errors="replace") as faults:
            traceback.print_exception(error, file=faults)
    except OSError:
        return Problem("run-fault-unnoted")
    return Problem("run-fault", file=str(file))


class Log:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._start = time.monotonic()
        try:
            self._file = path.open("w", encoding="utf-8", errors="replace")
        except OSError:
            raise Problem("run-cannot-log", file=str(path)) from None

    def write(self, kind: str, **fields: object) -> None:
        """Raises Problem once, and then writes no more."""
        if self._file.closed:
            return
        entry = {"t": round(time.monotonic() - self._start, 3), "kind": kind, **fields}
        try:
            print(json.dumps(entry, ensure_ascii=False), file=self._file, flush=True)
        except OSError:
            self.close()
            raise Problem("run-cannot-log", file=str(self._path)) from None

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
