"""The clips that recognisers are tried on, each with the command that it should give."""

import csv
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.voices import VOICES, speak
from voicegame.language.grammar import Grammar, grammar_for
from voicegame.speech.audio_files import read_clip
from voicegame.speech.samples import RATE, Samples

CONTEXTS = ["donkey", "dragon", "question", "choice"]
PHRASES = Path(__file__).parent.parent / "tests" / "language" / "wordings.tsv"
LEVEL = 0.05
BEFORE, AFTER = 0.8, 1.3  # seconds of the room around a command
PAUSES = (0.15, 0.4, 0.7, 1.0)
# Each is spoken in parts, with a pause between them. The last entry is what it means.
SECOND_THOUGHTS: dict[str, list[tuple[str, ...]]] = {
    "donkey": [
        ("discard a pear", "no", "the orange", "discard orange"),
        ("play the apple", "i mean the plum", "play plum"),
        ("remove the orange", "sorry", "the pear", "remove pear"),
        ("discard the plum", "no wait", "discard the apple", "discard apple"),
        ("build", "no", "fix the bridge", "fix"),
        ("fix it", "actually", "build", "build"),
        ("build", "build the bridge", "build"),
        ("discard the", "discard the pear", "discard pear"),
        ("play", "play the orange", "play orange"),
        ("fix", "fix it", "fix"),
        ("build", "with the joker", "joker build"),
        ("fix the bridge", "with my joker", "joker fix"),
        ("remove the plum", "with the joker", "joker remove plum"),
        ("i want to", "um", "play a pear", "play pear"),
    ],
    "dragon": [
        ("push", "no", "pass", "pass"),
        ("pass", "i mean push", "push"),
        ("roll", "roll the dice", "roll"),
        ("push", "push the button", "push"),
    ],
    "question": [("yes", "i mean no", "no")],
    "choice": [("two", "no", "three", "3")],
}
# Not drawn from the game's own list of such words.
ALIKES = {
    "dragon": "bush pause bowl goal pole hole mole troll path past grass gas cash put pull wash "
    "posh plush parts",
    "donkey": "bill filled guild killed spilled mix six fox fits sticks bricks men bend lend "
    "bear chair hair plug drum thumb maple",
}


@dataclass(frozen=True)
class Clip:
    samples: Samples
    during: str
    command: str | None
    text: str
    speaker: str


def grammar(during: str) -> Grammar:
    return grammar_for("common", *during.split())


def is_move(during: str, command: str | None) -> bool:
    return bool(command and grammar(during).is_move(command))


@cache
def script(voice: str, file: str = "commands.txt") -> list[tuple[str, str, str]]:
    """Context, command and words: commands put plainly, and each move in a random wording too."""
    number = [*VOICES["tune"], *VOICES["report"]].index(voice)
    lines, during = [], ""
    for line in Path(__file__).with_name(file).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            during = line.strip("[]")
        elif line and not line.startswith("#"):
            wordings = line.split(" | ")
            text = wordings[number % len(wordings)]
            lines.append((during, grammar(during).parse(text, spoken=True) or "unknown", text))
    return lines


def said(voice: str, *parts: str, pause: float = 0.0) -> Samples:
    sounds = [sound for p in parts for sound in (silence(pause), at_level(speak(voice, p), LEVEL))]
    return np.concatenate(sounds[1:])


def second_thoughts(voice: str) -> Iterator[Clip]:
    lines = [(during, line) for during, lines in SECOND_THOUGHTS.items() for line in lines]
    for number, (during, (*parts, command)) in enumerate(lines):
        for pause in PAUSES[(number + len(voice)) % 2 :: 2]:
            text = f" ({pause}) ".join(parts)
            yield Clip(said(voice, *parts, pause=pause), during, command, text, voice)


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

    def __init__(self, folder: Path, half: str, every: int = 1) -> None:
        """With `every` at 2, each voice says every second command, and so on."""
        self.half, self._every = half, every
        self._folder = folder
        with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as file:
            self._rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    def recordings(self, kind: str) -> Iterator[tuple[dict[str, str], Samples]]:
        rows = [row for row in self._rows if row["kind"] == kind]
        speakers = sorted({row["speaker"] for row in rows})[self.half == "report" :: 2]
        for row in rows:
            if row["speaker"] in speakers:
                yield row, read_clip(self._folder / row["path"])[0]

    def noise(self, name: str) -> Samples:
        """There is one recording of each noise, so each half has its own end of it."""
        whole = read_clip(self._folder / "noise" / f"{name}.flac")[0]
        return np.array_split(whole, 2)[self.half == "report"]

    def _spoken(self, file: str = "commands.txt") -> Iterator[Clip]:
        for voice in VOICES[self.half]:
            lines = script(voice, file)
            count = len(lines) // self._every
            for line in sorted(random.Random(voice).sample(range(len(lines)), count)):
                during, command, text = lines[line]
                yield Clip(in_quiet(said(voice, text)), during, command, text, voice)

    def clean(self) -> Iterator[Clip]:
        return self._spoken()

    def wordings(self) -> Iterator[Clip]:
        return self._spoken(file="wordings.txt")

    def phrases(self) -> Iterator[Clip]:
        """A sample of the wordings that the grammar was written for."""
        lines = PHRASES.read_text(encoding="utf-8").splitlines()
        table = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [
            (d, t) for d, t, *_ in table if d in ("donkey", "dragon", "lobby") and t[0].isalpha()
        ]
        known = [(d, text, c) for d, text in rows if (c := grammar(d).parse(text, spoken=True))]
        for voice in VOICES[self.half]:
            for during, text, command in random.Random(voice).sample(known, 120 // self._every):
                yield Clip(in_quiet(said(voice, text)), during, command, text, voice)

    def second_thoughts(self) -> Iterator[Clip]:
        for voice in VOICES[self.half]:
            for clip in second_thoughts(voice):
                yield replace(clip, samples=in_quiet(clip.samples))

    def alikes(self) -> Iterator[Clip]:
        for voice in VOICES[self.half]:
            for during, words in ALIKES.items():
                for word in words.split():
                    command = grammar(during).parse(word, spoken=True)
                    yield Clip(in_quiet(said(voice, word)), during, command, word, voice)

    def paused(self) -> Iterator[Clip]:
        """Each move of two words or more, broken between two words."""
        for voice in VOICES[self.half]:
            chance = random.Random(voice)
            for during, command, text in script(voice):
                words = text.split()
                # People seldom break off after "a", and a lone "a" is read out as a letter.
                cuts = [n for n in range(1, len(words)) if words[n - 1] not in ("a", "an", "the")]
                if is_move(during, command) and cuts and chance.random() < 1 / (2 * self._every):
                    cut = chance.choice(cuts)
                    parts = " ".join(words[:cut]), " ".join(words[cut:])
                    sound = in_quiet(said(voice, *parts, pause=0.6))
                    yield Clip(sound, during, command, " ... ".join(parts), voice)

    def answers(self, narrow: bool = False) -> Iterator[Clip]:
        """People's yes, no, stop and digits. `narrow` picks those recorded at 8 kHz."""
        for row, sound in self.recordings("word"):
            for during in ("question", "choice"):
                command = grammar(during).parse(row["text"], spoken=True)
                wanted = command and (command in ("yes", "no", "stop") or command.isdigit())
                if wanted and narrow == ("8khz" in row["dataset"]):
                    yield Clip(sound, during, command, row["text"], row["speaker"])
                    break

    def children(self) -> Iterator[Clip]:
        for row, sound in self.recordings("child"):
            digit = grammar("choice").parse(row["text"], spoken=True)
            yield Clip(sound, "choice", digit, row["text"], row["speaker"])

    def unrelated(self) -> Iterator[Clip]:
        """Each person's word, in each context where it is no command."""
        words = list(self.recordings("word"))
        for number, during in enumerate(CONTEXTS):
            for row, sound in words[number % self._every :: self._every]:
                if not grammar(during).parse(row["text"], spoken=True):
                    yield Clip(sound, during, None, row["text"], row["speaker"])


def in_quiet(samples: Samples) -> Samples:
    return np.concatenate([silence(BEFORE), samples, silence(AFTER)])
