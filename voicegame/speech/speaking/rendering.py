"""Turns a line into clips: its pause, then its sounds, then its words a sentence at a time."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from voicegame.language.line import Line, Sound
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import RATE, Clip, silence
from voicegame.speech.samples import Samples
from voicegame.speech.speaking import shaping
from voicegame.speech.speaking.voice import Voice

EFFECTS = Path(__file__).parent / "effects"
CACHED_SENTENCES = 100
# In seconds.
AFTER_EFFECT = 0.06
BEAT = 0.22  # a child can count sounds that start this far apart
AFTER_SENTENCE = 0.25  # at the usual rate


@cache
def effect(name: str) -> Samples:
    return shaping.decode((EFFECTS / f"{name}.flac").read_bytes())


def sentences(text: str) -> list[str]:
    # The number that starts a choice stays with its words.
    pieces = re.split(r"(?<!^\d\.)(?<=[.!?])\s+|\n", text, flags=re.MULTILINE)
    return [piece.strip() for piece in pieces if piece.strip()]


class Performer:
    """Sounds and words never overlap, so an effect cannot mask speech."""

    def __init__(self, voice: Voice | None) -> None:
        self._render = lru_cache(CACHED_SENTENCES)(voice.render) if voice else None

    def clips(self, line: Line, settings: Settings, voiced: bool = True) -> Iterator[Clip]:
        """Each sentence is rendered only when it is asked for."""
        if line.pause > 0:
            yield silence(line.pause, "pause")
        for sound in line.sounds:
            yield from _sound_clips(sound, settings)
        if voiced and self._render:
            for sentence in sentences(line.text):
                yield Clip(self._render(sentence, settings.voice, settings.rate), "speech")
                yield silence(AFTER_SENTENCE * Settings().rate / settings.rate, "rest")


def _sound_clips(sound: Sound, settings: Settings) -> Iterator[Clip]:
    # A sound that would not be heard must not hold up the words.
    if not settings.effects_volume or (sound.name == "roar" and settings.roar == "off"):
        return
    soft = sound.name == "roar" and settings.roar == "soft"
    samples = effect("roar-soft" if soft else sound.name)
    for left in reversed(range(sound.count)):
        yield Clip(samples, "effect", sound.pan)
        to_next_beat = BEAT - len(samples) / RATE if left else 0
        yield silence(max(AFTER_EFFECT, to_next_beat), "rest")
