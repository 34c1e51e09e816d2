"""The model knows adults. Slowing a child's voice lowers it towards theirs."""

import math
from collections import deque

import numpy as np

PITCHES, SLOWINGS = (180, 240, 320), (1.0, 1.2, 1.3)  # hertz, and by how much
LEAST, MOST = 0.91, 1.4
REMEMBERED = 12
SAME_VOICE = 2 ** (3 / 12)  # three semitones


class Slowing:
    """Pitch is only a first guess at the size of a voice, which its commands then put right."""

    def __init__(self) -> None:
        self._lessons: deque[tuple[float, float]] = deque(maxlen=REMEMBERED)

    def of(self, pitch: float) -> float:
        learnt = (by for other, by in self._lessons if 1 / SAME_VOICE < pitch / other < SAME_VOICE)
        guess = float(np.interp(pitch, PITCHES, SLOWINGS))
        return min(max(guess * math.prod(learnt), LEAST), MOST)

    def learn(self, pitch: float, by: float) -> None:
        """Such a voice was understood better when it was slowed so much more."""
        if pitch and LEAST <= self.of(pitch) * by <= MOST:
            self._lessons.append((pitch, by))
