"""Hides a television's words from Vosk, which hears through a steady hiss far better than talk.

Noise suppressors keep all speech, the television's too. This turns down each band of each frame
that is soft beside the nearest voice, and covers what is left with noise of the room's own colour.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.speech.hearing.levels import Levels
from voicegame.speech.samples import FRAME, RATE, Samples

_SIZE = 3 * FRAME
_WINDOW = np.hanning(_SIZE + 1)[:-1]
_HERTZ = np.fft.rfftfreq(_SIZE, 1 / RATE)
_MIDDLES = np.geomspace(700, 8700, 20) - 700  # of bands, spaced as the ear hears them
_BANDS = np.array([np.interp(_HERTZ, _MIDDLES, one) for one in np.eye(len(_MIDDLES))])
_VOICED = (_HERTZ > 100) & (_HERTZ < 1500)
SYLLABLE, WORD = 9, 31  # frames
LEAST = 0.07  # of a band that is kept
SOFTER = 0.65  # Vosk is less put off by what is left, if all of it is softer.
HISS, HISS_UNDER_VOICE = 0.11, 0.00023  # of the room's power, and of the voice's greatest


def masked(sound: Samples) -> Samples:
    spectra = _spectra(sound)
    powers = abs(spectra) ** 2 + 1e-12
    bands, voice = powers @ _BANDS.T / _BANDS.sum(axis=1), powers[:, _VOICED].sum(axis=1)
    peak, steady = np.sort(voice)[-6:].mean(), _around(bands, 5).mean(axis=-1)
    # Sound is kept if it is above its band's usual power, in a loud syllable, near a loud vowel.
    odds = 0.4 * (bands / np.median(steady, axis=0)) ** 0.35
    odds *= (_around(voice, SYLLABLE).mean(axis=-1) / np.percentile(voice, 25))[:, None] ** 0.3
    odds *= (_around(voice, WORD).max(axis=-1) / peak)[:, None] ** 0.3
    kept = LEAST + (1 - LEAST) * odds / (1 + odds)
    cover = HISS * np.percentile(steady, 20, axis=0) + HISS_UNDER_VOICE * steady.max(axis=0)
    noise = _spectra(np.random.default_rng(0).normal(0, np.sum(_WINDOW**2) ** -0.5, len(sound)))
    spectra = spectra * (kept @ _BANDS) + noise * (np.sqrt(cover) @ _BANDS)
    return SOFTER * _sound(spectra)[: len(sound)]


def _around(frames: Levels, count: int) -> Levels:
    """So many frames around each one, along a last axis."""
    edges = [(count // 2, count // 2)] + [(0, 0)] * (frames.ndim - 1)
    return sliding_window_view(np.pad(frames, edges, "edge"), count, axis=0)


def _spectra(sound: Samples | Levels) -> np.ndarray:
    padded = np.pad(sound, (2 * FRAME, 2 * FRAME + -len(sound) % FRAME), "reflect")
    return np.fft.rfft(sliding_window_view(padded, _SIZE)[::FRAME] * _WINDOW)


def _sound(spectra: np.ndarray) -> Samples:
    pieces = np.fft.irfft(spectra) * _WINDOW * FRAME / np.sum(_WINDOW**2)
    first, middle, last = np.split(pieces, 3, axis=1)
    return np.asarray((first[2:] + middle[1:-1] + last[:-2]).ravel(), np.float32)
