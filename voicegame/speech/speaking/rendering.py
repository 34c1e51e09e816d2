"""Turns a line into clips: its pause, then its sounds, then its words a sentence at a time."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from voicegame.language.line import Line, Sound
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import RATE, Clip, silence
from voicegame.speech.samples import Samples
from voicegame.speech.speaking import shaping
from voicegame.speech.speaking.choosing import EFFECTS, effect_for, pitch_for
from voicegame.speech.speaking.voice import Voice

CACHED_SENTENCES = 40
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


class Renderer:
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
            pitch = pitch_for(line.character)
            for sentence in sentences(line.spoken or line.text):
                yield Clip(self._render(sentence, settings.voice, settings.rate, pitch), "speech")
                yield silence(AFTER_SENTENCE * Settings().rate / settings.rate, "rest")

    def prepare(self, line: Line, settings: Settings) -> None:
        """Renders its first sentence. The others are rendered while that one is being said."""
        next((clip for clip in self.clips(line, settings) if clip.kind == "speech"), None)

    def forget(self) -> None:
        if self._render:
            self._render.cache_clear()


def _sound_clips(sound: Sound, settings: Settings) -> Iterator[Clip]:
    if not (name := effect_for(sound.name, settings)):
        return
    samples = effect(name)
    for left in reversed(range(sound.count)):
        yield Clip(samples, "effect", sound.pan)
        to_next_beat = BEAT - len(samples) / RATE if left else 0
        yield silence(max(AFTER_EFFECT, to_next_beat), "rest")
