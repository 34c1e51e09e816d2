"""Remembers what the game has played, in step with the microphone, and how late it comes back."""

import numpy as np

from voicegame.speech.samples import FRAME, RATE, Samples, frames_in

KEPT = 4 * RATE
LATEST = RATE  # a wireless loudspeaker can be half a second late
COMPARED = RATE
IN_STEP = 4 * FRAME
CHECK_EVERY = frames_in(1)
STANDS_OUT = 9.0  # how far over the other delays the true one must score
SIZE = 1 << 15


class Playback:
    """The speaker and the microphone deliver in bursts, each by its own clock."""

    def __init__(self) -> None:
        self._sound = np.zeros(KEPT, np.float32)
        self._written = self._now = KEPT
        self._leads: list[int] = []
        self._started = False

    def add(self, frame: Samples) -> None:
        at = self._written % KEPT
        self._sound[at : at + FRAME] = frame
        self._written += FRAME

    def advance(self) -> None:
        """Call once for each frame from the microphone."""
        self._now += FRAME
        self._leads.append(self._written - self._now)
        if self._started and len(self._leads) < CHECK_EVERY:
            return
        # Any change of step spoils the echo filter for a moment, so a burst must not cause one.
        if min(self._leads) > IN_STEP:
            self._now += min(self._leads) - FRAME
        elif max(self._leads) < 0:
            while self._written < self._now:
                self.add(np.zeros(FRAME, np.float32))
        self._started = True
        self._leads.clear()

    def last(self, count: int, delay: int = 0) -> Samples:
        """The samples that end `delay` samples ago. Those that have yet to arrive are silent."""
        end = self._now - delay
        start = (end - count) % KEPT
        sound = np.concatenate(
            [self._sound[start:][:count], self._sound[: max(0, start + count - KEPT)]]
        )
        if end > self._written:
            sound[max(0, count - (end - self._written)) :] = 0
        return sound


class DelayFinder:
    """Cross-correlates with every frequency given the same weight, which leaves one sharp peak."""

    def __init__(self) -> None:
        self._cross = np.zeros(SIZE // 2 + 1, complex)

    def find(self, heard: Samples, playback: Playback) -> int | None:
        """`heard` is the microphone's last COMPARED samples. The answer is in samples."""
        played = np.fft.rfft(playback.last(COMPARED + LATEST), SIZE)
        cross = played * np.fft.rfft(heard * np.hanning(COMPARED), SIZE).conj()
        self._cross = 0.5 * self._cross + cross / (abs(cross) + 1e-9)
        scores = abs(np.fft.irfft(self._cross)[LATEST::-1])
        best = int(scores.argmax())
        return best if scores[best] > STANDS_OUT * np.sqrt(np.mean(scores**2)) else None
