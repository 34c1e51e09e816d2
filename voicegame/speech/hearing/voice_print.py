"""How loud and how high a voice is."""

import math
from dataclasses import dataclass

from voicegame.speech.hearing.utterance import Utterance

SAME_LEVEL, SAME_PITCH = 5.0, 2.5  # decibels and semitones


@dataclass(frozen=True)
class VoicePrint:
    level: float
    pitch: float

    @classmethod
    def of(cls, sound: Utterance) -> "VoicePrint":
        return cls(sound.peak, sound.pitch)

    def semitones_from(self, other: "VoicePrint") -> float:
        """None, for all that is known, if either has no pitch."""
        return abs(12 * math.log2(self.pitch / other.pitch)) if self.pitch and other.pitch else 0

    def is_like(self, other: "VoicePrint", leeway: float = 1) -> bool:
        is_near = abs(self.level - other.level) < SAME_LEVEL * leeway
        return is_near and bool(self.pitch) and self.semitones_from(other) < SAME_PITCH * leeway
