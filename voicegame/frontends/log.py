"""The JSON Lines log that --log asks for."""

import json
import time
from contextlib import suppress
from pathlib import Path

from voicegame.problem import Problem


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
