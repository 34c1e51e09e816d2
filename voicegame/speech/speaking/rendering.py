"""Turns a line into clips: its pause, then its sounds, then its words a sentence at a time."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from voicegame.language.line import Line, Sound
from voicegame.language.locale import locale_files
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


@cache
def pitches() -> dict[str, float]:
    """Each character's pitch, where the narrator's is 1."""
    files = locale_files("voices.toml", "*-voices.toml")
    tables = [tomllib.loads(file.read_text(encoding="utf-8"))["pitch"] for file in files]
    return {name.casefold(): pitch for table in tables for name, pitch in table.items()}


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
            pitch = pitches().get(line.character.casefold(), 1)
            for sentence in sentences(line.text):
                yield Clip(self._render(sentence, settings.voice, settings.rate, pitch), "speech")
                yield silence(AFTER_SENTENCE * Settings().rate / settings.rate, "rest")

    def prepare(self, line: Line, settings: Settings) -> None:
        """Renders its first sentence. The others are rendered while that one is being said."""
        next((clip for clip in self.clips(line, settings) if clip.kind == "speech"), None)

    def forget(self) -> None:
        if self._render:
            self._render.cache_clear()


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
