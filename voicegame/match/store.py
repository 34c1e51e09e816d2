"""What matches need from a disk. Any method may raise Problem."""

from collections.abc import Callable, Iterator
from typing import Protocol

from voicegame.engine.record import Setup
from voicegame.engine.table import Table
from voicegame.games.feats import Feats
from voicegame.problem import Problem


class Save(Protocol):
    """One game's place in a store, which no other copy of the program may use meanwhile."""

    name: str

    def keep(self, table: Table) -> None: ...

    def other_feats(self) -> Iterator[Feats]:
        """Of every finished game but this one."""

    def close(self) -> None: ...


class Store(Protocol):
    def unfinished(self, complain: Callable[[Problem], None]) -> Iterator[tuple[str, Table]]:
        """Newest first, each with its name in the store."""

    def new(self) -> Save: ...

    def open(self, name: str) -> tuple[Table, Save]: ...

    def remove(self, name: str) -> None: ...

    def wins(self) -> dict[str, int]:
        """For everyone who has finished a game, each by the latest spelling of their name."""

    def finished(self) -> Iterator[Table]:
        """Newest first. Each is read only when it is reached."""

    def feats(self) -> Iterator[Feats]:
        """Of every finished game, newest first. Resetting the tally takes none away."""

    def last_setup(self) -> Setup | None:
        """Of the game that people played last."""

    def clear_wins(self) -> None: ...
