"""Fits the weights of the hearing decision, on the tuning half, and writes them into the locale.

It makes each clip's own command the likeliest of its candidates. Decoding takes half an hour, so
what was measured of each set is kept until that set is named after --decode.
"""

import argparse
import pickle
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import-untyped, unused-ignore]

from benchmarks.corpus import Clip, grammar
from benchmarks.fit_clips import FRUIT, ClipSet, clip_sets
from benchmarks.rivals import model_at
from benchmarks.voices import CACHE
from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Heard, Hearing
from voicegame.speech.hearing.cutting import without_company
from voicegame.speech.hearing.decoding import other_ways
from voicegame.speech.hearing.interpreter import LONGEST_PLAIN, Interpreter, measure
from voicegame.speech.hearing.listener import Listener
from voicegame.speech.hearing.score import WEIGHTS_FILE
from voicegame.speech.hearing.signs import Evidence, candidates
from voicegame.speech.hearing.speakers import SAME_LEVEL, Circumstances
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import FRAME, RATE

# No clip has a game around it, so one is assumed. Each pair is how often a player's speech, and
# how often other speech, has that circumstance.
ASSUMED = {
    "is_amid_talk": (0.02, 0.3),
    "is_invited": (0.1, 0.02),
    "is_familiar": (0.7, 0.3),
    "had_company": (0.25, 0.05),  # Other speech has real cuts enough.
}
IS_LEGAL = 0.95
GAMES_AROUND = 3  # are made up for each clip, which is also taken with none
FITS, BLENDS = 6, 12  # Each fit finds other blends, and their mean is steadier than any of them.
IDLE = 0.005  # A blend with less weight is left out.
# Every weight is drawn towards 0, so that the few voices are not learnt by heart. These did best
# on each voice when it was left out of the fit.
SHRINKS, SHRINKS_BLENDS = 4.0, 40.0
HEADING = "# The weights of the signs of a command. Written by `python -m benchmarks.fit`.\n"

Numbers = NDArray[np.float64]
Measured = tuple[Clip, list[Evidence]]  # every look at one stretch of it


@dataclass(frozen=True)
class Example:
    counts: float
    signs: list[dict[str, float]]  # of each candidate
    said: int | None


class Undecided(Interpreter):
    """Decides nothing, so that each stretch of speech gets every look."""

    last: tuple[Utterance, list[Evidence]] | None = None

    def read(self, sound: Utterance, expectation: Expectation, moment: Circumstances) -> Hearing:
        self.last = sound, self.looks_at(sound, expectation.grammar, had_company=False)
        return Hearing("ignore", "")

    def looks_at(self, sound: Utterance, phrases: Grammar, had_company: bool) -> list[Evidence]:
        decoding, lists = self._decoding(sound, phrases), self.prepare(phrases)
        evidence = measure(sound, decoding.read(), Circumstances(had_company=had_company))
        is_short = sound.length <= LONGEST_PLAIN
        looks = [replace(evidence, second=decoding.read_with(lists.short) if is_short else [])]
        for way in other_ways(sound) if is_short else ():
            first, second = (decoding.read_with(one, way) for one in (lists.long, lists.short))
            looks.append(replace(evidence, first=first, second=second))
        return looks


class Measurer(Listener):
    """Takes each part of a clip by itself."""

    def __init__(self, model: Path) -> None:
        super().__init__(model_at(model), Expectation(grammar("dragon")))
        self._interpreter = self._undecided = Undecided(model_at(model))

    def measure(self, clip: Clip, its_set: ClipSet) -> Iterator[Measured]:
        """A clip's command is in its loudest part. No part or cut of a remark holds one."""
        phrases, lead = grammar(clip.during), its_set.lead * RATE
        self.reset()
        self.listen_for(Expectation(phrases))
        self._parts: list[tuple[Utterance, list[Evidence]]] = []
        for frame in clip.samples[:lead].reshape(-1, FRAME):
            self.overhear(frame)
        self.hear(clip.samples[lead:], RATE)
        self.hear_out(RATE)
        parts = sorted(self._parts, key=lambda found: found[0].peak)
        label = replace(clip, samples=clip.samples[:0])
        own = [found for found in parts if found[0].peak > parts[-1][0].peak - SAME_LEVEL]
        for part, looks in own if its_set.is_cut and not clip.command else own[-1:]:
            yield label, looks
            for cut in without_company(part) if its_set.is_cut else ():
                yield label, self._undecided.looks_at(cut, phrases, had_company=True)

    def _end_part(self) -> list[Heard]:
        self._meaning_of_part()
        if self._undecided.last:
            self._parts.append(self._undecided.last)
        self._undecided.last = None
        self._next_part()
        return []


def measured(
    sets: dict[str, ClipSet], model: Path, again: list[str]
) -> Iterator[tuple[ClipSet, Measured]]:
    measurer = cache(partial(Measurer, model))
    for name, its_set in sets.items():
        file = CACHE / f"{name}.pickle"
        if name in again or not file.exists():
            found = [one for clip in its_set.make() for one in measurer().measure(clip, its_set)]
            file.write_bytes(pickle.dumps(found))
        yield from ((its_set, one) for one in pickle.loads(file.read_bytes()))


def a_game(clip: Clip, is_remark: bool, chance: random.Random) -> tuple[Circumstances, Expectation]:
    is_other, phrases = not (clip.command or is_remark), grammar(clip.during)
    # A card is not played by its name alone, so such a word is never among the legal moves.
    whole = [c for c in phrases.plainest if phrases.is_move(c) and c not in FRUIT]
    legal = {move for move in whole if chance.random() < 0.3} if whole else {*phrases.plainest}
    if is_remark:  # People speak of the move that is in front of them.
        legal |= {move for move in whole if move in clip.text}
    elif clip.command:
        legal = legal | {clip.command} if chance.random() < IS_LEGAL else legal - {clip.command}
    drawn: dict[str, Any] = {
        name: chance.random() < rates[is_other] for name, rates in ASSUMED.items()
    }
    moment = Circumstances(
        talkative=chance.random() * (chance.random() < (0.1, 0.5)[is_other]),
        quieter=15 * chance.random() * (chance.random() < (0.1, 0.4)[is_other]),
        **drawn,
    )
    return moment, Expectation(phrases, frozenset(legal), yes_is_a_move=chance.random() < 0.5)


def examples(clips: list[tuple[ClipSet, Measured]], stage: str) -> Iterator[Example]:
    chance = random.Random(0)
    for its_set, (clip, looks) in clips:
        if stage == "first":
            looks = [replace(look, second=None) for look in looks[:1]]
        games = [(Circumstances(), Expectation(grammar(clip.during)))]
        games += [a_game(clip, its_set.is_remarks, chance) for _ in range(GAMES_AROUND)]
        for look in looks:
            for moment, expectation in games:
                known = replace(moment, had_company=moment.had_company or look.moment.had_company)
                if found := list(candidates(replace(look, moment=known), expectation)):
                    commands = [one.command for one in found]
                    said = commands.index(clip.command) if clip.command in commands else None
                    counts = its_set.counts / len(games) / len(looks)
                    yield Example(counts, [one.signs for one in found], said)


def fit(found: list[Example], seed: int) -> Numbers:
    """A row for each sign, of which the first is always 1, and a last row for the blends."""
    names = list(found[0].signs[0])
    signs = np.array([[one[name] for name in names] for each in found for one in each.signs], float)
    # So that each is shrunk alike, whatever its unit.
    means, spreads = np.r_[0, signs.mean(axis=0)[1:]], signs.std(axis=0)
    spreads[spreads == 0] = 1
    signs = (signs - means) / spreads
    sizes = [len(each.signs) for each in found]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(found)), sizes)
    counts = np.array([each.counts for each in found])
    is_said = np.array([n == each.said for each in found for n in range(len(each.signs))])
    shrinks = np.full((len(names) + 1, 1 + BLENDS), SHRINKS_BLENDS)
    shrinks[:, 0] = [0, *[SHRINKS] * len(names)]

    def loss_and_slope(flat: Numbers) -> tuple[float, Numbers]:
        weights = flat.reshape(shrinks.shape)
        sums, of_blends = signs @ weights[:-1], weights[-1, 1:]
        blends = np.tanh(sums[:, 1:])
        scores = sums[:, 0] + blends @ of_blends
        all_odds = 1 + np.add.reduceat(np.exp(scores), starts)
        loss = counts @ np.log(all_odds) - (counts[owner] * is_said) @ scores
        errors = counts[owner] * (np.exp(scores) / all_odds[owner] - is_said)
        by_sums = errors[:, None] * np.c_[np.ones(len(errors)), of_blends * (1 - blends**2)]
        slope = np.vstack([signs.T @ by_sums, np.r_[0, errors @ blends]])
        return loss + np.sum(shrinks * weights**2) / 2, (slope + shrinks * weights).ravel()

    start = np.random.default_rng(seed).normal(0, 0.15, shrinks.shape)
    start[:, 0] = 0
    options = {"maxiter": 150}
    best = minimize(loss_and_slope, start.ravel(), jac=True, method="L-BFGS-B", options=options)
    weights = best.x.reshape(shrinks.shape)
    weights[:-1] /= spreads[:, None]
    weights[0] -= means @ weights[:-1]
    return np.asarray(weights)


def mean_of(fits: list[Numbers]) -> Numbers:
    weights = np.hstack([np.mean(fits, axis=0)[:, :1], *(one[:, 1:] for one in fits)])
    weights[-1] /= len(fits)
    return np.asarray(weights[:, np.r_[True, abs(weights[-1, 1:]) > IDLE]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--decode", nargs="+", default=[], metavar="SET")
    given = parser.parse_args()
    if unknown := set(given.decode) - set(clip_sets(given.speech)):
        parser.error(f"There is no set called {min(unknown)}.")
    clips, text = list(measured(clip_sets(given.speech), given.model, given.decode)), HEADING
    for stage in ("first", "second"):
        found = list(examples(clips, stage))
        weights = mean_of([fit(found, seed) for seed in range(FITS)])
        rows = zip([*found[0].signs[0], "blends"], weights, strict=True)
        text += f"\n[{stage}]\n"
        text += "".join(f"{name} = {row.round(3).tolist()}\n" for name, row in rows)
    WEIGHTS_FILE.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
