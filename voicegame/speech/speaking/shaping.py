"""Brings speech and effects to the mixer's rate, and speech to its speed, pitch and loudness."""

import io

import numpy as np
import soundfile
import soxr

from voicegame.speech.devices.mixer import RATE
from voicegame.speech.samples import Samples

SPEECH_LEVEL = 0.11  # RMS, about 19 dB below full scale
HIGHEST_PEAK = 0.95
SILENCE = 0.002
GRAIN = 0.015  # seconds; longer than one pulse of the deepest voice


class NotSound(Exception):
    """The bytes are not a sound file."""


def resample(samples: Samples, rate: float) -> Samples:
    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)


def decode(file: bytes, speed: float = 1, pitch: float = 1) -> Samples:
    # macOS writes AIFF whatever the file is called, so the content decides the format.
    try:
        samples, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        raise NotSound from None
    return resample(quicken(samples.mean(axis=1), speed, round(rate * GRAIN)), rate * pitch)


def quicken(samples: Samples, speed: float, grain: int) -> Samples:
    """Keeps the pitch, by overlapping grains where their waves match best (WSOLA)."""
    if abs(speed - 1) < 0.01:
        return samples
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


def speech(file: bytes, speed: float, pitch: float) -> Samples:
    """Engines differ in loudness, and pad a sentence with silence that would delay the game."""
    samples = decode(file, speed, pitch)
    audible = np.flatnonzero(abs(samples) > SILENCE)
    if not len(audible):
        return samples[:0]
    level = np.sqrt(np.mean(samples[audible] ** 2))
    gain = min(SPEECH_LEVEL / level, HIGHEST_PEAK / abs(samples).max())
    return samples[audible[0] : audible[-1] + 1] * np.float32(gain)


def join(pieces: list[Samples]) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *pieces])
