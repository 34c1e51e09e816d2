"""The usual folder of saves, here in memory. The worker copies it to the browser's store."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from voicegame.engine.playthrough import Playthrough
from voicegame.problem import Problem
from voicegame.storage.saves import SaveFile, Saves
from voicegame.table.store import StoredGame
from voicegame.table.wishes import Wish


@dataclass
class Copying:
    fault: str = ""  # why the last copy failed

    def check(self) -> None:
        if self.fault:
            raise Problem("site-cannot-save", cause=self.fault)


class CopiedSave(SaveFile):
    def __init__(self, home: Path, name: str, copying: Copying) -> None:
        super().__init__(home, name)
        self._copying = copying

    def keep(self, playthrough: Playthrough, wishes: Sequence[Wish]) -> None:
        """It is written in any case, for the next copy and for a backup."""
        super().keep(playthrough, wishes)
        self._copying.check()


class CopiedSaves(Saves):
    def __init__(self, home: Path, copying: Copying) -> None:
        super().__init__(home)
        self._copying = copying

    def new(self) -> SaveFile:
        return CopiedSave(self._home, super().new().name, self._copying)

    def open(self, name: str) -> tuple[StoredGame, SaveFile]:
        stored, save = super().open(name)
        save.close()  # Only one tab has the folder, so nothing can take the game meanwhile.
        return stored, CopiedSave(self._home, name, self._copying)
