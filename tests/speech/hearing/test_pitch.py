"""How high a voice is found to be."""

import numpy as np
import pytest

from tests.speech.hearing.clips import hiss, sound
from voicegame.speech.hearing.pitch import SPAN, pitches
from voicegame.speech.samples import FRAME, RATE


def pitch_of(samples):
    stretches = np.lib.stride_tricks.sliding_window_view(samples, SPAN * FRAME)[::FRAME]
    levels = stretches.std(axis=1)
    found = pitches(list(stretches[levels > levels.max() / 2]))
    return np.median(found[found > 0]) if found.any() else 0


def in_a_room(samples, seed):
    time = np.arange(RATE // 3) / RATE
    ringing = np.random.default_rng(seed).normal(size=len(time)) * 10 ** (-7.5 * time)
    wet = np.convolve(samples, np.r_[1, ringing / np.linalg.norm(ringing)])
    return hiss(wet.astype(np.float32), samples.std() / 3)


@pytest.mark.parametrize("clip", ["roll", "no", "stop", "build", "high-build"])
def test_a_noisy_ringing_room_does_not_change_a_voices_pitch(clip):
    heard = [pitch_of(in_a_room(sound(clip), seed)) for seed in range(20)]
    assert heard == pytest.approx([pitch_of(sound(clip))] * 20, rel=0.3)


def test_a_hiss_has_no_pitch():
    assert pitch_of(hiss(sound(0.5), 0.1)) == 0
