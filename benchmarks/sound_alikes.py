"""Writes the locale's list of everyday words that sound like a one-word command.

The words and their order are the speech model's own. eSpeak NG says how each is pronounced.
"""

import argparse
import re
import struct
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np

from voicegame.language.grammar import grammar_for
from voicegame.language.locale import LOCALE

CONTEXTS = ["common", "lobby", "question", "choice", "donkey", "dragon"]
COMMONEST, MOST = 15_000, 40  # words looked at, and kept for each command
LONG = 5  # a word of so many sounds is also like one that differs in the first two
VOICELESS = {"b": "p", "d": "t", "g": "k", "v": "f", "z": "s"}  # hard to tell apart late in a word
# What the game heard may be printed, and children play it.
RUDE = re.compile(
    "fuck|shit|piss|dick|cock|cunt|bitch|whore|nig|rape|sex|porn|^(ass|tits?|hoe|fag)$"
    "|^(raping|penis|horny|condom|boobs|crappy)$"
)
HEADING = "# Words that sound like a command. Written by `python -m benchmarks.sound_alikes`.\n"

Sounds = tuple[str, ...]


def commonest_words(model: Path) -> list[str]:
    """From the first state of the model's language model, a file in OpenFst's n-gram format."""
    file = BytesIO((model / "graph" / "Gr.fst").read_bytes())

    def read(form: str) -> tuple[int, ...]:
        return struct.unpack(f"<{form}", file.read(struct.calcsize(f"<{form}")))

    def text() -> str:
        return file.read(*read("i")).decode()

    def bits(count: int) -> bytes:
        return file.read((count + 63) // 64 * 8)

    read("i"), text(), text(), read("iiQqqq")
    for _ in ("input", "output"):
        read("i"), text()
        numbers = {text(): read("q")[0] for _ in range(read("qq")[1])}
    states, arcs, finals = read("QQQ")
    bits(2 * states + 1)
    marks = np.unpackbits(np.frombuffer(bits(arcs + states + 1), np.uint8), bitorder="little")
    first = np.flatnonzero(marks == 0)[1] - 1
    bits(states), file.read(4 * (states + 1))
    labels = np.frombuffer(file.read(4 * arcs), "<i4", first)
    file.read(4 * (states + 1 + finals))
    costs = np.frombuffer(file.read(), "<f4", first)
    words = {number: word for word, number in numbers.items()}
    return [words[label] for label in labels[np.argsort(costs, kind="stable")]]


def pronounced(words: list[str]) -> dict[str, Sounds]:
    lines = subprocess.run(
        ["espeak-ng", "-q", "-x", "--sep= ", "-v", "en-us"],
        input="\n".join(words),
        capture_output=True,
        text=True,
        check=True,
    ).stdout.splitlines()
    return {w: tuple(re.sub("[',#2;]", "", s).split()) for w, s in zip(words, lines, strict=True)}


def blurred(sounds: Sounds) -> Iterator[Sounds]:
    """Two words share one of these if one sound is changed, added or dropped between them."""
    for at in range(len(sounds) + 1):
        yield (*sounds[:at], "?", *(VOICELESS.get(sound, sound) for sound in sounds[at + 1 :]), "-")
        yield (*sounds[:at], "?", *sounds[at + 1 :])
        yield (*sounds[:at], "?", *sounds[at:])
    if len(sounds) >= LONG:
        yield ("?", "?", *sounds[2:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, required=True)
    common = commonest_words(parser.parse_args().model)[:COMMONEST]
    common = [word for word in common if re.fullmatch("[a-z]{2,}", word) and not RUDE.search(word)]
    commands = sorted({p for c in CONTEXTS for p in grammar_for(c).spoken if p.isalpha()})
    sounds = pronounced([*common, *commands])
    by_blur = defaultdict(set)
    for word in common:
        for blur in blurred(sounds[word]):
            by_blur[blur].add(word)
    lines = []
    for command in commands:
        near = {word for blur in blurred(sounds[command]) for word in by_blur[blur]}
        # One spelling for each sound will do, and none can be told from the command's own.
        unlike = {sounds[command]: ""}
        for word in sorted(near, key=common.index):
            unlike.setdefault(sounds[word], word)
        if alikes := list(unlike.values())[1 : MOST + 1]:
            lines.append(f"{command}: {' '.join(alikes)}\n")
    (LOCALE / "sound-alikes.txt").write_text(HEADING + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
