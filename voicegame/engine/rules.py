"""What a playthrough needs from a game's rules."""

from collections.abc import Mapping
from typing import Any, Final, Protocol

from msgspec import Struct, field

from voicegame.engine.chance import Chance
from voicegame.engine.record import Move, Setup

EVERYONE: Final = None


class Event(Struct, frozen=True):
    kind: str
    audience: int | None  # EVERYONE, or the one seat that may know
    seat: int | None = None  # whom it is about
    facts: Mapping[str, Any] = field(default_factory=dict)


class State(Protocol):
    @property
    def mover(self) -> int: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""


class Rules(Protocol):
    """A module of pure functions. Each game has its own frozen state and views."""

    def start(self, setup: Setup, chance: Chance) -> tuple[State, list[Event]]: ...

    def public(self, state: Any) -> Any:
        """All that everyone may know. Narration, scores and pictures get nothing else."""

    def view(self, state: Any, seat: int) -> Any:
        """All that one seat may know. Hints and bots get nothing else."""

    def moves(self, view: Any) -> list[Move]: ...

    def apply(self, state: Any, move: Move, chance: Chance) -> tuple[State, list[Event]]:
        """`move` is one of `moves`."""
