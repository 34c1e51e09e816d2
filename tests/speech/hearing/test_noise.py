"""Following the room's noise, and finding a voice in it."""

import numpy as np
import pytest

from tests.speech.hearing.clips import cut_out
from voicegame.speech.hearing.any_sound import AnySound
from voicegame.speech.hearing.background import Noise
from voicegame.speech.hearing.levels import BANDS, Meter, loudest, stands_out
from voicegame.speech.hearing.utterance import LEAD
from voicegame.speech.samples import FRAME, RATE


def steady(level, frames):
    return np.full((frames, BANDS), float(level))


def followed(*stretches):
    noise = Noise()
    for levels in np.concatenate(stretches):
        noise.add(levels)
    return noise


def hum(pitch, seconds=0.4):
    time = np.arange(round(seconds * RATE)) / RATE
    return sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, 9)).astype("f4") / 20


def test_the_meter_puts_a_tone_in_its_band_at_its_power():
    meter, tone = Meter(), 0.1 * np.sin(2 * np.pi * 1100 * np.arange(3 * FRAME) / RATE)
    levels = meter.levels(tone.astype("f4"))[-1]
    assert levels.argmax() == 2
    assert levels.max() == pytest.approx(-23, abs=0.5)


def test_speech_does_not_raise_the_noise():
    noise = followed(steady(-60, 100), steady(-20, 100), steady(-60, 50))
    assert noise.known
    assert noise.ceiling == pytest.approx([-57] * BANDS)


def test_noise_that_rises_or_falls_is_followed_within_three_seconds():
    assert followed(steady(-70, 300), steady(-40, 320)).ceiling.min() == -37
    assert followed(steady(-40, 300), steady(-70, 320)).ceiling.max() == -67


def test_unbroken_speech_is_not_taken_for_the_room():
    noise = followed(*[steady(-60, 5), steady(-20, 15)] * 10)
    assert not noise.known
    assert noise.ceiling.max() == -45


def test_perfect_silence_does_not_make_every_rustle_speech():
    assert followed(steady(-120, 100)).ceiling.min() == -88


def test_a_click_is_neither_the_peak_nor_speech():
    levels = np.concatenate([steady(-60, 20), steady(0, 2), steady(-60, 20), steady(-30, 10)])
    assert loudest(levels) == -30
    assert list(np.flatnonzero(stands_out(levels, steady(-57, 1), -30))) == list(range(42, 52))


def test_a_faint_s_counts_and_as_faint_a_rumble_does_not():
    hiss, rumble = steady(-80, 5), steady(-80, 5)
    hiss[:, -1] = rumble[:, 0] = -50
    assert stands_out(hiss, steady(-70, 1), -20).all()
    assert not stands_out(rumble, steady(-70, 1), -20).any()


@pytest.mark.parametrize("pitch", [90, 180, 300, 420])
def test_an_utterance_has_a_lead_a_length_a_pitch_and_quiet_after_it(pitch):
    heard = cut_out(np.zeros(2 * RATE, "f4"), hum(pitch), np.zeros(RATE // 5, "f4"))
    assert heard.begun
    assert heard.loud.argmax() == LEAD
    assert (heard.length, heard.quiet) == pytest.approx((40, 20), abs=2)
    assert heard.pitch == pytest.approx(pitch, rel=0.04)


def test_a_rush_of_air_has_no_pitch():
    rush = np.random.default_rng(0).normal(0, 0.1, RATE // 2).astype("f4")
    heard = cut_out(np.zeros(RATE, "f4"), rush)
    assert heard.begun
    assert heard.pitch == 0


def test_a_short_clap_in_a_steady_room_is_a_press_of_the_switch():
    chance = np.random.default_rng(0)
    room = chance.normal(0, 0.001, 5 * RATE).astype(np.float32)
    room[4 * RATE :] += chance.uniform(-0.5, 0.5, RATE) * np.exp(-np.arange(RATE) / RATE / 0.01)
    switch = AnySound()
    presses = [n for n, frame in enumerate(room.reshape(-1, FRAME)) if switch.is_pressed(frame)]
    assert presses == [401]
