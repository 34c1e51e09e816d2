"""Fits the weights of the hearing decision, on the tuning half, and writes them into the locale.

It is a logistic regression over each utterance's candidate commands. Decoding takes minutes, so
what was measured of each set is kept until that set is named after --decode.
"""

import argparse
import pickle
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import cycle, islice, product
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.corpus import (
    LEVEL,
    Clip,
    Corpus,
    at_level,
    grammar,
    in_quiet,
    is_move,
    reverberate,
    script,
    silence,
)
from benchmarks.games import REMARKS
from benchmarks.listening import Trial, clip_sets, figures, row
from benchmarks.players import Player
from benchmarks.rivals import model_at
from benchmarks.rooms import background
from benchmarks.voices import CACHE, VOICES
from voicegame.language.hearing import Expectation, Heard, Hearing
from voicegame.speech.hearing.breaths import Breaths
from voicegame.speech.hearing.decision import decide
from voicegame.speech.hearing.decoding import AS_IT_IS
from voicegame.speech.hearing.interpreter import LONGEST_PLAIN, Interpreter, measure
from voicegame.speech.hearing.listener import Listener
from voicegame.speech.hearing.lists import with_answers_favoured
from voicegame.speech.hearing.signs import Evidence, candidates
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.verdict import WEIGHTS, WEIGHTS_FILE, judge
from voicegame.speech.samples import RATE

# How much a clip of each set counts. Recordings of people are few, and matter most.
COUNTS = {"moves": 5, "noisy": 4, "clean": 4, "wordings": 3, "answers": 8, "children": 30}
COUNTS |= {"alikes": 6, "unrelated": 9, "noisy-unrelated": 8, "talk": 6, "company": 5, "asked": 3}
COUNTS |= {"put-otherwise": 3, "noisy-otherwise": 3, "remarks": 6, "noisy-remarks": 6}
COUNTS |= {"replies": 4, "noisy-replies": 4}
TAUGHT = {
    "dragon": ["roll", "push", "roll", "pass", "push", "roll the dice"],
    "donkey": [
        *["build", "fix", "play fruit", "build", "discard pear", "remove plum", "joker build"],
        *["discard all", "remove apple", "joker fruit", "discard orange", "joker remove pear"],
    ],
}
ASKED = {
    "dragon": ["score", "repeat", "help", "whose turn is it", "where am i", "rules", "stop"],
    "donkey": ["score", "hint", "what do i have", "moves", "what happened", "board", "hand"],
}
# What is said to "did you say": an answer, or the same again.
REPLIES = {
    "dragon question": ["yes", "pass", "yes", "no", "push", "yeah", "roll", "yes", "repeat"],
    "donkey question": ["yes", "build", "yes", "no", "fix", "yes please", "play apple", "help"],
}
FRUIT = ["apple", "pear", "orange", "plum"]
NOISY = ["kitchen-10", "television-12", "television-20"]
# No clip has a game around it, so one is assumed. Each pair is how often a command, and how often
# other speech, has that circumstance.
ASSUMED = {
    "is_amid_talk": (0.02, 0.3),
    "is_invited": (0.1, 0.02),
    "is_familiar": (0.7, 0.3),
    "had_company": (0.1, 0.2),
}
ROOM_FIRST = 4  # seconds of a noisy room, before each clip
IS_LEGAL = 0.95
EVERY = 2  # half of each large set is enough for so few weights
SHRINKS = 1.0  # every weight is drawn a little towards 0
HEADING = "# The weight of each sign of a command. Written by `python -m benchmarks.fit`.\n"

Measured = tuple[Clip, list[Evidence]]  # of its loudest part, if it had one


@dataclass(frozen=True)
class Example:
    counts: float
    signs: list[dict[str, float]]  # of each candidate
    said: int | None


class Undecided(Interpreter):
    """Decides nothing, so that each stretch of speech gets both opinions."""

    evidence: Evidence | None = None

    def read(self, sound: Utterance, expectation: Expectation, moment: Circumstances) -> Hearing:
        decoding = self._decoding(sound, expectation.grammar)
        first = with_answers_favoured(decoding.read(), expectation.grammar)
        evidence = measure(sound, first, Circumstances())
        short = self.prepare(expectation.grammar).short
        second = decoding.read_with(short, AS_IT_IS) if sound.length <= LONGEST_PLAIN else []
        self.evidence = replace(evidence, second=second)
        return Hearing("ignore", "")


class Measurer(Listener):
    """Takes each part of a clip by itself."""

    def __init__(self, model: Path) -> None:
        super().__init__(model_at(model), Expectation(grammar("dragon")))
        self._interpreter = self._undecided = Undecided(model_at(model))
        self.breaths = Breaths(self._undecided, self.breaths.expectation)

    def measure(self, clip: Clip, lead: int) -> Measured:
        """The first `lead` samples only show it the room."""
        self.reset()
        self.listen_for(Expectation(grammar(clip.during)))
        self._found: list[tuple[float, Evidence]] = []
        for levels in self._meter.levels(clip.samples[:lead]):
            self.overhear(levels)
        self.hear(clip.samples[lead:], RATE)
        self.hear_out(RATE)
        loudest = sorted(self._found, key=lambda found: found[0])[-1:]
        return replace(clip, samples=clip.samples[:0]), [evidence for _, evidence in loudest]

    def _end_part(self) -> list[Heard]:
        self._meaning_of_part()
        if self._undecided.evidence:
            self._found.append((self._part.peak, self._undecided.evidence))
        self._undecided.evidence = None
        self._next_part()
        return []


def moves(kinds: Iterable[str], taught: dict[str, list[str]] = TAUGHT) -> Iterator[Clip]:
    for number, (kind, voice) in enumerate((k, v) for k in kinds for v in VOICES["tune"]):
        player = Player(kind, voice, "tune", number)
        for during, texts in taught.items():
            for text in texts:
                sound = np.concatenate([silence(0.5), player.say(text), silence(0.5)])
                yield Clip(sound, during, grammar(during).parse(text), text, voice)


def wordings(kinds: Iterable[str]) -> Iterator[Clip]:
    """Moves that are not said as the game teaches them."""
    for number, (kind, voice) in enumerate(product(kinds, VOICES["tune"])):
        player = Player(kind, voice, "tune", number)
        for during, command, text in script(voice):
            if during in TAUGHT and is_move(during, command) and len(text.split()) > 2:
                yield Clip(in_quiet(player.say(text)), during, command, text, voice)


def remarks() -> Iterator[Clip]:
    for number, voice in enumerate(VOICES["tune"]):
        player = Player("plain", voice, "tune", number)
        for during, texts in TAUGHT.items():
            for line, text in zip(REMARKS["tune"].split("; ") * 2, cycle(texts)):
                yield Clip(in_quiet(player.say(line.format(text))), during, None, line, voice)


def in_rooms(corpus: Corpus, clips: Iterable[Clip]) -> Iterator[Clip]:
    chance = np.random.default_rng(0)
    for clip in clips:
        speech = clip.samples[abs(clip.samples) > abs(clip.samples).max() / 100]
        gain = LEVEL / np.sqrt(np.mean(speech**2))
        sound = np.concatenate([silence(ROOM_FIRST), clip.samples * gain, silence(0.3)])
        sound = reverberate(sound, chance) if chance.random() < 0.7 else sound
        room = background(corpus, NOISY[chance.integers(len(NOISY))])
        start = chance.integers(len(room) - len(sound))
        yield replace(clip, samples=sound + room[start : start + len(sound)])


def talk(corpus: Corpus) -> Iterator[Clip]:
    """Short pieces, since a whole sentence is seldom taken for a command."""
    for room, seconds in (("talk", 150), ("music-6", 50)):
        pieces = background(corpus, room)[: seconds * RATE].reshape(-1, RATE)
        for piece, during in zip(pieces, cycle(TAUGHT)):
            yield Clip(np.concatenate([silence(0.5), piece]), during, None, room, room)


def company() -> Iterator[Clip]:
    for number, voice in enumerate(VOICES["tune"]):
        player = Player("giggling", voice, "tune", number)
        for during in islice(cycle(TAUGHT), 20):
            sound = np.concatenate([silence(0.5), at_level(player.company(), LEVEL)])
            yield Clip(sound, during, None, "company", voice)


def measured(speech: Path, model: Path, again: list[str]) -> dict[str, list[Measured]]:
    corpus = Corpus(speech, "tune", EVERY)
    makers: dict[str, Callable[[], Iterable[Clip]]] = clip_sets(corpus) | {
        "moves": partial(moves, ["plain", "high", "drawn-out", "drawn-out", "young"]),
        "asked": partial(moves, ["plain", "plain", "high"], ASKED),
        "noisy": lambda: in_rooms(corpus, moves(["plain", "plain", "high"])),
        "noisy-unrelated": lambda: in_rooms(corpus, islice(corpus.unrelated(), 0, None, 4)),
        "replies": partial(moves, ["plain", "high", "young"], REPLIES),
        "noisy-replies": lambda: in_rooms(corpus, moves(["plain"] * 4 + ["high"], REPLIES)),
        "put-otherwise": partial(wordings, ["plain", "high", "young"]),
        "noisy-otherwise": lambda: in_rooms(corpus, wordings(["plain", "plain"])),
        "remarks": remarks,
        "noisy-remarks": lambda: in_rooms(corpus, remarks()),
        "talk": partial(talk, corpus),
        "company": company,
    }

    measurer, sets = cache(partial(Measurer, model)), {}
    for name in COUNTS:
        file = CACHE / f"{name}.pickle"
        if name in again or not file.exists():
            lead = ROOM_FIRST * RATE if name.startswith("noisy") else 0
            found = [measurer().measure(clip, lead) for clip in makers[name]()]
            file.write_bytes(pickle.dumps(found))
        sets[name] = pickle.loads(file.read_bytes())
    return sets


def in_a_game(
    clip: Clip, evidence: Evidence, chance: random.Random
) -> tuple[Evidence, Expectation]:
    is_other, phrases = clip.command is None, grammar(clip.during)
    # A card is not played by its name alone, so such a word is never among the legal moves.
    whole = [c for c in phrases.plainest if phrases.is_move(c) and c not in FRUIT]
    legal = {move for move in whole if chance.random() < 0.3} if whole else {*phrases.plainest}
    legal |= {"yes", "no"}.intersection(phrases.plainest)
    if clip.command:
        legal = legal | {clip.command} if chance.random() < IS_LEGAL else legal - {clip.command}
    drawn: dict[str, Any] = {
        name: chance.random() < rates[is_other] for name, rates in ASSUMED.items()
    }
    moment = Circumstances(
        talkative=chance.random() * (chance.random() < (0.1, 0.5)[is_other]),
        quieter=15 * chance.random() * (chance.random() < (0.1, 0.4)[is_other]),
        **drawn,
    )
    return replace(evidence, moment=moment), Expectation(phrases, frozenset(legal))


def examples(sets: dict[str, list[Measured]], opinion: str) -> Iterator[Example]:
    chance = random.Random(0)
    for name, clips in sets.items():
        for clip, both in ((clip, one) for clip, found in clips for one in found):
            evidence = both if opinion == "second" else replace(both, second=None)
            versions = [(evidence, Expectation(grammar(clip.during)))]
            versions += [in_a_game(clip, evidence, chance) for _ in range(2)]
            for version in versions:
                if found := list(candidates(*version)):
                    commands = [one.command for one in found]
                    said = commands.index(clip.command) if clip.command in commands else None
                    yield Example(COUNTS[name] / len(versions), [one.signs for one in found], said)


def fit(found: list[Example]) -> dict[str, float]:
    """By Newton's method."""
    names = list(found[0].signs[0])
    signs = np.array([[one[name] for name in names] for each in found for one in each.signs], float)
    sizes = [len(each.signs) for each in found]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(found)), sizes)
    counts = np.array([each.counts for each in found])
    is_said = np.array([n == each.said for each in found for n in range(len(each.signs))])
    weights = np.zeros(len(names))
    for _ in range(30):
        odds = np.exp(signs @ weights)
        chances = odds / (1 + np.add.reduceat(odds, starts))[owner]
        means = np.add.reduceat(signs * chances[:, None], starts)
        slope = signs.T @ (counts[owner] * (is_said - chances)) - SHRINKS * weights
        curve = (signs.T * (counts[owner] * chances)) @ signs - (means.T * counts) @ means
        weights += 0.5 * np.linalg.solve(curve + SHRINKS * np.eye(len(names)), slope)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def outcome(evidence: Evidence, expectation: Expectation) -> Hearing:
    first = judge([replace(evidence, second=None)], expectation)
    return decide(first if first.is_sure else judge([evidence], expectation), expectation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--decode", nargs="+", default=[], metavar="SET")
    given = parser.parse_args()
    sets, text = measured(given.speech, given.model, given.decode), HEADING
    for opinion in ("first", "second"):
        weights = WEIGHTS[opinion] = fit(list(examples(sets, opinion)))
        text += f"\n[{opinion}]\n" + "".join(f"{name} = {w}\n" for name, w in weights.items())
    WEIGHTS_FILE.write_text(text, encoding="utf-8")
    for name, clips in sets.items():
        trials = []
        for clip, found in clips:
            heard = [outcome(one, Expectation(grammar(clip.during))) for one in found]
            trials.append(Trial(clip.during, clip.speaker, clip.command, heard))
        row(name, *(f"{measure}: {figure}" for measure, figure in figures(trials).items()))


if __name__ == "__main__":
    main()
