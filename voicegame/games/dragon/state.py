"""A game of Don't Wake the Dragon! as it stands. Nothing in it is secret."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from voicegame.games.dragon.parts import STRETCH, iceberg_at


class Penguin(Struct, frozen=True):
    colour: str
    home: int
    spot: int
    has_egg: bool = False
    nested: int = 0

    @property
    def iceberg(self) -> int | None:
        return iceberg_at(self.spot)


class State(Struct, frozen=True):
    parts: dict[str, int]
    penguins: tuple[Penguin, ...]
    eggs: int  # the dragon's
    phase: Literal["roll", "push", "again"] = "roll"
    mover: int = 0
    winners: tuple[int, ...] = ()

    @property
    def ring(self) -> int:
        return self.parts["icebergs"] * len(STRETCH)

    def to_home(self, seat: int) -> int:
        """Spaces forwards to home; a whole lap for a penguin that stands there."""
        penguin = self.penguins[seat]
        return (penguin.home - penguin.spot) % self.ring or self.ring

    def with_penguin(self, seat: int, **changes: Any) -> Self:
        penguins = list(self.penguins)
        penguins[seat] = replace(penguins[seat], **changes)
        return replace(self, penguins=tuple(penguins))


class View(Struct, frozen=True):
    seat: int
    board: State
