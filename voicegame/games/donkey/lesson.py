"""The tutorial's game: a short bridge, and luck that brings up each kind of move in turn."""

from voicegame.engine.record import Record, Seat, Setup, Step
from voicegame.games.donkey.parts import FRUITS, PARTS

_SHORT_BRIDGE = PARTS | {f"{fruit}_pieces": 1 for fruit in FRUITS} | {"apple_pieces": 2}
_SEATS = (Seat("", "apple"), Seat("", "pear", "easy"))
_LEARNER = ("apple", "bridge", "repair", "minus", "pear", "plum")
_BOT = ("pear", "pear", "bridge", "bridge", "bridge", "orange")

LESSON = Record(
    Setup("donkey", _SEATS, 0, _SHORT_BRIDGE),
    (*_LEARNER, *_BOT),
    (
        Step(("play", "fruit"), ("orange",)),
        Step(("play", "fruit"), ("plum",)),
        Step(("build",), ("apple", "plum")),
        Step(("build",), ("broken", "apple")),
        Step(("fix",), ("pear", "orange")),
        Step(("play", "fruit"), ("apple",)),
        Step(("remove", "pear"), ("plum",)),
        Step(("build",), ("orange", "bridge")),
        Step(("discard", "pear"), ("orange",)),
        Step(("discard", "orange"), ("apple",)),
        Step(("discard", "all"), ("joker", "pear", "pear", "plum", "orange", "repair")),
        Step(("build",), ("plum", "minus")),
        Step(("joker", "build"), ("apple", "bridge")),
    ),
)
