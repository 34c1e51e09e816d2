"""Brings speech and effects to the mixer's rate, and speech to its speed, pitch and loudness."""

import io

import numpy as np
import soundfile
import soxr

from voicegame.speech.devices.mixer import RATE
from voicegame.speech.samples import Samples, quicken

SPEECH_LEVEL = 0.11  # RMS, about 19 dB below full scale
HIGHEST_PEAK = 0.95
SILENCE = 0.002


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
    return resample(quicken(samples.mean(axis=1), speed, rate), rate * pitch)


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
