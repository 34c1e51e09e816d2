"""What a game gives the page to draw. Each shape is a group in the game's own page.svg."""

from msgspec import Struct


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


class Drawing(Struct, frozen=True):
    width: int
    height: int
    sprites: list[Sprite]  # back to front
    badges: list[Badge]  # by seat
    description: str
