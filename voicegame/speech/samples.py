"""Brings sound of any rate and block size to the frames that listening works on."""

import math

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
FRAME = 160  # 10 ms, the step of the echo canceller and of every decision about time
FRAMES_A_SECOND = RATE // FRAME


def frames_in(seconds: float) -> int:
    return round(seconds * FRAMES_A_SECOND)


def decibels(frame: Samples) -> float:
    """Mean power, where 0 is full scale and exact silence is -120."""
    return 10 * math.log10(float(np.dot(frame, frame)) / len(frame) + 1e-12)


class Framer:
    """One stream, which may restart at another rate."""

    def __init__(self) -> None:
        self._rate = RATE
        self._resampler: soxr.ResampleStream | None = None
        self._rest: Samples = np.zeros(0, np.float32)

    def cut(self, samples: Samples, rate: int) -> Samples:
        """A row for each whole frame."""
        if rate != self._rate:
            self._rate = rate
            # The higher qualities hold sound back for longer, which would delay every reply.
            self._resampler = (
                None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, quality="LQ")
            )
        if self._resampler:
            samples = self._resampler.resample_chunk(samples)
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % FRAME
        self._rest = samples[whole:]
        return samples[:whole].reshape(-1, FRAME)


class Microphone(Framer):
    """A stream whose samples cannot be trusted."""

    def __init__(self) -> None:
        super().__init__()
        self._offset = 0.0

    def cut(self, samples: Samples, rate: int) -> Samples:
        # One bad number from a driver would stay in every filter for good.
        samples = np.where(np.isfinite(samples), samples, 0).astype(np.float32).clip(-1, 1)
        frames = super().cut(samples, rate)
        return frames - self._offsets(frames)

    def _offsets(self, frames: Samples) -> Samples:
        """Cheap microphones add a constant, which would clip when a quiet voice is raised."""
        offsets = np.zeros((len(frames), 1), np.float32)
        sums = frames.sum(axis=1).tolist()
        for number in np.flatnonzero(frames.any(axis=1)).tolist():
            self._offset += (sums[number] / FRAME - self._offset) * 0.05
            offsets[number] = self._offset
        return offsets


def quicken(samples: Samples, speed: float, rate: int) -> Samples:
    """Keeps the pitch, by overlapping grains where their waves match best (WSOLA)."""
    if abs(speed - 1) < 0.01:
        return samples
    grain = round(rate * 0.015)  # longer than one pulse of the deepest voice
    source = np.pad(samples, (grain, 4 * grain))
    window = np.hanning(2 * grain + 1)[:-1]
    starts = np.arange(0, len(samples) + grain, grain * speed).astype(int)
    out = np.zeros((len(starts) + 1) * grain, np.float32)
    follows = 0
    for number, start in enumerate(starts):
        match = np.correlate(source[start : start + 2 * grain], source[follows : follows + grain])
        best = start + int(match.argmax())
        out[number * grain :][: 2 * grain] += source[best : best + 2 * grain] * window
        follows = best + grain
    return out
