"""What a table tells those who watch it."""

from dataclasses import dataclass
from typing import Literal

from voicegame.engine.playthrough import Moment
from voicegame.engine.record import Seat
from voicegame.problem import Problem

Verdict = Literal["yes", "no", "unanswered", "withdrawn"]


@dataclass(frozen=True, eq=False)
class Request:
    """Something that needs another device's yes."""

    kind: Literal["admit", "seat", "undo"]
    asker: str | None  # a device, or None for a visitor who is not yet at the table
    judge: str  # the device that answers
    name: str  # of the visitor, or of the seat
    player: str = ""  # whose seat it is about


@dataclass(frozen=True)
class MatchChanged:
    """There is another match, or none. Nothing has been said of it yet."""


@dataclass(frozen=True)
class Opened:
    is_resumed: bool


@dataclass(frozen=True)
class Moved:
    moment: Moment


@dataclass(frozen=True)
class Undone:
    moments: list[Moment]


@dataclass(frozen=True)
class Waiting:
    """Nothing more happens until a person acts."""


@dataclass(frozen=True)
class Ended:
    pass


@dataclass(frozen=True)
class Reseated:
    """The seat has another player, name or level."""

    seat: int
    before: Seat


@dataclass(frozen=True)
class Rehoused:
    """The seat is played from another device."""

    seat: int


@dataclass(frozen=True)
class PrivacyChanged:
    pass


@dataclass(frozen=True)
class SeriesBegun:
    pass


@dataclass(frozen=True)
class SeriesLeft:
    """A series is unfinished, and this game is no part of it."""

    best_of: int


@dataclass(frozen=True)
class Saving:
    problem: Problem | None  # None when it works again


@dataclass(frozen=True)
class Trouble:
    problem: Problem


@dataclass(frozen=True)
class PauseChanged:
    by: str  # a device


@dataclass(frozen=True)
class Presence:
    device: str
    change: Literal["arrived", "away", "back", "eager"]


@dataclass(frozen=True)
class Cheered:
    by: str
    cheer: str


@dataclass(frozen=True)
class Overheard:
    """The host's microphone has heard the move of a guest who is in the room."""

    device: str
    command: str
    text: str


@dataclass(frozen=True)
class Requested:
    request: Request


@dataclass(frozen=True)
class Answered:
    request: Request
    verdict: Verdict


@dataclass(frozen=True)
class Settled:
    """All that one act led to has happened, so each device can say what comes next."""


MatchEvent = (
    Moved
    | Undone
    | Waiting
    | Ended
    | Reseated
    | Rehoused
    | PrivacyChanged
    | SeriesBegun
    | SeriesLeft
)
Event = (
    MatchEvent
    | MatchChanged
    | Opened
    | Saving
    | Trouble
    | PauseChanged
    | Presence
    | Cheered
    | Overheard
    | Requested
    | Answered
    | Settled
)
