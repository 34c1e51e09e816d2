"""One message from the game: its words, and the sounds that lead into them."""

import re

from msgspec import Struct
from msgspec.structs import replace


class Sound(Struct, frozen=True):
    name: str
    pan: float = 0.0  # -1 is left and 1 is right
    count: int = 1  # repeats are spaced so that they can be counted


class Line(Struct, frozen=True):
    text: str
    sounds: tuple[Sound, ...] = ()
    pause: float = 0.0  # seconds of quiet before it
    audience: int | None = None  # the one seat that may hear it, or None for everyone
    character: str = ""  # who speaks it, if not the narrator
    spoken: str = ""  # what a voice is given, where that is not the text
    moment: int | None = None  # the move whose telling it begins

    def saying(self, name: str, sound: str) -> "Line":
        text = self.spoken or self.text
        spoken = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", lambda _: sound, text)
        return self if spoken == text else replace(self, spoken=spoken)


Message = tuple[Line, ...]  # spoken line by line, printed as one


def text_of(message: Message) -> str:
    return " ".join(line.text for line in message if line.text)
