"""Sounds that a player can make with no word in them. Each is the same on every run."""

import numpy as np

from voicegame.speech.samples import RATE, Samples


def clap() -> Samples:
    seconds = np.arange(RATE // 5) / RATE
    burst = np.random.default_rng(0).uniform(-1, 1, len(seconds))
    sound: Samples = (0.7 * burst * np.exp(-seconds / 0.025)).astype(np.float32)
    return sound


def hum() -> Samples:
    """A child's pitch, with the weak overtones of closed lips."""
    seconds = np.arange(RATE * 4 // 5) / RATE
    tone = sum(np.sin(2 * np.pi * 240 * n * seconds) / n**2 for n in range(1, 6))
    swell = np.minimum(1, np.minimum(seconds, seconds[::-1]) / 0.08)
    sound: Samples = (0.15 * tone * swell).astype(np.float32)
    return sound


SOUNDS = {"clap": clap, "hum": hum}
