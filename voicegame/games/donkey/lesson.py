"""The tutorial's game: a short bridge, and luck that brings up each kind of move in turn."""

from voicegame.engine.record import Seat, Setup
from voicegame.games.donkey.parts import FRUITS, PARTS
from voicegame.games.game import Lesson, turn

_SHORT_BRIDGE = PARTS | {f"{fruit}_pieces": 1 for fruit in FRUITS} | {"apple_pieces": 2}
_SEATS = (Seat("", "apple"), Seat("", "pear", "easy"))
_LEARNER = ("apple", "bridge", "repair", "minus", "pear", "plum")
_BOT = ("pear", "pear", "bridge", "bridge", "bridge", "orange")

LESSON = Lesson(
    Setup("donkey", _SEATS, 0, _SHORT_BRIDGE),
    (*_LEARNER, *_BOT),
    (
        turn("fruit", "play fruit: orange"),
        turn("", "play fruit: plum"),
        turn("build", "build: apple plum"),
        turn("", "build: broken apple"),
        turn("fix", "fix: pear orange"),
        turn("", "play fruit: apple"),
        turn("remove", "remove pear: plum"),
        turn("", "build: orange bridge"),
        turn("discard", *(f"discard {fruit}: orange" for fruit in ("pear", "orange", "plum"))),
        turn("", "discard orange: apple"),
        turn("swap", "discard all: joker pear pear plum orange repair"),
        turn("", "build: plum minus"),
        turn("joker", "joker build: apple bridge"),
    ),
)
