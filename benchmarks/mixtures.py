"""Voices in made-up rooms, each beside the voice alone, to teach the cleaning.

Every voice and every noise is from the tuning half.
"""

import random
from collections.abc import Iterator

import numpy as np
import soxr
from scipy.signal import fftconvolve, lfilter

from benchmarks.corpus import PHRASES, Corpus, at_level
from benchmarks.voices import speak
from voicegame.language.locale import LOCALE
from voicegame.speech.samples import FRAME, RATE, Samples

# How many lines each voice says
VOICES = {"flite slt": 700, "flite awb": 700, "piper en_US-john-medium": 700, "espeak en-us": 150}
VOICES |= {f"espeak en-us+{one}": 50 for one in ("m1", "m3", "m7", "f1", "f2", "f4", "f5", "klatt")}
NOISES = ["dishes", "dishes", "running_tap", "miaowing", "babble_6_voices", "fireplace"]
RECORDED = 0.5  # the share of the voices that are people's
STEP = 20 * FRAME  # Every length is a multiple of this, so that many can be learnt from at once.
LONGEST = 2 * RATE
EARLY = RATE // 100  # Reflections that come so soon are part of the voice.


def _lines(chance: random.Random) -> Iterator[str]:
    """Half are everyday words, so that it does not learn to carve commands out of other speech."""
    rows = (line.split("\t") for line in PHRASES.read_text(encoding="utf-8").splitlines())
    wordings = [row[1] for row in rows if row[1:] and row[1].replace(" ", "").isalpha()]
    lines = (LOCALE / "decoys.txt").read_text(encoding="utf-8").splitlines()
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    while True:
        yield chance.choice(wordings)
        yield chance.choice(chance.choice(wordings).split())
        yield " ".join(chance.sample(words, chance.randint(2, 4)))
        yield chance.choice(words)


def _trimmed(sound: Samples) -> Samples:
    power = np.convolve(sound**2, np.ones(FRAME), "same")
    loud = np.flatnonzero(power > power.max() / 1000)
    return sound[loud[0] : loud[-1] + 1]


class Mixer:
    def __init__(self, corpus: Corpus, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        lines = _lines(random.Random(0))
        self._made = [speak(one, next(lines)) for one, many in VOICES.items() for _ in range(many)]
        self._talk = [_trimmed(sound) for _, sound in corpus.recordings("talk")]
        # The others are share-alike.
        words = [s for row, s in corpus.recordings("word") if row["dataset"] == "speech_commands"]
        self._words = [_trimmed(s) for s in [*words, *(s for _, s in corpus.recordings("child"))]]
        self._noises = [corpus.noise(name) for name in NOISES]

    def example(self) -> tuple[Samples, Samples]:
        """What the microphone hears, and the voice alone."""
        voice = at_level(self._altered(self._speech())[:LONGEST], 1)
        # A television often runs into a command, or on after it.
        edges = (1.2 if self._chance.random() < 0.15 else 0.4 for _ in range(2))
        before, after = (round(self._between(0.08, most) * RATE) for most in edges)
        voice = np.pad(voice, (before, after + -(before + len(voice) + after) % STEP))
        response, length = self._room(), len(voice)
        heard, alone = (fftconvolve(voice, r)[:length] for r in (response, response[:EARLY]))
        # Each other sound, how often it is there, and by how many decibels it is under the voice
        for make, share, under in (
            (self._television, 0.5, (7, 18)),
            (self._noise, 0.5, (5, 20)),
            (self._clatter, 0.15, (4, 20)),
            (self._tones, 0.1, (5, 22)),
        ):
            if self._chance.random() < share:
                sound = at_level(make(length + RATE), 10 ** (-self._between(*under) / 20))
                heard = heard + fftconvolve(sound, self._room())[RATE // 2 :][:length]
        heard = heard + self._chance.normal(0, 10 ** (-self._between(28, 55) / 20), length)
        return heard.astype(np.float32), alone.astype(np.float32)

    def _speech(self) -> Samples:
        if self._chance.random() > RECORDED:
            return self._any(self._made)
        if self._chance.random() < 0.5:
            return self._any(self._words)
        return self._piece(self._any(self._talk), round(self._between(0.4, 1.8) * RATE))

    def _altered(self, sound: Samples) -> Samples:
        """As a larger or a smaller throat, and another microphone, would give it."""
        sound = soxr.resample(sound, RATE * 1.2 ** self._between(-1.1, 1.8), RATE, "LQ")
        above, below = self._chance.uniform(-0.38, 0.38, (2, 2))
        return np.asarray(lfilter([1, *above], [1, *below], sound), np.float32)

    def _room(self) -> Samples:
        rings = self._between(0.15, 0.7)
        time = np.arange(round(0.7 * rings * RATE)) / RATE
        response = self._chance.normal(size=len(time)) * 10 ** (-3 * time / rings)
        response = lfilter([1], [1, -self._between(0, 0.6) * self._chance.integers(2)], response)
        response[: round(self._between(0.002, 0.012) * RATE)] = 0
        reflected = 10 ** self._between(-1.2, 0.2) * (self._chance.random() < 0.85)
        response *= np.sqrt(reflected / np.sum(response**2))
        response[0] = 1
        return np.asarray(response / np.sqrt(1 + reflected), np.float32)

    def _television(self, length: int) -> Samples:
        parts: list[Samples] = []
        while sum(map(len, parts)) < length:
            pool = self._talk if self._chance.random() < 0.7 else self._made
            speech = self._altered(self._piece(self._any(pool), 2 * length))
            parts += [at_level(speech, 1), np.zeros(self._chance.integers(RATE // 2), np.float32)]
        return self._piece(np.concatenate(parts), length)

    def _noise(self, length: int) -> Samples:
        if self._chance.random() < 0.6:
            return self._altered(self._piece(self._any(self._noises), 2 * length))[:length]
        return self._coloured(length) * self._wandering(length, self._between(0, 5))

    def _clatter(self, length: int) -> Samples:
        sound = self._coloured(length) * 0.01
        for _ in range(self._chance.integers(2, 14)):
            time = np.arange(RATE // 3) / RATE
            rings = np.sin(2 * np.pi * np.outer(self._chance.uniform(500, 7500, 5), time))
            knock = self._coloured(len(time)) + self._chance.exponential(size=5) @ rings
            knock *= np.exp(-time / 10 ** self._between(-2.4, -1)) * self._chance.exponential()
            sound[self._chance.integers(length - len(time)) :][: len(time)] += knock
        return sound

    def _tones(self, length: int) -> Samples:
        """Music, a pet or an alarm."""
        pitch = 10 ** self._between(2, 3) * self._wandering(length, self._between(0, 2))
        if self._chance.random() < 0.5:
            notes = 2 ** (self._chance.integers(12, size=30) / 12)
            pitch = pitch * np.repeat(notes, self._chance.integers(RATE // 7, RATE // 2))[:length]
        phase = (2 * np.pi * np.cumsum(pitch) / RATE).astype(np.float32)
        tones = sum(np.sin(n * phase) * self._chance.random() / n**0.7 for n in range(1, 9))
        return self._altered(np.tile(tones * self._wandering(length, 8), 2))[:length]

    def _coloured(self, length: int) -> Samples:
        places = np.sqrt(np.linspace(0, 1, length // 2 + 1))
        decibels = self._chance.normal(0, 5, 9) + np.linspace(0, self._between(-30, 15), 9)
        colour = 10 ** (np.interp(places, np.linspace(0, 1, 9), decibels) / 20)
        noise = np.fft.irfft(np.fft.rfft(self._chance.normal(size=length)) * colour, length)
        return at_level(noise.astype(np.float32), 1)

    def _wandering(self, length: int, decibels: float) -> Samples:
        steps = self._chance.normal(0, decibels, self._chance.integers(3, 20))
        path = np.interp(np.linspace(0, len(steps) - 1, length), range(len(steps)), steps)
        return np.asarray(10 ** (path / 20), np.float32)

    def _piece(self, sound: Samples, length: int) -> Samples:
        return sound[self._chance.integers(max(1, len(sound) - length)) :][:length]

    def _any(self, sounds: list[Samples]) -> Samples:
        return sounds[self._chance.integers(len(sounds))]

    def _between(self, least: float, most: float) -> float:
        return self._chance.uniform(least, most)
