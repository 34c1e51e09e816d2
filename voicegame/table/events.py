"""What a table tells those who watch it."""

from typing import Literal

from msgspec import Struct

from voicegame.engine.playthrough import Moment
from voicegame.engine.record import Seat
from voicegame.problem import Problem

Verdict = Literal["yes", "no", "unanswered", "withdrawn"]


class Request(Struct, frozen=True, eq=False):
    """Something that needs another device's yes."""

    kind: Literal["admit", "seat", "undo"]
    asker: str | None  # a device, or None for a visitor who is not yet at the table
    judge: str  # the device that answers
    name: str  # of the visitor, or of the seat
    player: str = ""  # whose seat it is about


class MatchChanged(Struct, frozen=True):
    """There is another match, or none. Nothing has been said of it yet."""


class Opened(Struct, frozen=True):
    is_resumed: bool


class Moved(Struct, frozen=True):
    moment: Moment


class Undone(Struct, frozen=True):
    moments: list[Moment]


class Waiting(Struct, frozen=True):
    """Nothing more happens until a person acts."""


class Ended(Struct, frozen=True):
    pass


class Reseated(Struct, frozen=True):
    """The seat has another player, name or level."""

    seat: int
    before: Seat


class Rehoused(Struct, frozen=True):
    """The seat is played from another device."""

    seat: int


class PrivacyChanged(Struct, frozen=True):
    pass


class SeriesBegun(Struct, frozen=True):
    pass


class SeriesLeft(Struct, frozen=True):
    """A series is unfinished, and this game is no part of it."""

    best_of: int


class Saving(Struct, frozen=True):
    problem: Problem | None  # None when it works again


class Trouble(Struct, frozen=True):
    problem: Problem


class PauseChanged(Struct, frozen=True):
    by: str  # a device


class Presence(Struct, frozen=True):
    device: str
    change: Literal["arrived", "away", "back"]


class GuestWished(Struct, frozen=True):
    """A guest would like something that only the host can do."""

    device: str
    what: Literal["seat", "again"]


class Cheered(Struct, frozen=True):
    by: str
    cheer: str


class Overheard(Struct, frozen=True):
    """The host's microphone has heard the move of a guest who is in the room."""

    device: str
    command: str
    text: str


class Requested(Struct, frozen=True):
    request: Request


class Answered(Struct, frozen=True):
    request: Request
    verdict: Verdict


class Settled(Struct, frozen=True):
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
    | GuestWished
    | Cheered
    | Overheard
    | Requested
    | Answered
    | Settled
)
