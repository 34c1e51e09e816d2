"""The clips that recognisers are tried on, each with the command that it should give."""

import csv
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.voices import VOICES, speak
from voicegame.language.grammar import Grammar, grammar_for
from voicegame.speech.audio_files import read_clip
from voicegame.speech.samples import RATE, Samples

CONTEXTS = ["donkey", "dragon", "question", "choice"]
MOVES = {"play", "build", "fix", "remove", "discard", "joker", "roll", "push", "pass"}
WRAPPINGS = ["{}", "{}", "{} please", "i want to {}", "let's {}", "please {}"]
LEVEL = 0.05
BEFORE, AFTER = 0.8, 1.3  # seconds of the room around a command


@dataclass(frozen=True)
class Clip:
    samples: Samples
    during: str
    command: str | None
    text: str
    speaker: str


def grammar(during: str) -> Grammar:
    return grammar_for("common", during)


def is_move(command: str) -> bool:
    return command.split()[0] in MOVES


@cache
def script(seed: str) -> list[tuple[str, str, str]]:
    """Every spoken command in its plainest words, and each move in a random wording as well."""
    lines, done = [], set()
    chance = random.Random(seed)
    for during in [*CONTEXTS, "lobby"]:
        wordings = defaultdict(list)
        for phrase, command in sorted(grammar(during).spoken.items()):
            wordings[command].append(phrase)
        for command, phrases in sorted(wordings.items()):
            if command in done:
                continue
            done.add(command)
            plain = command if command in phrases else min(phrases, key=len)
            lines.append((during, command, plain))
            if is_move(command):
                # The templates also allow long and odd wordings, which no one would say.
                usual = [phrase for phrase in phrases if phrase.count(" ") < 5]
                text = chance.choice(WRAPPINGS).format(chance.choice(usual))
                lines.append((during, command, text))
    return lines


def at_level(samples: Samples, level: float) -> Samples:
    return np.asarray(samples * (level / np.sqrt(np.mean(samples**2))), np.float32)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def room_response(chance: np.random.Generator, reflected: float) -> Samples:
    """A living room, which takes 0.4 s to fall quiet. `reflected` is against the direct power."""
    time = np.arange(round(0.4 * RATE)) / RATE
    response = chance.normal(size=len(time)) * 10 ** (-3 * time / 0.4) * (time > 0.003)
    response *= np.sqrt(reflected / np.sum(response**2))
    response[0] = 1
    return np.asarray(response / np.sqrt(1 + reflected), np.float32)


def reverberate(samples: Samples, chance: np.random.Generator) -> Samples:
    response = room_response(chance, reflected=0.5)
    size = 1 << (len(samples) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))
    return wet[: len(samples)].astype(np.float32)


class Corpus:
    """One half of the speakers: "tune" or "report"."""

    def __init__(self, folder: Path, half: str) -> None:
        self.half = half
        self._folder = folder
        with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as file:
            self._rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    def _recordings(
        self, kind: str, whole: bool = False
    ) -> Iterator[tuple[dict[str, str], Samples]]:
        rows = [row for row in self._rows if row["kind"] == kind]
        speakers = sorted({row["speaker"] for row in rows})[self.half == "report" :: 2]
        for row in rows:
            if whole or row["speaker"] in speakers:
                yield row, read_clip(self._folder / row["path"])[0]

    def _spoken(self) -> Iterator[Clip]:
        for voice in VOICES[self.half]:
            for during, command, text in script(voice):
                yield Clip(at_level(speak(voice, text), LEVEL), during, command, text, voice)

    def clean(self) -> Iterator[Clip]:
        for clip in self._spoken():
            yield Clip(in_quiet(clip.samples), clip.during, clip.command, clip.text, clip.speaker)

    def noisy(self) -> Iterator[Clip]:
        chance = np.random.default_rng(1)
        halves = [np.array_split(sound, 2) for _, sound in self._recordings("noise", whole=True)]
        noises = [at_level(pair[self.half == "report"], LEVEL * 10**-0.5) for pair in halves]
        for number, clip in enumerate(self._spoken()):
            wet = reverberate(in_quiet(clip.samples), chance)
            noise = noises[number % len(noises)]
            noise = np.resize(np.roll(noise, chance.integers(len(noise))), len(wet))
            yield Clip(wet + noise, clip.during, clip.command, clip.text, clip.speaker)

    def paused(self) -> Iterator[Clip]:
        """Each move of two words or more, broken between two words."""
        for voice in VOICES[self.half]:
            chance = random.Random(voice)
            for during, command, text in script(voice):
                words = text.split()
                # People seldom break off after "a", and a lone "a" is read out as a letter.
                cuts = [n for n in range(1, len(words)) if words[n - 1] not in ("a", "an", "the")]
                if is_move(command) and cuts:
                    cut = chance.choice(cuts)
                    parts = " ".join(words[:cut]), " ".join(words[cut:])
                    first, second = (at_level(speak(voice, part), LEVEL) for part in parts)
                    sound = in_quiet(np.concatenate([first, silence(0.6), second]))
                    yield Clip(sound, during, command, " ... ".join(parts), voice)

    def answers(self, narrow: bool = False) -> Iterator[Clip]:
        """People's yes, no, stop and digits. `narrow` picks those recorded at 8 kHz."""
        for row, sound in self._recordings("word"):
            for during in ("question", "choice"):
                command = grammar(during).parse(row["text"], spoken=True)
                wanted = command and (command in ("yes", "no", "stop") or command.isdigit())
                if wanted and narrow == ("8khz" in row["dataset"]):
                    yield Clip(sound, during, command, row["text"], row["speaker"])
                    break

    def unrelated(self) -> Iterator[Clip]:
        """Each person's word, in each context where it is no command."""
        for during in CONTEXTS:
            for row, sound in self._recordings("word"):
                if not grammar(during).parse(row["text"], spoken=True):
                    yield Clip(sound, during, None, row["text"], row["speaker"])

    def talk(self, during: str) -> Iterator[Clip]:
        """To report, all of it is used, since the target is a count over the whole."""
        for row, sound in [
            *self._recordings("talk", self.half == "report"),
            *self._recordings("noise", True),
        ]:
            yield Clip(sound, during, None, row["text"] or row["path"], row["speaker"])


def in_quiet(samples: Samples) -> Samples:
    return np.concatenate([silence(BEFORE), samples, silence(AFTER)])
