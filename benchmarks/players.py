"""How each kind of simulated player says some words. No two tries sound quite the same."""

from collections.abc import Callable

import numpy as np
import soxr

from benchmarks.corpus import LEVEL, at_level, silence
from benchmarks.voices import raised, speak, stretched
from voicegame.speech.samples import RATE, Samples

LAUGHS = {
    "tune": ["ha ha ha", "hee hee hee hee", "huh huh huh", "hee hee", "ah ha ha ha"],
    "report": ["ha ha ha ha", "hee hee hee", "heh heh heh", "ho ho ho", "tee hee hee"],
}


class Player:
    def __init__(self, kind: str, voice: str, half: str, seed: int) -> None:
        self._manner, self._voice, self._half = KINDS[kind], voice, half
        self._chance = np.random.default_rng(seed)
        self._semitones = self._chance.uniform(4, 6)

    def say(self, words: str) -> Samples:
        sound = soxr.resample(self._manner(self, words), RATE * self._between(0.96, 1.04), RATE)
        return np.asarray(sound * self._gain(-2, 2), np.float32)

    def plain(self, words: str) -> Samples:
        return at_level(speak(self._voice, words), LEVEL)

    def high(self, words: str) -> Samples:
        return at_level(raised(self.plain(words), self._semitones), LEVEL)

    def young(self, words: str) -> Samples:
        return at_level(raised(speak(self._voice, words, is_young=True), self._semitones), LEVEL)

    def drawn_out(self, words: str) -> Samples:
        return stretched(self.plain(words), self._between(1.7, 2.1))

    def stammering(self, words: str) -> Samples:
        sound, starts = self.plain(words), []
        for _ in range(self._chance.integers(1, 4)):
            start = sound[: round(self._between(0.08, 0.2) * RATE)]
            fade = np.minimum(1, np.arange(len(start), 0, -1) / (0.02 * RATE))
            starts += [start * fade, silence(self._between(0.06, 0.35))]
        return np.concatenate([*starts, sound])

    def giggling(self, words: str) -> Samples:
        company = at_level(self.company(), LEVEL * self._gain(-5, 2))
        parts = [company, silence(self._between(0.08, 0.5)), self.plain(words)]
        return np.concatenate(parts if self._chance.random() < 0.75 else parts[::-1])

    def company(self) -> Samples:
        """Mostly laughter. Now and then it is a cough or a squeal."""
        makers = [self._laugh, self._laugh, self._giggle, self._giggle, self._cough, self._squeal]
        return makers[self._chance.integers(len(makers))]()

    def _laugh(self) -> Samples:
        laugh = speak(self._voice, str(self._chance.choice(LAUGHS[self._half])))
        return raised(laugh, self._between(0, 6))

    def _giggle(self) -> Samples:
        """Quick, breathy bursts of one vowel, each a little lower than the last."""
        vowel = speak(self._voice, str(self._chance.choice(["ha", "hee", "huh"])))
        vowel = raised(vowel, self._between(3, 9))
        strongest = int(np.convolve(vowel**2, np.ones(RATE // 10), "valid").argmax())
        pace, bursts = self._between(0.14, 0.22), []
        for number in range(self._chance.integers(3, 7)):
            burst = vowel[strongest:][: round(pace * 0.6 * RATE)]
            burst = soxr.resample(burst, RATE * 0.97**number, RATE)
            burst = at_level(burst * np.hanning(len(burst)), 0.9**number)
            bursts += [self._breath(pace * 0.4) * 0.12, burst]
        return np.concatenate(bursts)

    def _cough(self) -> Samples:
        coughs = [
            self._breath(self._between(0.25, 0.4)) for _ in range(self._chance.integers(1, 3))
        ]
        return np.concatenate([cough * np.exp(np.linspace(0, -4, len(cough))) for cough in coughs])

    def _squeal(self) -> Samples:
        arch = np.sin(np.linspace(0, np.pi, round(self._between(0.3, 0.8) * RATE)))
        phase = 2 * np.pi * np.cumsum(self._between(500, 1000) * (1 + 0.4 * arch)) / RATE
        return np.asarray(sum(np.sin(n * phase) / n for n in range(1, 5)) * np.sqrt(abs(arch)))

    def _breath(self, seconds: float) -> Samples:
        """Noise, coloured by a throat."""
        length = round(seconds * RATE)
        hertz = np.fft.rfftfreq(length, 1 / RATE)
        peaks = [self._between(400, 800), self._between(1200, 2000), self._between(2400, 3500)]
        colour = sum(1 / (1 + ((hertz - peak) / 250) ** 2) for peak in peaks)
        breath = np.fft.irfft(np.fft.rfft(self._chance.normal(size=length)) * colour)
        return at_level(breath.astype(np.float32), 1)

    def _between(self, least: float, most: float) -> float:
        return self._chance.uniform(least, most)

    def _gain(self, least: float, most: float) -> float:
        return float(10 ** (self._between(least, most) / 20))


KINDS: dict[str, Callable[[Player, str], Samples]] = {
    "plain": Player.plain,
    "high": Player.high,
    "giggling": Player.giggling,
    "stammering": Player.stammering,
    "drawn-out": Player.drawn_out,
    "young": Player.young,
}
