"""The tutorial's game: one egg wins, but the second push is offered so that it can be learnt."""

from voicegame.engine.record import Record, Seat, Setup, Step
from voicegame.games.dragon.parts import ONE_EGG

_SEATS = (Seat("", "red"), Seat("", "blue", "easy"))

LESSON = Record(
    Setup("dragon", _SEATS, 0, ONE_EGG | {"pushes": 2}),
    (),
    (
        Step(("roll",), ("5",)),
        Step(("roll",), ("1",)),
        Step(("roll",), ("3",)),
        Step(("roll",), ("2",)),
        Step(("roll",), ("1",)),
        Step(("push",), ("one", "3")),
        Step(("pass",)),
        Step(("roll",), ("5",)),
        Step(("roll",), ("6",)),
        Step(("roll",), ("2",)),
        Step(("roll",), ("4",)),
    ),
)
