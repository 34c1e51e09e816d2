"""What a table needs from storage. Any method may raise Problem."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Seat, Setup
from voicegame.games.feats import Feats
from voicegame.problem import Problem
from voicegame.table.people import Person
from voicegame.table.wishes import Wish

Complain = Callable[[Problem], None]


class StoredGame(Struct, frozen=True):
    playthrough: Playthrough
    wishes: tuple[Wish, ...] = ()  # for the game after it


class Outcome(Struct, frozen=True):
    """How a finished game ended."""

    save: str
    setup: Setup
    winners: tuple[str, ...]  # their seats' names
    feats: tuple[Feats, ...]
    is_cleared: bool  # from before the tally was reset
    is_stopped: bool  # before its end


class Save(Protocol):
    """One game's place in a store, which no other copy of the program may use meanwhile."""

    name: str

    def keep(self, playthrough: Playthrough, wishes: Sequence[Wish]) -> None: ...

    def close(self) -> None: ...


class Store(Protocol):
    def unfinished(self, complain: Complain) -> Iterator[tuple[str, Playthrough]]:
        """Newest first, each with its name in the store."""

    def new(self) -> Save: ...

    def open(self, name: str) -> tuple[StoredGame, Save]: ...

    def remove(self, name: str) -> None: ...

    def last_game(self) -> StoredGame | None:
        """The one that people played last, finished or not."""

    def outcomes(self) -> Iterator[Outcome]:
        """Newest first."""

    def clear_wins(self) -> None: ...

    def forget(self, is_theirs: Callable[[Seat], bool]) -> None:
        """Takes one person out of every game."""

    def people(self, complain: Complain) -> list[Person]: ...

    def keep_people(self, changes: Mapping[str, Person | None]) -> None:
        """By id, with None for a person who has gone."""
