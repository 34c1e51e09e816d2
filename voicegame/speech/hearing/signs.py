"""Measures the signs for and against each command that Vosk may have heard."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation
from voicegame.language.words import key_of
from voicegame.speech.hearing.levels import FAR_AWAY, NOISY
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.recogniser import FURTHEST
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.vocabulary import (
    NEGATIONS,
    SMALL_TALK,
    USUAL,
    Cost,
    cost_of,
    is_standing,
    meaning,
)
from voicegame.speech.samples import FRAMES_A_SECOND

SHUT = 8.0  # decibels by which a voice dips while the lips are shut, even in a room that rings


@dataclass(frozen=True)
class Evidence:
    """All that was measured of one utterance, at one speed."""

    first: list[Reading]  # with the long list of phrases
    second: list[Reading] | None  # with the short list, once that has had its turn
    pitch: float  # hertz
    length: int  # frames
    clearance: float  # decibels over the room
    is_wordless: bool
    is_drawn_out: bool
    dip: float  # decibels, between its syllables
    moment: Circumstances
    counts: float = 1  # against the other looks
    unmasked: "Evidence | None" = None  # the same look before talk was masked, if it was

    @property
    def text(self) -> str:
        """What was likeliest heard."""
        return self.first[0].text if self.first else ""

    @property
    def unmasked_text(self) -> str:
        return (self.unmasked or self).text


def cost_now(expectation: Expectation, command: str) -> Cost:
    is_move = expectation.yes_is_a_move and command in ("yes", "no")
    is_move |= command in dict(expectation.makes)
    return "move" if is_move else cost_of(expectation.grammar, command)


class Opinion:
    """One decoding's readings, by what they mean: a command, None for other words, or ""."""

    def __init__(self, readings: list[Reading], grammar: Grammar) -> None:
        meant = [(meaning(grammar, r.text) if r.text else "", r) for r in readings]
        self.best = dict(reversed(meant))
        self.top = readings[0].likelihood if readings else 0.0
        decoys = (reading for command, reading in meant if command is None)
        self._decoy_behind = min((self.top - r.likelihood for r in decoys), default=FURTHEST)
        self._odds = [(command, math.exp(r.likelihood - self.top)) for command, r in meant]
        self._all = sum(odds for _, odds in self._odds) or 1
        # Noise gives many readings, each about as likely as the next.
        self.muddle = math.log(self._all)

    def sureness(self, command: str) -> float:
        share = sum(odds for meant, odds in self._odds if meant == command) / self._all
        return math.log((share + 0.001) / (1.001 - share))

    def lead(self, command: str) -> float:
        """Over the likeliest words that the game has no use for, such as "bush"."""
        return self._decoy_behind - self.behind(command)

    def behind_of_rival(self, command: str) -> float:
        """How far behind the likeliest other command is."""
        return min((self.behind(c) for c in self.best if c and c != command), default=FURTHEST)

    def behind(self, meant: str) -> float:
        return self.top - self.best[meant].likelihood if meant in self.best else FURTHEST


@dataclass(frozen=True)
class Candidate:
    command: str
    reading: Reading  # the likeliest that means it
    signs: dict[str, float]
    cost: Cost

    @property
    def text(self) -> str:
        return self.reading.text


def candidates(evidence: Evidence, expectation: Expectation) -> Iterator[Candidate]:
    """Each command that may have been said."""
    grammar = expectation.grammar
    first, second = Opinion(evidence.first, grammar), Opinion(evidence.second or [], grammar)
    heard = set(evidence.text.split())
    for command in filter(None, first.best | second.best):
        reading = first.best.get(command) or second.best[command]
        # No score may turn "don't roll" into a roll.
        own = set(reading.text.split())
        if NEGATIONS.isdisjoint(heard - own) or not own <= heard:
            signs = _signs_of_words(evidence, expectation, command, reading)
            signs |= _signs_of_vosk(first, second, command, signs)
            signs |= _signs_of_moment(evidence, expectation, command)
            yield Candidate(command, reading, signs, cost_now(expectation, command))


def _signs_of_words(
    evidence: Evidence, expectation: Expectation, command: str, reading: Reading
) -> dict[str, float]:
    grammar, cost = expectation.grammar, cost_now(expectation, command)
    is_short = len(set(key_of(reading.text))) <= 1
    is_plain = reading.text in grammar.plainest.get(command, ())
    is_now = not is_standing(grammar, command)
    brisk = (0.22 + 0.04 * len(reading.text)) * FRAMES_A_SECOND  # how long such words take
    noisy = float(np.interp(evidence.clearance, (12, 30), (1, 0)))
    high = float(np.interp(evidence.pitch, (170, 230), (0, 1)))
    return {
        "base": 1,
        # How easily chance makes such words, and how often players say them
        "letters": math.log(len(reading.text)),
        "one_word": is_short,
        "of_the_moment": is_now,
        "move": cost == "move",
        "unfinished": grammar.is_incomplete(command),
        "small_talk": command.split()[0] in SMALL_TALK,
        "plain_wording": is_plain,
        "plain_word": is_plain and is_short,
        "usual": command in USUAL and is_plain,
        "seldom_asked": not is_now and command not in USUAL,
        "stop": command == "stop",
        "young": reading.is_young,
        "trimmed": reading.is_trimmed,
        # Whether the words fit the sound
        "too_quick": max(0, math.log(brisk / evidence.length)),
        "too_slow": max(0, math.log(evidence.length / brisk / 2)),
        "unexplained": min(1, reading.unexplained / 20),
        "wordless_sound": evidence.is_wordless and not is_short,
        "voiceless": not evidence.pitch,
        # The model does worse on children and in noise, and often puts a decoy ahead.
        "from_a_child": high * is_now,
        "childs_answer": high * (cost == "answer") * is_short,
        "in_noise": noisy * is_now,
    }


def _signs_of_vosk(
    first: Opinion, second: Opinion, command: str, words: dict[str, float]
) -> dict[str, float]:
    is_short, is_second = words["one_word"], command in second.best
    is_plain_to_hear = is_short * (1 - words["from_a_child"]) * (1 - words["in_noise"])
    is_other = not words["plain_wording"]
    # How much worse the command fits the sound than the best of all words does.
    misfit = first.top - second.best[command].likelihood if is_second else 0
    misfit = min(max(misfit, -FURTHEST), 3 * FURTHEST)
    return {
        "sureness": first.sureness(command),
        "sureness_of_one_word": first.sureness(command) * is_short,
        "ahead_of_decoys": first.lead(command) * is_short * (1 - words["from_a_child"]),
        "decoy_is_near": max(0, 4 - first.lead(command)) * is_plain_to_hear,
        "behind_the_best": first.behind(command),
        "heard_another": max(0, first.behind(command) - first.behind_of_rival(command)),
        "muddled": first.muddle * (1 - is_short),
        "muddled_word": first.muddle * is_short,
        "silence_behind": first.behind(""),
        "in_second": is_second,
        "second_sureness": second.sureness(command) * is_second,
        "second_sureness_of_one_word": second.sureness(command) * is_second * is_short,
        "misfit": misfit,
        "misfit_in_noise": misfit * words["in_noise"],
        "misfit_of_a_child": misfit * words["from_a_child"],
        "misfit_of_one_word": misfit * is_short,
        # The short list has only the plainest wordings, so it cannot speak against the others.
        "misfit_of_other_wording": misfit * is_other,
        "other_wording_in_second": is_second * is_other,
        "sureness_of_other_wording": first.sureness(command) * is_other,
    }


def _signs_of_moment(
    evidence: Evidence, expectation: Expectation, command: str
) -> dict[str, float]:
    grammar, expected, moment = expectation.grammar, expectation.expected, evidence.moment
    is_addressed = moment.is_invited or grammar.addressed(evidence.text)
    is_in_game = expected is not None and not is_standing(grammar, command)
    return {
        "expected": is_in_game and command in (expected or ()),
        "unexpected": is_in_game and command not in (expected or ()),
        "addressed": is_addressed,
        "amid_talk": moment.is_amid_talk and not is_addressed,
        "talkative": moment.talkative * (not is_addressed),
        "familiar": moment.is_familiar,
        "quieter": min(1, max(0, moment.quieter / FAR_AWAY - 0.5)),
        "had_company": moment.had_company,
    }


def has_a_p(words: str) -> bool:
    """Whether there is one after the verb, as in "play apple"."""
    return "p" in words.partition(" ")[2]


def lacks_a_closure(best: Candidate, evidence: Evidence) -> bool:
    """The lips shut for the "p" of "apple", but not in a slow "build" that is heard as it."""
    needs_one = best.cost == "move" and has_a_p(best.command) and has_a_p(best.text)
    return needs_one and evidence.dip < SHUT and evidence.clearance >= NOISY
