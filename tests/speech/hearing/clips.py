"""Puts the test clips together, and plays them to a listener."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation
from voicegame.speech.audio_files import read_clip
from voicegame.speech.hearing.background import Background
from voicegame.speech.hearing.levels import Meter
from voicegame.speech.hearing.listener import hear_clip, load_model
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import FRAME, RATE, Microphone

CLIPS = Path(__file__).parents[2] / "clips"
DONKEY, DRAGON = (Expectation(grammar_for("common", game)) for game in ("donkey", "dragon"))
ROLLING = replace(DRAGON, expected=frozenset(["roll"]))
ROLLING_ALONE = replace(ROLLING, is_alone=True)
CHOOSING = replace(ROLLING_ALONE, expected=frozenset(["push", "pass"]))
model_at = cache(load_model)


def sound(*parts):
    """Each part is the name of a clip, or seconds of silence."""
    return np.concatenate(
        [
            read_clip(CLIPS / f"{part}.flac")[0]
            if isinstance(part, str)
            else np.zeros(round(part * RATE), np.float32)
            for part in parts
        ]
    )


def hiss(samples, level):
    return samples + np.random.default_rng(0).normal(0, level, len(samples)).astype(np.float32)


def squeal():
    phase = 2 * np.pi * np.cumsum(np.linspace(700, 1100, RATE // 2)) / RATE
    return (0.1 * np.sin(phase) + 0.04 * np.sin(2 * phase)).astype(np.float32)


def cut_out(*sounds):
    room = Background()
    heard = Utterance(room, pause=30)
    samples = np.concatenate(sounds)
    for frame, levels in zip(samples.reshape(-1, FRAME), Meter().levels(samples), strict=True):
        room.add(levels, levels)
        heard.add(frame, levels)
    return heard


def part_of(samples):
    frames = Microphone().cut(hiss(np.r_[sound(1), samples, sound(0.3)], 0.0005), RATE)
    return cut_out(frames.ravel())


def answers(listener, samples, rate=RATE):
    heard = hear_clip(listener, samples, rate)
    return [(h.outcome, h.command) for h in heard if h.outcome != "ignore"]
