"""The tutorials' game. One egg wins, and only Two Egg's lesson has the second push."""

from voicegame.engine.record import Seat, Setup
from voicegame.games.dragon.parts import ONE_EGG
from voicegame.games.game import Lesson, turn

_SEATS = (Seat("", "red"), Seat("", "blue", "easy"))
_OUT = (
    turn("roll", "roll: 5"),
    turn("", "roll: 1"),
    turn("safe", "roll: 3"),
    turn("", "roll: 2"),
    turn("carry", "roll: 1"),
    turn("push", "push: one 3"),
)
_AGAIN = turn("again", "pass:", "push: one 4")
_HOME = (turn("", "roll: 5"), turn("skip", "roll: 6"), turn("", "roll: 2"), turn("home", "roll: 4"))

LESSONS = {
    1: Lesson(Setup("dragon", _SEATS, 0, ONE_EGG), (), (*_OUT, *_HOME)),
    2: Lesson(Setup("dragon", _SEATS, 0, ONE_EGG | {"pushes": 2}), (), (*_OUT, _AGAIN, *_HOME)),
}
