"""Measures how alike two sayings sound, whatever their words. Either may be the slower."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.speech.hearing.levels import FAR_AWAY, NOISY, Levels
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import FRAME, RATE

STEP = 2  # frames in each row of a shape
BEFORE, AFTER = 4, 6  # rows of soft sound around the vowels
SLACK = 5  # rows by which the room may have moved either end
WORD = 15  # rows
SUSTAINED = 7  # frames. A shorter sound is a clatter, and no vowel.
# Decibels of clearance, and how far under the loudest a vowel may be. The room's own come nearer.
VOWELS_IN_NOISE = (12, 14), (5, FAR_AWAY)
# Decibels of clearance, and how much the room alone adds to the distance between any two sayings.
BLUR = (9, 12, NOISY), (1.55, 1.1, 1)
ONE_WORD_COUNTS = 0.5  # One other word, such as "don't", is lost in a long sentence's mean.
DEPTH = 0.01  # of a band's greatest power; anything softer differs from one saying to the next
_WINDOW = np.hanning(400)
_EDGES = np.geomspace(850, 8000, 22) - 700  # hertz, spaced as the ear hears them
_HERTZ = np.fft.rfftfreq(len(_WINDOW), 1 / RATE)
_BANDS = np.array([np.interp(_HERTZ, _EDGES, one) for one in np.eye(len(_EDGES))[1:-1]]).T


@dataclass(frozen=True, eq=False)
class Shape:
    """The power in 20 bands, 50 times a second, less the room's and against the voice's peak."""

    words: Levels
    with_edges: Levels
    room: Levels
    clearance: float

    @classmethod
    def of(cls, sound: Utterance) -> "Shape":
        samples = np.pad(np.concatenate(sound.frames), (len(_WINDOW) - FRAME, FRAME))
        pieces = sliding_window_view(samples, len(_WINDOW))[::FRAME] * _WINDOW
        powers = abs(np.fft.rfft(pieces)) ** 2 @ _BANDS / 10 ** (sound.peak / 10)
        rows = sliding_window_view(powers, STEP, axis=0)[::STEP].mean(axis=2)
        room = np.percentile(rows, 25, axis=0)
        rows = np.maximum(rows - room, 0)
        strong = _vowels_of(sound) // STEP
        start, end = max(0, strong[0] - BEFORE), strong[-1] + AFTER
        with_edges = rows[max(0, start - SLACK) : end + SLACK]
        return cls(rows[start:end], with_edges, room, sound.clearance)


def _vowels_of(sound: Utterance) -> NDArray[np.intp]:
    """The numbers of their frames."""
    powers = np.convolve(10 ** (sound.voice / 10), np.ones(SUSTAINED), "same")
    reach = np.interp(sound.clearance, *VOWELS_IN_NOISE)
    return np.flatnonzero(powers > powers.max() / 10 ** (reach / 10))


def distance(one: Shape, other: Shape) -> float:
    """About 0.3 for one person's word twice, and seldom under 0.45 for two different words."""
    if not 0.5 < len(one.words) / len(other.words) < 2:
        return np.inf
    blur = float(np.interp(max(one.clearance, other.clearance), *BLUR))
    return (_misfit(one, other) + _misfit(other, one)) / 2 / blur


def _misfit(one: Shape, other: Shape) -> float:
    loudest = np.sort(one.words, axis=0)[-2]
    # Weak bands are raised only a part of the way, and what either room hid is hidden in both.
    floor = DEPTH * loudest**0.7 * loudest.max() ** 0.3 + np.maximum(one.room, other.room) + 1e-9
    words, within = np.log10(one.words + floor), np.log10(other.with_edges + floor)
    usual = words.mean(axis=0)
    costs = ((_colours(words - usual)[:, None] - _colours(within - usual)) ** 2).sum(axis=2)
    so_far = _best_path(costs)
    worst_word = np.max(so_far[WORD:] - so_far[:-WORD], initial=0) / WORD
    return float(max(so_far[-1] / len(words), ONE_WORD_COUNTS * worst_word))


def _colours(rows: Levels) -> Levels:
    """Each row at about length 1. Most words swell and fade alike, so loudness counts for less."""
    rows = rows - 0.6 * rows.mean(axis=1, keepdims=True)
    sizes = (rows**2).sum(axis=1, keepdims=True)
    colours: Levels = rows / np.sqrt(sizes + 0.3 * sizes.mean() + 1e-9)
    return colours


def _best_path(costs: Levels) -> Levels:
    """The least cost up to each row, by dynamic time warping.

    Each row moves on by one or two columns, or stays for one row.
    """
    moved, stayed = np.full((2, costs.shape[1] + 2), np.inf)
    moved[2:][: 2 * SLACK + 1] = costs[0, : 2 * SLACK + 1]
    so_far = []
    for row in costs[1:]:
        best = np.minimum(moved, stayed)
        so_far.append(best.min())
        stayed[2:] = moved[2:] + row
        moved[2:] = np.minimum(best[1:-1], best[:-2]) + row
    return np.array([*so_far, np.minimum(moved, stayed)[-1 - 2 * SLACK :].min()])
