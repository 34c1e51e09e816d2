"""Knows a giggle by its beat. Vosk never met one, and can plainly hear "joker fruit" in it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.speech.hearing.levels import UNHEARD, runs_in
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import frames_in

NEARBY = frames_in(0.1)
PULSE, STRONG = 8.0, 20.0  # decibels under the loudest nearby, and under the loudest of all
SHORTEST, LONGEST = frames_in(0.03), frames_in(0.2)  # of a pulse
SLOWEST = frames_in(0.4)  # from one pulse to the next
# The most that one beat may be of another, and one pulse's length of another's.
EVEN_BEAT, EVEN_LENGTH = 1.4, 2.0
# Decibels by which a pulse's colour may differ from the last. Many a phrase has three even beats.
ALIKE_IF_THREE, ALIKE = 2.0, 5.0
TWO_BEATS, DIP = frames_in(0.3), 3.0  # the least time for two, and the least decibels between them


def is_giggle(sound: Utterance) -> bool:
    """Whether it is all short pulses of one vowel, evenly spaced."""
    pulses = _pulses(sound)
    if len(pulses) < 3:
        return False
    lengths, beats = np.diff(pulses).ravel(), np.diff(np.mean(pulses, axis=1))
    if lengths.max() > min(LONGEST, EVEN_LENGTH * lengths.min()):
        return False
    if beats.max() > min(SLOWEST, EVEN_BEAT * beats.min()):
        return False
    peaks = np.array([sound.levels[start:end].max(axis=0) for start, end in pulses])
    colours = (peaks - peaks.max(axis=1, keepdims=True)).clip(-40)[:, :-1]  # less the breath's hiss
    changes = abs(np.diff(colours, axis=0)).mean(axis=1)
    return bool(changes.max() <= (ALIKE if len(pulses) > 3 else ALIKE_IF_THREE))


def has_two_beats(sound: Utterance) -> bool:
    """Whether its voice dips and comes back, as even "hee hee" does, and "push" does not."""
    return bool(sound.loud.sum() >= TWO_BEATS and sound.dip >= DIP)


def _pulses(sound: Utterance) -> list[tuple[int, int]]:
    voice = sound.voice
    padded = np.pad(voice, NEARBY, constant_values=UNHEARD)
    nearby = sliding_window_view(padded, 2 * NEARBY + 1).max(axis=1)
    is_pulse = sound.loud & (voice > nearby - PULSE) & (nearby > sound.peak - STRONG)
    return [(start, end) for start, end in runs_in(is_pulse) if end - start >= SHORTEST]
