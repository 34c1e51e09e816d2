"""How often one voice's word is matched to its last saying, and how often to another word.

Recorded people never say a word the same way twice. The simulated players nearly do, so whole
games flatter the game's memory of sayings. This shows by how much.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

import numpy as np

from benchmarks.corpus import LEVEL, Corpus, at_level, reverberate, silence
from benchmarks.listening import row, share
from benchmarks.players import Player
from benchmarks.rooms import background
from benchmarks.voices import VOICES
from voicegame.speech.hearing.background import Background
from voicegame.speech.hearing.levels import Meter
from voicegame.speech.hearing.likeness import Shape, distance
from voicegame.speech.hearing.sayings import SAME
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import FRAME, RATE, Microphone, Samples, frames_in

ROOMS = ["quiet", "kitchen-10", "television-12"]
WORDS = ["roll", "push", "pass", "build", "fix", "yes", "no"]
BEFORE, PAUSE = 4, frames_in(0.3)

Takes = list[tuple[str, Samples]]  # one voice's words


def recorded(speech: Path) -> list[Takes]:
    """Of both halves, since few people said a word twice."""
    voices: dict[str, Takes] = defaultdict(list)
    for half in VOICES:
        for kind in ("word", "child"):
            for line, sound in Corpus(speech, half).recordings(kind):
                power = np.convolve(sound**2, np.ones(FRAME), "same")
                loud = np.flatnonzero(power > power.max() / 1000)
                word = at_level(sound[loud[0] : loud[-1] + 1], LEVEL)
                voices[line["speaker"]].append((line["text"], word))
    return [takes for takes in voices.values() if len(dict(takes)) < len(takes)]


def simulated() -> list[Takes]:
    players = (Player("plain", voice, "report", 0) for voice in VOICES["report"])
    return [[(word, player.say(word)) for word in WORDS * 2] for player in players]


def loudest_in(sound: Samples) -> Shape | None:
    """Cut out of the room as the listener cuts it."""
    room, frames = Background(), Microphone().cut(sound, RATE)
    part, parts = Utterance(room, PAUSE), []
    for number, (frame, levels) in enumerate(zip(frames, Meter().levels(frames), strict=True)):
        room.add(levels, levels)
        part.add(frame, levels)
        if part.begun and part.quiet >= PAUSE:
            parts += [part] * (number > frames_in(BEFORE))
            part = Utterance(room, PAUSE)
    return Shape.of(max(parts, key=lambda one: one.peak)) if parts else None


def matches(voices: Iterable[Takes], corpus: Corpus, room: str) -> Iterator[tuple[bool, bool]]:
    """For each two takes of a voice, whether they are of one word and whether they match."""
    noise, chance = background(corpus, room), np.random.default_rng(0)
    for takes in voices:
        shapes = []
        for word, take in takes:
            sound = np.concatenate([silence(BEFORE), take, silence(1.5)])
            sound = sound if room == "quiet" else reverberate(sound, chance)
            start = chance.integers(len(noise) - len(sound))
            shapes.append((word, loudest_in(sound + noise[start:][: len(sound)])))
        for (word, one), (other, two) in combinations(shapes, 2):
            yield word == other, bool(one and two and distance(one, two) < SAME)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    speech = parser.parse_args().speech
    row("Voices", "Room", "The same word matched", "Another word matched")
    for name, voices in (("Recorded", recorded(speech)), ("Simulated", simulated())):
        for room in ROOMS:
            pairs = list(matches(voices, Corpus(speech, "report"), room))
            row(
                name, room, *(share(hit for same, hit in pairs if same == x) for x in (True, False))
            )


if __name__ == "__main__":
    main()
