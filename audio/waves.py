"""The sines, noises and shapes that the sound effects are built from."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 24_000


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *points: float) -> Wave:
    """A line through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def tone(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return np.asarray(sum(size * np.sin(n * phase) for n, size in enumerate(harmonics, 1)))


def shaped(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    pitches = np.fft.rfftfreq(len(wave), 1 / RATE).astype(np.float64) + 1e-6
    return np.fft.irfft(np.fft.rfft(wave) * response(pitches), len(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    passed = shaped(wave, lambda f: 1 / np.sqrt((1 + (low / f) ** 6) * (1 + (f / high) ** 6)))
    return np.asarray(passed / passed.std())


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    return band(np.random.default_rng(seed).normal(size=len(clock(seconds))), low, high)


def struck(wave: Wave, attack: float = 0.001) -> Wave:
    """Starts at once, and has died away by its end."""
    time = np.arange(len(wave)) / RATE
    return np.asarray(wave * np.minimum(time / attack, 1) * np.exp(-4.5 * time / time[-1]))


def ring(seconds: float, *pitches: float) -> Wave:
    """Something that is hit. Each later pitch is quieter."""
    parts = [tone(curve(seconds, pitch, pitch)) / n for n, pitch in enumerate(pitches, 1)]
    return struck(np.sum(parts, axis=0))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each wave, from its own start time."""
    out = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        out[round(start * RATE) :][: len(wave)] += wave
    return out


def growl(seconds: float, pitch: Wave, rough: float) -> Wave:
    """A huge throat: an unsteady buzz, a half-pitch rasp, and the resonances of an open mouth."""
    pitch = pitch * (1 + 0.05 * rough * noise(seconds, 8, 45, 1))
    buzz = tone(pitch, [n**-0.7 for n in range(1, 40)])
    buzz *= 1 + 0.6 * rough * tone(pitch / 2)
    buzz += noise(seconds, 150, 3000, 2) * 0.7 * rough * (1 + 0.6 * tone(pitch / 4))
    mouth = [(110, 70, 0.6), (480, 150, 1.3), (950, 220, rough), (2200, 400, 0.45 * rough)]
    voiced = shaped(
        buzz, lambda f: np.sum([g / (1 + ((f - at) / wide) ** 2) for at, wide, g in mouth], axis=0)
    )
    return np.asarray(np.tanh(voiced / voiced.std() * 0.8))


def rattle(seconds: float, pitch: Wave, rough: float, flaps: float) -> Wave:
    flapping = (0.5 + 0.5 * tone(curve(seconds, flaps, flaps * 1.3))) ** 2
    return growl(seconds, pitch, rough) * flapping


def tune(
    note: Callable[[float, float], Wave], beat: float, steps: Sequence[int], beats: Sequence[int]
) -> Wave:
    """Each step is in semitones above middle C, and lasts its number of beats."""
    starts = np.cumsum([0, *beats[:-1]]) * beat
    notes = [
        note(long * beat, 261.63 * 2 ** (step / 12))
        for step, long in zip(steps, beats, strict=True)
    ]
    return mix(*zip(starts, notes, strict=True))


def loudness(wave: Wave) -> float:
    """The loudest fifth of a second, in dB, with less weight on bass and more on treble."""
    window = RATE // 5
    ear = shaped(
        np.pad(wave, window),
        lambda f: f / np.hypot(f, 120) * np.hypot(1, 1.6 * f / 1700) / np.hypot(1, f / 1700),
    )
    energy = np.cumsum(ear**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))
