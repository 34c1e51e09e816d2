"""Fits the weights of the hearing decision, on the tuning half, and writes them into the locale.

It is a logistic regression over each utterance's candidate commands. Decoding takes minutes, so
what was measured of each set is kept until that set is named after --decode.
"""

import argparse
import pickle
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.corpus import Clip, Corpus, grammar
from benchmarks.listening import Trial, clip_sets, figures, row
from benchmarks.rivals import model_at
from benchmarks.voices import CACHE
from voicegame.language.hearing import Expectation, Heard, Hearing
from voicegame.speech.hearing import decision
from voicegame.speech.hearing.decision import Evidence, candidates, decide
from voicegame.speech.hearing.decoding import Reading
from voicegame.speech.hearing.listener import Listener, hear_clip
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import RATE

# How much a clip of each set counts. Recordings of people are few, and matter most.
COUNTS = {"clean": 1.5, "noisy": 1, "raised": 1, "wordings": 1.5, "answers": 4, "children": 24}
COUNTS |= {"words": 8, "phrases": 1.5, "alikes": 7, "unrelated": 7}
COUNTS |= {"talk during donkey": 3, "talk during dragon": 3}
# No recording has a game around it, so one is assumed: how often a command, and how often other
# speech, fits a legal move, comes amid talk, or follows a tap.
LEGAL, AMID_TALK, INVITED = (0.85, 0.6), (0.02, 0.3), (0.15, 0.03)
EVERY = 2  # half of each large set is enough for so few weights
SHRINKS = 0.3  # every weight is drawn a little towards 0
HEADING = "# The weight of each sign of a command. Written by `python -m benchmarks.fit`.\n"

Looks = list[Evidence]  # at one stretch of speech: with one opinion, then with two
Measured = tuple[Clip, list[Looks]]


class Measurer(Listener):
    """Decides nothing, so that each stretch of speech gets both opinions."""

    def measure(self, clip: Clip) -> Measured:
        self.stretches: list[Looks] = []
        self._looks: dict[int, Evidence] = {}
        hear_clip(self, clip.samples, RATE)
        stretches = sorted(self.stretches, key=lambda looks: looks[0].length)
        return replace(clip, samples=clip.samples[:0]), stretches[-1 if clip.command else 0 :]

    def _decide(
        self, sound: Utterance, opinions: tuple[list[Reading], ...], expectation: Expectation
    ) -> Hearing:
        evidence = self._looks[len(opinions)] = self._evidence(sound, opinions)
        return Hearing("ignore", evidence.text)

    def _end_part(self, alone: Hearing) -> list[Heard]:
        self.stretches += [list(self._looks.values())] if self._looks else []
        self._looks = {}
        if alone.text:
            self._talk.note(alone, self._part, self._began, self._now - self._part.quiet)
        self._next_part()
        return []


def measured(speech: Path, model: Path, again: list[str]) -> dict[str, list[Measured]]:
    measurer = cache(lambda during: Measurer(model_at(model), Expectation(grammar(during))))
    sets = {}
    for name, make in clip_sets(Corpus(speech, "tune", EVERY)).items():
        if name in COUNTS:
            file = CACHE / f"{name}.pickle"
            if name.split()[0] in again or not file.exists():
                file.write_bytes(pickle.dumps([measurer(c.during).measure(c) for c in make()]))
            sets[name] = pickle.loads(file.read_bytes())
    return sets


def examples(
    sets: dict[str, list[Measured]],
) -> list[tuple[float, list[dict[str, float]], int | None]]:
    """How much each counts, the signs of its candidates, and which of them was said."""
    chance, found = random.Random(0), []
    for name, clips in sets.items():
        for clip, evidence in ((c, e) for c, parts in clips for looks in parts for e in looks):
            kind, expectation = clip.command is None, Expectation(grammar(clip.during))
            options = list(candidates(evidence, expectation))
            commands = [command for command, *_ in options]
            said = commands.index(clip.command) if clip.command in commands else None
            legal = frozenset(c for c in commands if chance.random() < LEGAL[c != clip.command])
            in_game = replace(
                evidence,
                is_amid_talk=evidence.is_amid_talk or chance.random() < AMID_TALK[kind],
                is_invited=chance.random() < INVITED[kind],
            )
            played = list(candidates(in_game, replace(expectation, expected=legal)))
            for version in (options, played) if options else ():
                found.append((COUNTS[name] / 2, [signs for *_, signs in version], said))
    return found


def fit(sets: dict[str, list[Measured]]) -> dict[str, float]:
    """By Newton's method."""
    found = examples(sets)
    names = list(found[0][1][0])
    signs = np.array([[one[name] for name in names] for _, all_, _ in found for one in all_], float)
    sizes = [len(options) for _, options, _ in found]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(found)), sizes)
    counts = np.array([count for count, *_ in found])
    is_said = np.array([n == said for _, options, said in found for n in range(len(options))])
    weights = np.zeros(len(names))
    for _ in range(40):
        odds = np.exp(signs @ weights)
        chances = odds / (1 + np.add.reduceat(odds, starts))[owner]
        means = np.add.reduceat(signs * chances[:, None], starts)
        slope = signs.T @ (counts[owner] * (is_said - chances)) - SHRINKS * weights
        curve = (signs.T * (counts[owner] * chances)) @ signs - (means.T * counts) @ means
        weights += 0.5 * np.linalg.solve(curve + SHRINKS * np.eye(len(names)), slope)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def outcome(looks: Looks, during: str) -> Hearing:
    hearings = [decide(evidence, Expectation(grammar(during))) for evidence in looks]
    return next((hearing for hearing in hearings if hearing.outcome == "act"), hearings[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--decode", nargs="+", default=[], metavar="SET")
    given = parser.parse_args()
    sets = measured(given.speech, given.model, given.decode)
    decision.WEIGHTS.update(weights := fit(sets))
    lines = "".join(f"{name} = {weight}\n" for name, weight in weights.items())
    decision.WEIGHTS_FILE.write_text(HEADING + lines, encoding="utf-8")
    print(lines)
    for name, clips in sets.items():
        trials = [
            Trial(c.during, c.speaker, c.command, [outcome(looks, c.during) for looks in parts])
            for c, parts in clips
        ]
        for measure, figure in figures(name, trials).items():
            row(f"{name}: {measure}", figure)


if __name__ == "__main__":
    main()
