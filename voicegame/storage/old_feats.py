"""The feats of saves from before there were stickers, so that each is played through only once.

The saves stay as they are, for the release that wrote them. This file may be lost at no cost.
"""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from filelock import FileLock

from voicegame.games.feats import Feats, feats_of
from voicegame.storage import save_format
from voicegame.storage.files import read_at_most, write_whole

NAME = "old-feats.json"
LARGEST = 50_000_000  # bytes: some 100,000 games

Known = dict[str, tuple[Feats, ...]]  # by the digest of a save


class OldFeats:
    def __init__(self, home: Path) -> None:
        self._file = home / NAME
        self._known: Known | None = None
        self._has_news = False

    def clear(self) -> None:
        self._known, self._has_news = None, False
        self._file.unlink(missing_ok=True)

    def of(self, save: bytes) -> tuple[Feats, ...]:
        if self._known is None:
            self._known = self._read()
        digest = sha256(save).hexdigest()[:32]
        if digest not in self._known:
            self._has_news = True
            try:
                self._known[digest] = feats_of(save_format.decode(save).playthrough)
            except save_format.BadSave:
                self._known[digest] = ()
        return self._known[digest]

    def keep(self) -> None:
        if self._has_news:
            with suppress(OSError), FileLock(self._file.with_suffix(".lock"), timeout=0):
                write_whole(self._file, msgspec.json.encode(self._known))
                self._has_news = False

    def _read(self) -> Known:
        with suppress(OSError, ValueError, msgspec.MsgspecError, RecursionError):
            return msgspec.json.decode(read_at_most(self._file, LARGEST) or b"", type=Known)
        return {}
