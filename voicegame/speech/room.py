"""Follows the room's noise, and tells which frames stand out from it."""

import numpy as np
from numpy.typing import NDArray

from voicegame.speech.samples import FRAME, RATE, Samples, frames_in

Levels = NDArray[np.float64]  # decibels: one for each band, or a row of them for each frame

# In bands, because an "s" that is lost in the total stands clear of most rooms' noise.
_EDGES = np.array([100, 400, 800, 1500, 2600, 4200, 7600]) * 2 * FRAME // RATE
BANDS = len(_EDGES) - 1
_WINDOW = np.hanning(2 * FRAME)
_SCALE = 2 / (2 * FRAME * np.sum(_WINDOW**2))

MEMORY = frames_in(3)
FAINTEST = -88.0
# How far steady noise strays above its low mark. Narrow bands stray further.
MARGINS = np.array([11.0, 10.0, 8.0, 7.0, 6.0, 6.0])
# Sound this far under the loudest of a turn is its reverberation, a breath, or someone far away.
REACH = np.array([22.0, 22.0, 25.0, 28.0, 30.0, 32.0])
SHORTEST = 3  # frames; less is a click
UNEVEN = 2.5


class Meter:
    """Measures one stream, a frame at a time."""

    def __init__(self) -> None:
        self._last = np.zeros(FRAME, np.float32)

    def levels(self, frame: Samples) -> Levels:
        both = np.concatenate([self._last, frame])
        self._last = frame
        # Cheap microphones add a constant.
        power = np.abs(np.fft.rfft((both - both.mean()) * _WINDOW)) ** 2
        levels: Levels = 10 * np.log10(np.add.reduceat(power, _EDGES)[:-1] * _SCALE + 1e-12)
        return levels


class Room:
    def __init__(self) -> None:
        self._recent = np.zeros((MEMORY, BANDS))
        self._count = 0
        self.noise: Levels = np.zeros(BANDS)  # what the noise seldom passes

    def add(self, levels: Levels) -> None:
        self._recent[self._count % MEMORY] = levels
        self._count += 1
        if self._count % 5 == 0:
            # Low marks, since speech may fill most of the memory.
            ordered = np.sort(self._recent[: self._count], axis=0)
            low, middle = ordered[len(ordered) // 10], ordered[len(ordered) * 3 // 10]
            margins = np.clip(UNEVEN * (middle - low) + 3, MARGINS, MARGINS + 3)
            self.noise = np.maximum(low + margins, FAINTEST)


def loudest(levels: Levels) -> float:
    """The highest level that lasts, which leaves out a knock on the table."""
    ordered = np.sort(levels.max(axis=1))
    return float(ordered[-min(len(ordered), 2 * SHORTEST)])


def stands_out(levels: Levels, noise: Levels) -> NDArray[np.bool_]:
    """For each frame, whether it may be the voice that is loudest among these frames."""
    above = (levels > np.maximum(noise, loudest(levels) - REACH)).any(axis=1)
    if len(above) < SHORTEST:
        return np.zeros(len(above), bool)
    run = np.ones(SHORTEST)
    lasting: NDArray[np.bool_] = np.convolve(np.convolve(above, run, "valid") == SHORTEST, run) > 0
    return lasting
