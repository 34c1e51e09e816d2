"""A giggle alone makes no move and gets no question. The giggles are synthetic."""

from dataclasses import replace

import numpy as np
import pytest

from tests.speech.hearing.test_listener import DONKEY, DRAGON, answers, hiss, sound
from tests.speech.hearing.test_sayings import part_of
from voicegame.speech.hearing.giggles import is_giggle
from voicegame.speech.samples import RATE

WITH_A_JOKER = replace(DONKEY, expected=frozenset(["joker fruit", "build"]), is_alone=True)
ROLLING = replace(DRAGON, expected=frozenset(["roll"]), is_alone=True)


def giggle(pulses, pitch):
    """Of the vowel in "hat", each a little lower and softer than the last."""
    times, parts = np.arange(RATE // 10) / RATE, []
    for number in range(pulses):
        own = pitch * 0.95**number
        phase = 2 * np.pi * np.cumsum(own * (1 - times)) / RATE
        wave = sum(np.sin(n * phase) / n * _resonance(n * own) for n in range(1, 13))
        wave *= np.hanning(len(times))
        parts += [wave * 0.06 * 0.9**number / wave.std(), sound(0.1)]
    return np.concatenate(parts).astype(np.float32)


def _resonance(hertz):
    formants = [(700, 150), (2200, 200), (3200, 300)]
    return sum(1 / (1 + ((hertz - peak) / width) ** 2) for peak, width in formants)


@pytest.mark.parametrize("expectation", [WITH_A_JOKER, ROLLING], ids=["donkey", "dragon"])
@pytest.mark.parametrize("pitch", [390, 450, 500])
def test_giggles_get_no_reply(listener, expectation, pitch):
    listener.listen_for(expectation)
    parts = [part for pulses in (4, 5, 6) for part in (sound(2.5), giggle(pulses, pitch))]
    assert answers(listener, hiss(np.concatenate(parts), 0.0003)) == []


@pytest.mark.parametrize("pause", [0.05, 0.4])
def test_a_command_after_a_giggle_is_obeyed(listener, pause):
    listener.listen_for(ROLLING)
    samples = np.concatenate([sound(2), giggle(5, 450), sound(pause, "roll")])
    assert answers(listener, hiss(samples, 0.0003)) == [("act", "roll")]


def test_a_soft_word_beside_a_giggle_is_no_part_of_it():
    assert is_giggle(part_of(giggle(5, 450)))
    assert not is_giggle(part_of(np.concatenate([giggle(5, 450), sound("roll") / 5])))


@pytest.mark.parametrize("clip", ["whose-turn-is-it", "discard-the-orange", "high-build"])
def test_words_are_no_giggle(clip):
    assert not is_giggle(part_of(sound(clip)))
