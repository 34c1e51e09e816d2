"""Learns the way from the loudspeaker to the microphone, and subtracts what came by it.

It is a Kalman filter for each frequency, over the last few steps of what was played. Unlike
WebRTC's canceller, it never turns the microphone down, so a player's voice comes through whole.
"""

import numpy as np
from numpy.typing import NDArray

from voicegame.speech.samples import FRAME, Samples, frames_in

Spectrum = NDArray[np.complexfloating]

STEP = 3  # frames that are taken at once, for hardly more than the cost of one
SIZE = STEP * FRAME
ASTRAY = 0.5
WORSE = 1.4  # subtraction adds power if the echo comes at another time than expected
TAIL = frames_in(0.27) // STEP
TRIM_EVERY = 4  # steps
DRIFT = 2e-4  # how much of the path is expected to change in a step
QUICK, SLOW = 0.4, 0.88  # how much of a running mean is kept at each step
# Before anything is learnt, later reflections are expected to be weaker.
_DOUBT = np.repeat(2.5 * 0.42 ** np.arange(TAIL)[:, None] + 0.008, SIZE + 1, 1).astype(np.float32)
# In narrower bands than these, one loud step of a player's voice would fit any echo.
_BANDS = np.arange(0, SIZE, 2 * STEP)


class Subtractor:
    def __init__(self) -> None:
        self._played = np.zeros(_DOUBT.shape, np.complex64)
        self._played_power = np.zeros(_DOUBT.shape, np.float32)
        self._path = np.zeros(_DOUBT.shape, np.complex64)
        self._doubt = _DOUBT.copy()
        self._other = np.zeros(SIZE + 1, np.float32)  # half the power of what is not echo
        self._late = np.zeros((2, 2 * SIZE), np.float32)  # what is left, and the echo
        self._products = np.zeros((3, len(_BANDS)), np.complex64)
        self._before = self._after = 0.0  # powers, of the subtraction
        self._steps = 0
        self.astray = False  # what is left is mostly echo, as when the loudspeaker is turned up

    def doubt(self, gain: float) -> None:
        """Makes it learn fast again. `gain` is the microphone's power against the speaker's."""
        self._doubt = _DOUBT * np.float32(gain)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """`played` is two steps long, and ends just before its echo ends `heard`."""
        self._played[1:], self._played_power[1:] = self._played[:-1], self._played_power[:-1]
        self._played[0] = np.fft.rfft(played)
        self._played_power[0] = abs(self._played[0]) ** 2
        echo = np.fft.irfft((self._played * self._path).sum(axis=0))[SIZE:]
        left = np.asarray(heard - echo, np.float32)
        self._before = QUICK * self._before + float(heard @ heard)
        self._after = QUICK * self._after + float(left @ left)
        self._late[0, SIZE:], self._late[1, SIZE:] = left, echo
        spectra = np.fft.rfft(self._late)
        self._check(spectra)
        self._learn(spectra[0])
        self._steps += 1
        if self._steps % TRIM_EVERY == 0:
            self._trim()
        return left

    def _learn(self, error: Spectrum) -> None:
        self._other = QUICK * self._other + (1 - QUICK) / 2 * abs(error) ** 2
        unsure = self._doubt * self._played_power
        # Where a player speaks, `other` is large and little is learnt.
        scale = 1 / (unsure.sum(axis=0) + self._other + 1e-12)
        self._path += self._doubt * self._played.conj() * (error * scale)
        self._doubt *= 1 - unsure * (0.25 * scale)

    def _trim(self) -> None:
        """Each part of the path must stay one step long, and may drift. Both are dear to do."""
        parts = np.fft.irfft(self._path)
        self._path[:] = np.fft.rfft(parts[:, :SIZE], 2 * SIZE)
        self._doubt += TRIM_EVERY * DRIFT * (abs(self._path) ** 2 - self._doubt * 0.1)

    def _check(self, spectra: Spectrum) -> None:
        """A player's voice has nothing in common with the expected echo. A wrong guess has."""
        # What is left with itself, the echo with itself, and the one with the other.
        products = spectra.take((0, 1, 0), axis=0) * spectra.take((0, 1, 1), axis=0).conj()
        self._products = SLOW * self._products + np.add.reduceat(products, _BANDS, axis=1)
        left, expected, shared = abs(self._products)
        explained, all_left = shared @ (shared / (expected + 1e-12)), left.sum()
        scaled = explained > ASTRAY * all_left and all_left > expected.sum() / 40
        self.astray = bool(scaled or self._after > WORSE * self._before)
        if scaled:
            self._doubt = np.maximum(self._doubt, 0.2 * abs(self._path) ** 2)
