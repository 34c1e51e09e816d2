"""Measures the files that are shipped."""

from itertools import combinations

import numpy as np
import pytest
import soundfile

from audio import make_effects
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import RATE, Clip, stereo
from voicegame.speech.speaking.choosing import EFFECTS
from voicegame.speech.speaking.rendering import effect

NAMES = sorted(make_effects.EFFECTS)
LONGEST = {"roar": 2.5, "win": 1.5, "hop": 0.12, "open": 0.2, "close": 0.2}
LONGEST |= {"theme-donkey": 2.5, "theme-dragon": 2.5, "hoof": 0.12}
LONGEST |= {"snore-2": 1.2, "snore-3": 1.4, "bray": 1.2}


def test_the_shipped_files_are_what_the_program_makes():
    assert sorted(path.stem for path in EFFECTS.iterdir()) == NAMES
    for name in NAMES:
        shipped, _ = soundfile.read(EFFECTS / f"{name}.flac")
        assert abs(shipped - make_effects.make(name)).max() < 0.001, name


@pytest.mark.parametrize("name", NAMES)
def test_an_effect_is_short_prompt_even_and_never_clips(name):
    samples = effect(name)
    assert len(samples) / RATE <= LONGEST.get(name, 1)
    assert abs(samples[: RATE // 50]).max() > 0.01
    assert max(abs(samples[0]), abs(samples[-1])) < 0.02
    assert abs(stereo(Clip(samples, "effect", 1), Settings(effects_volume=100))).max() < 0.95
    low, high = (-14, -12) if name == "roar" else (-21.5, -17.5)
    assert low < make_effects.loudness(soundfile.read(EFFECTS / f"{name}.flac")[0]) < high


def test_the_snore_grows_with_the_risk():
    first, second, third = (make_effects.make(name) for name in ("snore", "snore-2", "snore-3"))
    for less, more in ((first, second), (second, third)):
        assert len(more) > len(less)
        assert make_effects.loudness(more) > make_effects.loudness(less) + 1


def outline(name):
    """Its strength in each half octave and each 40 ms, as a vector of length one."""
    samples = np.pad(effect(name), (0, 3 * RATE))[: 3 * RATE].reshape(-1, RATE // 25)
    power = abs(np.fft.rfft(samples * np.hanning(samples.shape[1]))) ** 2
    edges = np.round(4 * 2 ** np.arange(0, 7, 0.5)).astype(int)
    strength = np.sqrt(np.add.reduceat(power, edges, axis=1)).ravel()
    return strength / np.linalg.norm(strength)


def test_no_two_effects_are_alike():
    outlines = {name: outline(name) for name in NAMES}
    likeness = {(a, b): outlines[a] @ outlines[b] for a, b in combinations(NAMES, 2)}
    assert {pair: value for pair, value in likeness.items() if value > 0.7} == {}
