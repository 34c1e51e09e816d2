"""Takes any voice or clap for a press of a switch, whatever its words."""

from voicegame.speech.hearing.background import Background
from voicegame.speech.hearing.levels import VOICED, Meter
from voicegame.speech.samples import Samples, frames_in

LOUDER = 15.0  # decibels over the room's noise
LASTS = frames_in(0.02)  # A clap is over very quickly.
APART = frames_in(0.6)  # of quiet, before another sound counts


class AnySound:
    def __init__(self) -> None:
        self._meter, self._room = Meter(), Background()
        self._loud = 0
        self._quiet = APART

    def is_pressed(self, frame: Samples) -> bool:
        """True once for each sound. It is given no frame in which the game itself is heard."""
        levels, room = self._meter.levels(frame)[0], self._room
        is_known = room.noise.known or room.talk.is_known  # Steady noise is known only by lasting.
        is_loud = is_known and bool((levels > room.noise.ceiling + LOUDER).any())
        is_clear = is_loud and room.talk.is_under(float(levels[:VOICED].max()))
        room.add(levels, levels)
        self._loud = self._loud + 1 if is_clear else 0
        is_new = self._loud == LASTS and self._quiet >= APART
        self._quiet = 0 if self._loud >= LASTS else self._quiet + 1
        return is_new
