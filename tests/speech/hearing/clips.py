"""Puts the test clips together, and plays them to a listener."""

from functools import cache
from pathlib import Path

import numpy as np

from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation
from voicegame.speech.audio_files import read_clip
from voicegame.speech.hearing.listener import hear_clip, load_model
from voicegame.speech.samples import RATE

CLIPS = Path(__file__).parents[2] / "clips"
DONKEY, DRAGON = (Expectation(grammar_for("common", game)) for game in ("donkey", "dragon"))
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


def answers(listener, samples, rate=RATE):
    heard = hear_clip(listener, samples, rate)
    return [(h.outcome, h.command) for h in heard if h.outcome != "ignore"]
