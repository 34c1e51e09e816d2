"""Decides what to do about some words: act, ask, or neither.

Each command that Vosk may have heard gets a score: its signs times their weights, added up. That
is the logarithm of its odds against "no command was said". benchmarks/fit.py finds the weights.
"""

import math
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

import numpy as np

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.language.locale import LOCALE
from voicegame.language.words import key_of
from voicegame.speech.hearing.decoding import Reading
from voicegame.speech.hearing.recogniser import FURTHEST
from voicegame.speech.hearing.vocabulary import (
    NEGATIONS,
    SMALL_TALK,
    changes_anything,
    is_standing,
)
from voicegame.speech.samples import FRAMES_A_SECOND

WEIGHTS_FILE = LOCALE / "hearing-weights.toml"
WEIGHTS: dict[str, float] = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

Cost = Literal["move", "change", "answer", "none"]
# How likely a command must be to be obeyed, by what a mistake would cost. The only legal move
# counts as a change, since it would soon be made anyway.
TO_ACT: dict[Cost, float] = {"move": 0.8, "change": 0.6, "answer": 0.55, "none": 0.4}
TO_ACT_AT_ONCE = 0.87  # with no second opinion
TO_ASK, TO_ASK_IF_TRYING = 0.25, 0.1


@dataclass(frozen=True)
class Evidence:
    """All that was measured of one utterance."""

    opinions: tuple[list[Reading], ...]
    pitch: float  # hertz
    length: int  # frames
    is_amid_talk: bool = False
    is_invited: bool = False  # the player has just asked for the game's ear

    @property
    def text(self) -> str:
        """What was likeliest heard."""
        return next((readings[0].text for readings in self.opinions if _said(readings)), "")


def _said(readings: list[Reading]) -> bool:
    return bool(readings and readings[0].text)


def meaning(grammar: Grammar, text: str) -> str | None:
    return None if "[unk]" in text else grammar.parse(text, spoken=True)


def cost_of(grammar: Grammar, command: str) -> Cost:
    if grammar.is_move(command):
        return "answer" if grammar.is_incomplete(command) else "move"
    if is_standing(grammar, command):
        return "change" if changes_anything(grammar, command) else "none"
    return "answer"


def _cost_now(expectation: Expectation, command: str) -> Cost:
    is_move = expectation.yes_is_a_move and command in ("yes", "no")
    return "move" if is_move else cost_of(expectation.grammar, command)


class _Opinion:
    """One decoding's readings, by what they mean: a command, None for other words, or ""."""

    def __init__(self, readings: list[Reading], grammar: Grammar) -> None:
        meant = [(meaning(grammar, r.text) if r.text else "", r) for r in readings]
        self.best = dict(reversed(meant))
        decoys = (r.behind for r in readings if not grammar.vocabulary.issuperset(r.text.split()))
        self._decoy_behind = min(decoys, default=FURTHEST)
        self._odds = [(command, math.exp(-reading.behind)) for command, reading in meant]
        # Noise gives many readings, each about as likely as the next.
        self.muddle = math.log(sum(odds for _, odds in self._odds) or 1)

    def share(self, command: str) -> float:
        own = sum(odds for meant, odds in self._odds if meant == command)
        return own and own / sum(odds for _, odds in self._odds)

    def lead(self, command: str) -> float:
        """Over the likeliest words that the game has no use for, such as "bush"."""
        return self._decoy_behind - self.behind(command)

    def behind(self, meant: str) -> float:
        return self.best[meant].behind if meant in self.best else FURTHEST


def candidates(
    evidence: Evidence, expectation: Expectation
) -> Iterator[tuple[str, str, dict[str, float]]]:
    """Each command that may have been said, with its words and its signs."""
    grammar, expected = expectation.grammar, expectation.expected
    opinions = [_Opinion(readings, grammar) for readings in evidence.opinions]
    is_addressed = evidence.is_invited or grammar.addressed(evidence.text)
    high = float(np.interp(evidence.pitch, (170, 230), (0, 1)))
    for command in dict.fromkeys(c for opinion in opinions for c in opinion.best if c):
        readings = (opinion.best[command] for opinion in opinions if command in opinion.best)
        best = min(readings, key=lambda reading: reading.behind)
        words, cost = key_of(best.text), _cost_now(expectation, command)
        is_now, is_short = not is_standing(grammar, command), len(set(words)) <= 1
        share = fmean(opinion.share(command) for opinion in opinions)
        sureness = math.log((share + 0.001) / (1.001 - share))
        brisk = (0.22 + 0.04 * len(best.text)) * FRAMES_A_SECOND  # how long such words take
        # The model does worse on children, and often puts a decoy ahead of what they said.
        child = (is_now and is_short) * high
        lead = fmean(opinion.lead(command) for opinion in opinions)
        is_plain = best.text in grammar.plainest.get(command, ())
        signs = {
            "base": 1,
            # What Vosk made of it
            "sureness": sureness,
            "sureness_of_one_word": sureness * is_short,
            "ahead_of_decoys": is_short * (1 - child) * lead,
            "behind_the_best": fmean(opinion.behind(command) for opinion in opinions),
            "muddled": (not is_short) * fmean(opinion.muddle for opinion in opinions),
            "silence_behind": fmean(opinion.behind("") for opinion in opinions),
            # Whether the words fit the sound
            "too_quick": max(0, math.log(brisk / evidence.length)),
            "unexplained": min(1, best.unexplained / 20),
            # How easily chance makes such words, and how often players say them
            "letters": math.log(len(best.text)),
            "one_word": is_short,
            "move": cost == "move",
            "unfinished": grammar.is_incomplete(command),
            "small_talk": command.split()[0] in SMALL_TALK,
            "plain_wording": is_plain,
            "plain_word": is_plain and is_short,
            # The moment, and who speaks
            "of_the_moment": is_now,
            "from_a_child": child,
            "unexpected": is_now and expected is not None and command not in expected,
            "amid_talk": evidence.is_amid_talk and not is_addressed,
            "addressed": is_addressed,
        }
        # No score may turn "don't roll" into a roll.
        heard, own = set(evidence.text.split()), set(best.text.split())
        if NEGATIONS.isdisjoint(heard - own) or not own <= heard:
            yield command, best.text, signs


def decide(evidence: Evidence, expectation: Expectation, is_trying: bool = False) -> Hearing:
    """`is_trying` is true if the speaker is probably talking to the game, whatever they said."""
    found = list(candidates(evidence, expectation))
    if found:
        # What is legal may make the game surer of a command, but never picks it over another.
        command, text, signs = max(found, key=lambda one: score(one[2] | {"unexpected": 0}))
        chance = math.exp(score(signs)) / (1 + sum(math.exp(score(one[2])) for one in found))
        is_forced = {*filter(expectation.grammar.is_move, expectation.expected or ())} == {command}
        needed = TO_ACT["change" if is_forced else _cost_now(expectation, command)]
        if chance >= (needed if len(evidence.opinions) > 1 else TO_ACT_AT_ONCE):
            return Hearing("act", text, command)
        # Words that every opinion agrees on deserve an answer, however unusual they are.
        is_agreed = all(readings and readings[0].text == text for readings in evidence.opinions)
        is_likely = is_agreed or chance >= (TO_ASK_IF_TRYING if is_trying else TO_ASK)
        if is_likely and not signs["amid_talk"]:
            return Hearing("ask", evidence.text or text, command)
    return Hearing("ignore", evidence.text)


def score(signs: dict[str, float]) -> float:
    return sum(WEIGHTS[name] * sign for name, sign in signs.items())
