"""What matches need from a disk. Any method may raise Problem."""

from collections.abc import Callable, Iterator
from typing import Protocol

from voicegame.engine.table import Table
from voicegame.problem import Problem


class Save(Protocol):
    """One game's place in a store, which no other copy of the program may use meanwhile."""

    name: str

    def keep(self, table: Table) -> None: ...

    def close(self) -> None: ...


class Store(Protocol):
    def unfinished(self, complain: Callable[[Problem], None]) -> Iterator[tuple[str, Table]]:
        """Newest first, each with its name in the store."""

    def new(self) -> Save: ...

    def open(self, name: str) -> tuple[Table, Save]: ...

    def remove(self, name: str) -> None: ...

    def wins(self) -> dict[str, int]:
        """By name, each in its latest spelling."""
