"""Remembers what the game has played, in step with the microphone, and how late it comes back."""

from statistics import median_high
from typing import NamedTuple

import numpy as np

from voicegame.speech.samples import FRAME, RATE, Samples

KEPT = 4 * RATE
LATEST = RATE  # a wireless loudspeaker can be half a second late
COMPARED = RATE
IN_STEP = 4 * FRAME
CHECK_EVERY = RATE
STANDS_OUT = 9.0  # how far over the other delays the true one must score
BEYOND_CHANCE = 22.0  # A voice that is like the game's has scored up to 20.
NEAR = 10 * FRAME
SIZE = 1 << 15
_WINDOW = np.hanning(COMPARED).astype(np.float32)


class Playback:
    """The speaker and the microphone deliver in bursts, each by its own clock."""

    def __init__(self) -> None:
        self._sound = np.zeros(KEPT, np.float32)
        self._written = self._now = KEPT
        self._leads: list[int] = []
        self._next_check = 0

    def add(self, frames: Samples) -> None:
        self._written += frames.size
        kept = frames.ravel()[-KEPT:]
        at = (self._written - len(kept)) % KEPT
        to_the_end, from_the_start = kept[: KEPT - at], kept[KEPT - at :]
        self._sound[at : at + len(to_the_end)] = to_the_end
        self._sound[: len(from_the_start)] = from_the_start

    def keep_in_step(self, frames: int) -> int:
        """Call before so many frames from the microphone, which are all that it has given.

        The answer is how many samples longer ago all that was played now seems to be.
        """
        ends = self._now + frames * FRAME
        self._leads.append(self._written - ends)
        if ends < self._next_check:
            return 0
        # A change of step upsets WebRTC's canceller, so a burst must not cause one.
        least = min(self._leads)
        shift = least - FRAME if least > IN_STEP else min(0, median_high(self._leads))
        self._now += shift
        self._next_check = self._now + CHECK_EVERY
        self._leads.clear()
        return shift

    def advance(self, frames: int = 1) -> None:
        """Call as those frames are dealt with."""
        self._now += frames * FRAME

    def coming(self, frames: int) -> Samples:
        """What was played during the next so many."""
        return self.last(frames * FRAME, -frames * FRAME)

    def last(self, count: int, delay: int = 0) -> Samples:
        """The samples that end `delay` samples ago. Those that have yet to arrive are silent."""
        end = self._now - delay
        start = (end - count) % KEPT
        sound = self._sound[start : start + count].copy()
        if len(sound) < count:
            sound = np.concatenate([sound, self._sound[: count - len(sound)]])
        if end > self._written:
            sound[max(0, count - (end - self._written)) :] = 0
        return sound


class Found(NamedTuple):
    delay: int  # samples
    is_certain: bool


class DelayFinder:
    """Cross-correlates with every frequency given the same weight, which leaves one sharp peak."""

    def __init__(self) -> None:
        self._cross = np.zeros(SIZE // 2 + 1, np.complex64)

    def find(self, heard: Samples, playback: Playback) -> Found | None:
        """`heard` is the microphone's last COMPARED samples."""
        # Unless it scales them, numpy takes these 32-bit floats through 64 bits.
        played = np.fft.rfft(playback.last(COMPARED + LATEST), SIZE, norm="ortho")
        cross = played * np.fft.rfft(heard * _WINDOW, SIZE, norm="ortho").conj()
        self._cross = 0.5 * self._cross + cross * (1 / (abs(cross) + 1e-9 / SIZE))
        scores = abs(np.fft.irfft(self._cross)[LATEST::-1])
        best = int(scores.argmax())
        # As a reply begins, only a few delays score at all, and chance favours one of those.
        near = scores[max(0, best - NEAR) : best + NEAR]
        usual = np.sqrt(max(np.mean(scores**2), np.mean(near**2)))
        if scores[best] <= STANDS_OUT * usual:
            return None
        return Found(best, bool(scores[best] > BEYOND_CHANCE * usual))
