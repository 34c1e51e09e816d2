"""Decides what to do about some words: act, ask, or neither.

Each command that Vosk may have heard gets a score: its signs times their weights, added up. That
is the logarithm of its odds against "no command was said". benchmarks/fit.py finds the weights.
"""

import math
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal

import numpy as np

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.language.locale import LOCALE
from voicegame.language.words import key_of
from voicegame.speech.hearing.decoding import Reading
from voicegame.speech.hearing.levels import FAR_AWAY
from voicegame.speech.hearing.recogniser import FURTHEST
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.vocabulary import (
    NEGATIONS,
    SMALL_TALK,
    USUAL,
    changes_anything,
    is_standing,
    may_be_a_remark,
    meaning,
)
from voicegame.speech.samples import FRAMES_A_SECOND

WEIGHTS_FILE = LOCALE / "hearing-weights.toml"
# One set for the first opinion alone, and one for when there is a second.
WEIGHTS: dict[str, dict[str, float]] = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

Cost = Literal["move", "change", "answer", "none"]
# How likely a command must be to be obeyed, by what a mistake would cost.
TO_ACT: dict[Cost, float] = {"move": 0.7, "change": 0.7, "answer": 0.5, "none": 0.5}
TO_ACT_IF_FORCED = 0.4  # the only legal move would soon be made anyway
TO_ACT_IF_TAUGHT = 0.35  # this player is known to say it unclearly
TO_ASK, TO_ASK_IF_TRYING, TO_ASK_IF_FORCED = 0.3, 0.1, 0.01
# Between these, another look at the sound may change what is done.
HOPELESS, SURE_IF_HARMLESS, SURE, SURE_IN_NOISE = 0.06, 0.8, 0.92, 0.98
MUDDLED = 1.0  # the logarithm of how many readings are about as likely as the best
LOST = 0.35  # A look whose many readings are all nonsense counts for this much.
RAMBLES, MOST_WORDS = 4, 9  # words. Any long talk can be misheard as a command and its reason.
NEAR = 2.0  # A new voice is asked about a move of one word, if another word fits about as well.
REFUSES = 2.0  # Any voice is asked about a move, if its refusal fits the sound about as well.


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
    moment: Circumstances
    counts: float = 1  # against the other looks

    @property
    def text(self) -> str:
        """What was likeliest heard."""
        return self.first[0].text if self.first else ""

    @property
    def weights(self) -> dict[str, float]:
        return WEIGHTS["first" if self.second is None else "second"]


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
    text: str
    signs: dict[str, float]
    cost: Cost
    may_be_refusal: bool


def _may_be_refusal(command: str, text: str, readings: list[Reading]) -> bool:
    """Little of the sound tells "I will roll" from "I won't roll"."""
    own = text.split()
    verb = next((word for word in own if word in command.split()), own[-1])
    near = (r.text.split() for r in readings if readings[0].likelihood - r.likelihood < REFUSES)
    others = (words for words in near if words != own and verb in words)
    return any(NEGATIONS.intersection(words[:-1]) for words in others)


def candidates(evidence: Evidence, expectation: Expectation) -> Iterator[Candidate]:
    """Each command that may have been said."""
    grammar = expectation.grammar
    first, second = _Opinion(evidence.first, grammar), _Opinion(evidence.second or [], grammar)
    heard = set(evidence.text.split())
    for command in filter(None, first.best | second.best):
        reading = first.best.get(command) or second.best[command]
        # No score may turn "don't roll" into a roll.
        own = set(reading.text.split())
        if NEGATIONS.isdisjoint(heard - own) or not own <= heard:
            signs = _signs_of_words(evidence, expectation, command, reading)
            signs |= _signs_of_vosk(first, second, command, signs)
            signs |= _signs_of_moment(evidence, expectation, command)
            cost = _cost_now(expectation, command)
            is_refusal = cost == "move" and _may_be_refusal(command, reading.text, evidence.first)
            yield Candidate(command, reading.text, signs, cost, is_refusal)


def _signs_of_words(
    evidence: Evidence, expectation: Expectation, command: str, reading: Reading
) -> dict[str, float]:
    grammar, cost = expectation.grammar, _cost_now(expectation, command)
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
    first: _Opinion, second: _Opinion, command: str, words: dict[str, float]
) -> dict[str, float]:
    is_short, is_second = words["one_word"], command in second.best
    is_plain_to_hear = is_short * (1 - words["from_a_child"]) * (1 - words["in_noise"])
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


@dataclass(frozen=True)
class Verdict:
    """The likeliest command, if there is any, by every look at the sound so far."""

    evidence: Evidence  # the first of them
    best: Candidate | None
    chances: list[float]  # by each look
    counts: list[float]  # how much each look counts
    is_disputed: bool = False  # one of them would have made another move

    @property
    def chance(self) -> float:
        """Each look makes other mistakes, so their mean is better than any of them."""
        return fmean(self.chances, self.counts)

    @property
    def is_sure(self) -> bool:
        """Noise can make one move sound plainly like another."""
        if not self.best:
            return False
        if self.best.command == "stop":  # To look again, or to ask, would be to talk on.
            return self.chance >= TO_ASK
        signs = self.best.signs
        if self.best.cost == "none" and not (signs["one_word"] or signs["behind_the_best"]):
            return self.chance >= SURE_IF_HARMLESS
        is_risky = signs["move"] and (signs["in_noise"] or signs["behind_the_best"])
        return self.chance >= (SURE_IN_NOISE if is_risky else SURE)

    @property
    def is_in_doubt(self) -> bool:
        return self.chance > HOPELESS and not self.is_sure


class _Look:
    def __init__(self, evidence: Evidence, expectation: Expectation) -> None:
        self._weights, self._counts = evidence.weights, evidence.counts
        self._is_muddled = _Opinion(evidence.first, expectation.grammar).muddle > MUDDLED
        self.found = {one.command: one for one in candidates(evidence, expectation)}
        self._odds = {command: self._odds_of(one.signs) for command, one in self.found.items()}

    def _odds_of(self, signs: dict[str, float]) -> float:
        return math.exp(sum(self._weights[name] * sign for name, sign in signs.items()))

    @property
    def counts(self) -> float:
        """Less, if it made nothing of the sound: neither a command, nor plainly other words."""
        is_lost = sum(map(self.share, self.found)) < TO_ASK and self._is_muddled
        return self._counts * (LOST if is_lost else 1)

    def by_sound_alone(self, one: Candidate) -> float:
        return self._odds_of(one.signs | {"expected": 0, "unexpected": 0})

    def share(self, command: str) -> float:
        return self._odds.get(command, 0) / (1 + sum(self._odds.values()))

    def chance(self, command: str) -> float:
        """However much a rival is expected, it counts for no more than the sound allows."""
        if command not in self.found:
            return 0
        behind = {name: one.signs["behind_the_best"] for name, one in self.found.items()}
        own = self._odds[command]
        allowed = (own * math.exp(behind[command] - behind[rival]) for rival in self._odds)
        return own / (1 + sum(map(min, self._odds.values(), allowed)))


def judge(evidence: Sequence[Evidence], expectation: Expectation) -> Verdict:
    looks = [_Look(one, expectation) for one in evidence]
    # An illegal move that was plainly heard must be refused, and never bent into a legal one.
    best = max(looks[0].found.values(), key=looks[0].by_sound_alone, default=None)
    if not best:
        return Verdict(evidence[0], None, [0], [1])
    if best.text != evidence[0].text or not best.signs["unexpected"]:
        # No later look may find a move in what was first heard as a refusal.
        trusted = looks if NEGATIONS.isdisjoint(evidence[0].text.split()) else looks[:1]
        found = (one for look in trusted for one in look.found.values())
        best = max(found, key=lambda one: sum(look.share(one.command) for look in looks))
        if best.cost == "move" and _may_be_refusal(best.command, best.text, evidence[0].first):
            best = replace(best, may_be_refusal=True)
    chances = [look.chance(best.command) for look in looks]
    rivals = ((look, other) for look in looks for other in look.found if other != best.command)
    is_disputed = any(
        look.found[other].cost == "move" and look.chance(other) >= TO_ACT["move"]
        for look, other in rivals
    )
    return Verdict(evidence[0], best, chances, [look.counts for look in looks], is_disputed)


def _may_be_for_others(best: Candidate, moment: Circumstances) -> bool:
    is_wanted = best.signs["of_the_moment"] and not best.signs["unexpected"]
    is_chatter = moment.is_amid_chatter and not (is_wanted or moment.is_familiar)
    return (moment.is_in_talk or is_chatter) and not best.signs["addressed"]


def _is_idle(best: Candidate) -> bool:
    return bool(best.signs["small_talk"] or best.command == "okay") and not best.signs["addressed"]


def _is_forced(best: Candidate, expectation: Expectation) -> bool:
    return {*filter(expectation.grammar.is_move, expectation.expected or ())} == {best.command}


def _needed(best: Candidate, verdict: Verdict, expectation: Expectation) -> float:
    """How likely it must be, to be obeyed."""
    evidence, moment = verdict.evidence, verdict.evidence.moment
    is_forced, cost = _is_forced(best, expectation), best.cost
    is_doubted = best.signs["decoy_is_near"] > NEAR and not moment.is_familiar
    # One word that is drawn out is easily heard as two: "bui-ild" as "play apple".
    is_split = best.text != evidence.text and len(best.text.split()) == 2
    is_doubted |= evidence.is_drawn_out and is_split
    is_taught = best.command in moment.confirmed and best.signs["expected"] and moment.is_apart
    if best.may_be_refusal or (cost == "move" and verdict.is_disputed and not is_forced):
        return math.inf
    if is_taught and best.signs["plain_word"]:
        return TO_ACT_IF_TAUGHT
    if cost == "move" and is_doubted and not is_forced:
        return math.inf
    if cost == "move" and may_be_a_remark(expectation.grammar, best.text):
        return math.inf
    if cost != "move" and len(best.text.split()) > MOST_WORDS:
        return math.inf
    if _may_be_for_others(best, moment) and _is_idle(best):
        return math.inf
    if _may_be_for_others(best, moment) and not moment.is_familiar:
        if moment.is_near_talk and not best.signs["of_the_moment"]:
            return math.inf  # A television asks "what happened?" as plainly as any player.
        return TO_ACT[cost] if is_forced and best.text == evidence.text else SURE
    if best.command == "stop":
        return TO_ASK
    return TO_ACT_IF_FORCED if is_forced else TO_ACT[cost]


def decide(verdict: Verdict, expectation: Expectation) -> Hearing:
    best, text, moment = verdict.best, verdict.evidence.text, verdict.evidence.moment
    if not best:
        return Hearing("ignore", text)
    if verdict.chance >= _needed(best, verdict, expectation):
        return Hearing("act", best.text, best.command)
    words = text.split()
    # Words that were heard exactly deserve an answer, however unusual they are.
    is_exact = text == best.text and best.signs["sureness"] > 0 and len(words) <= MOST_WORDS
    if_trying = TO_ASK_IF_FORCED if _is_forced(best, expectation) else TO_ASK_IF_TRYING
    is_likely = is_exact or verdict.chance >= (if_trying if moment.is_trying else TO_ASK)
    # A long sentence is better guessed at from all of its words.
    is_rambling = len(words) > RAMBLES and not (is_exact or best.signs["move"])
    if is_likely and not (_is_idle(best) or is_rambling or _may_be_for_others(best, moment)):
        return Hearing("ask", text or best.text, best.command)
    return Hearing("ignore", text)
