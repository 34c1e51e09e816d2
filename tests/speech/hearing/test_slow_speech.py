"""A slow child's own words must not pass for a television, and drown what they say next."""

from dataclasses import replace

import numpy as np

from tests.speech.hearing.clips import (
    DONKEY,
    DRAGON,
    answers,
    hiss,
    part_of,
    sound,
)
from voicegame.speech.samples import RATE, quicken

BUILDING = replace(DONKEY, expected=frozenset(["build"]), is_alone=True)


def slowly(clip, times):
    return quicken(sound(clip), 1 / times, RATE)


def test_a_sentence_that_trails_off_leaves_the_room_quiet(listener):
    listener.listen_for(BUILDING)
    sentence = slowly("i-want-to-build-the-bridge", 2.4)
    sentence[RATE:] /= 3
    samples = np.concatenate([sound(3), sentence, sound(2.5, "build", 0.5, "please")])
    assert answers(listener, hiss(samples, 0.0005)) == [("act", "build")] * 2


def test_a_long_try_that_is_asked_about_leaves_the_room_quiet(listener):
    listener.listen_for(BUILDING)
    retracted = [slowly("i-want-to-build-the-bridge", 2.6), sound(0.4, "hang-on")]
    samples = np.concatenate([sound(3), *retracted, sound(2.5, "build", 0.5, "please")])
    assert answers(listener, hiss(samples, 0.0005)) == [("ask", "build"), ("act", "build")]


def test_a_players_own_soft_word_keeps_a_move_open(listener):
    listener.listen_for(replace(DRAGON, expected=frozenset(["roll"])))
    gain = 10 ** ((part_of(sound("roll")).peak - 12 - part_of(sound("please")).peak) / 20)
    samples = np.concatenate([sound(2, "roll", 0.6), gain * sound("please"), sound(0.7, "wait")])
    assert ("act", "roll") not in answers(listener, hiss(samples, 0.0005))
