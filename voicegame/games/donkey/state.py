"""A game of Dashing Donkey as it stands, and the parts of it that players may know."""

from msgspec import Struct

Cards = tuple[str, ...]


class State(Struct, frozen=True):
    parts: dict[str, int]
    fruits: tuple[str, ...]  # by seat, as are hands and basket
    hands: tuple[Cards, ...]
    basket: tuple[int, ...]
    pile: Cards  # in no order: a draw is a pick by chance
    shown: Cards  # discards that everyone saw
    swapped: Cards  # discards that came from whole hands, unseen
    laid: tuple[str, ...]
    unlaid: tuple[str, ...]
    broken: bool = False
    mover: int = 0
    winners: tuple[int, ...] = ()
    shuffles: int = 0


class Board(Struct, frozen=True):
    """What everyone may know."""

    parts: dict[str, int]
    fruits: tuple[str, ...]
    basket: tuple[int, ...]
    shown: Cards
    laid: tuple[str, ...]
    unlaid: tuple[str, ...]  # anyone can work these out from the laid ones
    broken: bool
    winners: tuple[int, ...]
    shuffles: int

    @property
    def length(self) -> int:
        return len(self.laid) + len(self.unlaid)


class View(Board, frozen=True):
    seat: int
    hand: Cards

    @property
    def fruit(self) -> str:
        return self.fruits[self.seat]

    @property
    def has_stock(self) -> bool:
        return self.basket[self.seat] < self.parts["fruit"]
