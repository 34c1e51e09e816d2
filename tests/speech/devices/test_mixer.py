import numpy as np
import pytest

from tests.speech.helpers import level, tone
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import FADE, RATE, Clip, Mixer, silence

FULL = Settings(speech_volume=100, effects_volume=100)


def mixer_with(*clips, settings=FULL):
    mixer = Mixer()
    mixer.settings = settings
    for clip in clips:
        mixer.play(clip)
    return mixer


@pytest.mark.parametrize("block", [1, 441, 10_000])
def test_clips_come_out_whole_and_in_order_at_any_block_size(block):
    first, second = tone(0.01), tone(0.02, 900)
    mixer = mixer_with(Clip(first, "effect"), silence(0.01, "pause"), Clip(second, "speech"))
    expected = np.concatenate([first, np.zeros(480), second])
    out = np.concatenate([mixer.read(block) for _ in range(len(expected) // block + 1)])
    assert out[: len(expected), 0] == pytest.approx(expected, abs=1e-6)
    assert mixer.idle


def test_speech_and_effects_have_their_own_volumes():
    clips = Clip(tone(0.1), "speech"), Clip(tone(0.1), "effect")
    for name, silent in [("speech_volume", 0), ("effects_volume", 1)]:
        halves = np.split(mixer_with(*clips, settings=Settings(**{name: 0})).read(RATE // 5), 2)
        assert not halves[silent].any()
        assert level(halves[1 - silent]) > 0.1


def test_a_sound_at_one_side_reaches_both_ears_and_mono_centres_it():
    clip = Clip(tone(0.1), "effect", pan=-1)
    left, right = mixer_with(clip).read(4800).T
    assert 3 < level(left) / level(right) < 5
    left, right = mixer_with(clip, settings=Settings(mono=True)).read(4800).T
    assert left == pytest.approx(right)


def test_stop_fades_out_within_five_milliseconds():
    mixer = mixer_with(Clip(tone(5), "speech"), Clip(tone(5), "speech"))
    before = mixer.read(1000)
    mixer.stop()
    after = mixer.read(RATE)
    assert not after[FADE:].any()
    assert abs(np.diff(np.concatenate([before, after])[:, 0])).max() < 0.04


def test_ducking_lowers_the_sound_until_it_is_lifted():
    mixer = mixer_with(Clip(tone(1), "speech"))
    levels = []
    for mixer.ducked in (False, True, False):
        mixer.read(480)
        levels.append(level(mixer.read(4800)))
    assert levels == pytest.approx([0.354, 0.088, 0.354], abs=0.005)


@pytest.mark.parametrize("speech_volume", [100, 30])
def test_a_cue_stays_well_under_speech_whatever_the_volumes(speech_volume):
    settings = Settings(speech_volume=speech_volume, effects_volume=100)
    mixer = mixer_with(Clip(tone(1, 400), "speech"), settings=settings)
    mixer.cue(Clip(tone(1, 1000), "effect"))
    spectrum = abs(np.fft.rfft(mixer.read(RATE)[:, 0]))
    assert 3.9 < spectrum[400] / spectrum[1000] < 4.1


def test_a_pile_of_cues_stays_in_range():
    mixer = mixer_with()
    for _ in range(50):
        mixer.cue(Clip(tone(0.1), "effect"))
    assert 0.5 < abs(mixer.read(4800)).max() <= 1
