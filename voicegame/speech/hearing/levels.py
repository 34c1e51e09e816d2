"""Measures how loud sound is, and tells which frames stand out from the room."""

import numpy as np
from numpy.typing import NDArray

from voicegame.speech.samples import FRAME, RATE, Samples

Levels = NDArray[np.float64]  # decibels: one for each band, or a row of them for each frame
Marks = NDArray[np.bool_]  # one for each frame

# In bands, because an "s" that is lost in the total stands clear of most rooms' noise.
_EDGES = np.array([100, 400, 800, 1500, 2600, 4200, 7600]) * 2 * FRAME // RATE
BANDS = len(_EDGES) - 1
VOICED = 3  # the lowest bands, which hold a voice's power and little of a clatter's
_WINDOW = np.hanning(2 * FRAME)
_SCALE = 2 / (2 * FRAME * np.sum(_WINDOW**2))

# Sound this far under the loudest of a turn is its reverberation, a breath, or someone far away.
REACH = np.array([22.0, 22.0, 26.0, 32.0, 36.0, 38.0])
VOWELS = 6.0  # they are this near to the loudest
FAR_AWAY = 7.0  # decibels under a voice, at which sound is someone else's
NOISY = 30.0  # decibels of clearance. In a quieter room, cleaning only harms the voice.
LOUD_ROOM = 20.0  # decibels; a voice that is no clearer of the room loses its softer words
UNHEARD = -120.0
SHORTEST = 3  # frames; less is a click


class Meter:
    """Measures one stream."""

    def __init__(self) -> None:
        self._last: Samples = np.zeros((1, FRAME), np.float32)

    def levels(self, sound: Samples) -> Levels:
        """A row for each frame. Twenty frames take hardly longer than one."""
        frames = np.concatenate([self._last, sound.reshape(-1, FRAME)])
        self._last = frames[-1:]
        return levels_of(in_pairs(frames))


def in_pairs(frames: Samples) -> Samples:
    """A row for each frame but the first, which holds it after the one before it."""
    return np.concatenate([frames[:-1], frames[1:]], axis=1)


def levels_of(pairs: Samples) -> Levels:
    """Of the rows that `in_pairs` gives."""
    # A constant would leak into the lowest band.
    steady = pairs - pairs.sum(axis=1, keepdims=True) / (2 * FRAME)
    power = np.add.reduceat(np.abs(np.fft.rfft(steady * _WINDOW)) ** 2, _EDGES, axis=1)
    levels: Levels = 10 * np.log10(power[:, :-1] * _SCALE + 1e-12)
    return levels


def voice(levels: Levels) -> Levels:
    strongest: Levels = levels[:, :VOICED].max(axis=1)
    return strongest


def loudest(levels: Levels) -> float:
    """The highest level that lasts, which leaves out a knock on the table."""
    return float(np.sort(voice(levels))[-min(len(levels), 2 * SHORTEST)])


def stands_out(levels: Levels, noise: Levels, peak: float) -> Marks:
    """For each frame, whether it may belong to a voice that is as loud as `peak`."""
    if len(levels) < SHORTEST:
        return np.zeros(len(levels), bool)
    above = (levels > np.maximum(noise, peak - REACH)).any(axis=1)
    run = np.ones(SHORTEST)
    return np.convolve(np.convolve(above, run, "valid") == SHORTEST, run) > 0


def runs_in(marks: Marks) -> list[tuple[int, int]]:
    """The start and the end of each run of marked frames."""
    edges = np.flatnonzero(np.diff(marks, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
