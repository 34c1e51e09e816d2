"""What a game gives the page to draw. Each shape is a group in the game's own page.svg.

A shape's name may be several names with spaces between, which are drawn one over another.
"""

from collections.abc import Sequence

from msgspec import Struct

from voicegame.engine.record import Move
from voicegame.engine.rules import Event


class Spotlight(Struct, frozen=True):
    """What a picture is to point out: a move as it is made, or else who is next or has won."""

    seat: int | None = None  # whose turn it is
    move: Move = ()
    events: Sequence[Event] = ()  # the public ones of the latest move
    leaders: Sequence[int] = ()
    winners: Sequence[int] = ()


class Sprite(Struct, frozen=True, omit_defaults=True):
    """A shape at a place. One that keeps its key from move to move glides to its new place."""

    key: str
    shape: str
    x: int
    y: int
    size: float = 1
    angle: int = 0
    text: str = ""  # goes in the shape's text element
    look: str = ""  # class names: a token's colour, or a motion


class Badge(Struct, frozen=True):
    """How one seat is doing."""

    shape: str
    look: str
    text: str


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    command: str  # a line that does the same
    shape: str = ""  # a picture, for a child who cannot read yet
    id: str = ""  # what a page sends, so that no words are read again
    art: str = ""  # whose shape it is, if not the present game's
    is_handy: bool = False  # an extra that is kept beside the moves


class Drawing(Struct, frozen=True):
    width: int
    height: int
    sprites: list[Sprite]  # back to front
    badges: list[Badge]  # by seat
    description: str
    still: Badge | None = None  # the card or the die of the move that it shows
    seat: int | None = None  # whose turn it shows
    moment: int | None = None  # the number of that move, or None for the table at rest
