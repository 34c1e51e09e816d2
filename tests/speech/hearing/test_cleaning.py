"""Turning down all but the nearest voice."""

import numpy as np
import pytest

from tests.speech.hearing.test_homes import over_the_news
from tests.speech.hearing.test_listener import hiss, sound
from voicegame.speech.hearing.cleaning import cleaned
from voicegame.speech.samples import RATE, decibels

BEFORE = RATE // 2


@pytest.mark.parametrize("room", [lambda s: over_the_news(s, 12), lambda s: hiss(s, s.std() / 3)])
def test_the_room_is_turned_down_and_the_voice_is_kept(room):
    voice = sound(0.6, "discard-the-orange", 0.3)
    heard = room(voice).astype(np.float32)
    left = cleaned(heard)
    assert decibels(left[:BEFORE]) < decibels(heard[:BEFORE]) - 10
    assert np.corrcoef(left, voice)[0, 1] > 0.9


def test_a_quiet_microphone_makes_no_difference():
    heard = over_the_news(sound(0.6, "build", 0.3), 12).astype(np.float32)
    assert cleaned(heard / 100) * 100 == pytest.approx(cleaned(heard), abs=1e-3)


@pytest.mark.parametrize("length", [160, 161, RATE])
def test_silence_of_any_length_stays_as_it_is(length):
    assert cleaned(np.zeros(length, np.float32)).tolist() == [0] * length
