"""What a match tells those who watch it."""

from dataclasses import dataclass

from voicegame.engine.record import Seat
from voicegame.engine.table import Moment
from voicegame.problem import Problem


@dataclass(frozen=True)
class Moved:
    moment: Moment


@dataclass(frozen=True)
class Undone:
    moments: list[Moment]
    was_provisional: bool  # the player had not finished speaking, so it never stood


@dataclass(frozen=True)
class UndoWanted:
    """Another device would like this seat's move taken back."""

    seat: int


@dataclass(frozen=True)
class Reseated:
    """The seat has another player, name, level or device."""

    seat: int
    before: Seat


@dataclass(frozen=True)
class PrivacyChanged:
    pass


@dataclass(frozen=True)
class Saving:
    problem: Problem | None  # None when it works again


@dataclass(frozen=True)
class Waiting:
    """Nothing more happens until a person acts."""


@dataclass(frozen=True)
class Ended:
    pass


News = Ended | Moved | Undone | UndoWanted | Reseated | PrivacyChanged | Saving | Waiting
