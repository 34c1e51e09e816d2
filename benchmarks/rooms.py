"""What a microphone hears besides the player: a kitchen, a television, talk, music, the game."""

from collections import deque
from functools import cache

import numpy as np

from benchmarks.corpus import LEVEL, Corpus, at_level, reverberate, room_response, silence
from benchmarks.voices import VOICES, speak
from voicegame.speech.samples import FRAME, RATE, Samples, frames_in

HISS = LEVEL / 100
DELAY = frames_in(0.09)
# Recorded readers say only long sentences. A television has short ones too. Model-written.
ANNOUNCEMENTS = {
    "tune": "Hello and welcome. Good morning. Thank you. That's right. Oh no! Come on. Next. "
    "Here is the weather. What a goal! Goodbye for now. Really? Let's go. Yes. Well done.",
    "report": "Good evening. Stay with us. Thanks very much. And finally. Look out! No way. "
    "Over to you. Good night. What happened? Wait for me. Of course. Back after this. Okay. Help!",
}


@cache
def background(corpus: Corpus, name: str) -> Samples:
    """Minutes of a room, to be looped. A number in its name is decibels under the player."""
    kind, _, under = name.partition("-")
    chance = np.random.default_rng(corpus.half == "report")
    if kind in ("quiet", "loudspeaker"):
        sound = silence(10)
    else:
        maker = {"kitchen": _kitchen, "television": _television, "talk": _talk, "music": _music}
        sound = reverberate(maker[kind](corpus, chance), chance) * 10 ** (-int(under or 0) / 20)
    return np.asarray(sound + chance.normal(0, HISS, len(sound)), np.float32)


def _kitchen(corpus: Corpus, chance: np.random.Generator) -> Samples:
    names = ["dishes", "running_tap", "dishes", "miaowing"]
    return np.concatenate([at_level(corpus.noise(name), LEVEL) for name in names])


def _television(corpus: Corpus, chance: np.random.Generator) -> Samples:
    """One reader after another, with hardly a pause."""
    lines = (
        ANNOUNCEMENTS[corpus.half].replace("! ", "!\n").replace("? ", "?\n").replace(". ", ".\n")
    )
    voices = VOICES[corpus.half]
    short = [speak(voices[n % len(voices)], line) for n, line in enumerate(lines.splitlines())]
    return at_level(_in_turn([*_sentences(corpus), *short], chance, (0.2, 0.8)), LEVEL)


def _talk(corpus: Corpus, chance: np.random.Generator) -> Samples:
    """Adults and children at the table, who are as loud as the player."""
    return _in_turn(_sentences(corpus), chance, (0.3, 4))


def _sentences(corpus: Corpus) -> list[Samples]:
    trimmed = []
    for _, sound in corpus.recordings("talk"):
        loud = np.flatnonzero(abs(sound) > abs(sound).max() / 20)
        trimmed.append(sound[max(0, loud[0] - RATE // 10) : loud[-1] + RATE // 10])
    return trimmed


def _in_turn(
    sounds: list[Samples], chance: np.random.Generator, pauses: tuple[float, float]
) -> Samples:
    parts = []
    for number in chance.permutation(len(sounds)):
        parts += [at_level(sounds[number], LEVEL), silence(chance.uniform(*pauses))]
    return np.concatenate(parts)


def _music(corpus: Corpus, chance: np.random.Generator) -> Samples:
    """Short pieces, each with its own pace and instrument: a tune, a bass and a drum."""
    notes = []
    for _ in range(30):
        beat, decay = chance.uniform(0.2, 0.5), chance.uniform(0.5, 8)
        harmonics = chance.random(10) / np.arange(1, 11)
        for _ in range(32):
            time = np.arange(round(beat * chance.choice([1, 1, 2, 3]) * RATE)) / RATE
            pitch = 196 * 2 ** (chance.choice([0, 2, 4, 5, 7, 9, 12, 14]) / 12)
            phase = 2 * np.pi * pitch * time + 0.5 * np.sin(2 * np.pi * 5 * time)
            tune = harmonics @ np.sin(np.outer(np.arange(1, 11), phase)) + 0.3 * np.sin(phase / 2)
            drum = chance.normal(0, 0.3, len(time)) * np.exp(-40 * time)
            swell = np.minimum(1, np.minimum(time, time[::-1]) / 0.02) * np.exp(-decay * time)
            notes.append((tune * swell + drum) * (chance.random() > 0.1))
        notes.append(silence(2))
    return at_level(np.concatenate(notes), LEVEL)


class Loudspeaker:
    """It distorts a little, and its sound reaches the microphone late, by way of the room."""

    def __init__(self, seed: int) -> None:
        response = room_response(np.random.default_rng(seed), reflected=0.2)
        self._size = 1 << (len(response) + FRAME).bit_length()
        self._response = np.fft.rfft(response, self._size)
        self._ringing = np.zeros(self._size)
        self._on_its_way = deque([silence(0.01)] * DELAY)

    def echo(self, played: Samples) -> Samples:
        """Takes a frame, and gives the frame that reaches the microphone meanwhile."""
        self._on_its_way.append(played)
        bent = np.tanh(self._on_its_way.popleft())
        if bent.any():
            self._ringing += np.fft.irfft(np.fft.rfft(bent, self._size) * self._response) / 2
        echo = self._ringing[:FRAME].astype(np.float32)
        self._ringing = np.concatenate([self._ringing[FRAME:], np.zeros(FRAME)])
        return echo
