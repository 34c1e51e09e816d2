"""Finds the likeliest command, and its chance, from every look at some speech.

Each command that Vosk may have heard gets a score: its signs times their weights, added up. That
is the logarithm of its odds against "no command was said". benchmarks/fit.py finds the weights.
"""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from voicegame.language.hearing import Expectation
from voicegame.language.locale import LOCALE
from voicegame.speech.hearing.levels import NOISY
from voicegame.speech.hearing.refusals import lost_a_refusal, may_be_refusal
from voicegame.speech.hearing.signs import Candidate, Evidence, Opinion, candidates
from voicegame.speech.hearing.vocabulary import meaning, refuses, takes_back

WEIGHTS_FILE = LOCALE / "hearing-weights.toml"
# One set for the first opinion alone, and one for when there is a second.
WEIGHTS: dict[str, dict[str, float]] = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

LIKELY, VERY_LIKELY = 0.3, 0.7
# Between these, another look at the sound may change what is done.
HOPELESS, SURE_IF_HARMLESS, SURE, SURE_IN_NOISE = 0.06, 0.8, 0.92, 0.98
MUDDLED = 1.0  # the logarithm of how many readings are about as likely as the best
LOST = 0.35  # A look that heard no words, or many that are all nonsense, counts for this much.


@dataclass(frozen=True)
class Verdict:
    """The likeliest command, if there is any, by every look at the sound so far."""

    evidence: Evidence  # the first of them
    best: Candidate | None
    chances: list[float]  # by each look
    counts: list[float]  # how much each look counts
    is_disputed: bool = False  # one of them would have made another move
    may_be_refusal: bool = False  # one of them nearly heard this move being refused
    was_ever_best: bool = False  # some look, with either list, put its words first
    runner_up: str | None = None  # another legal move, which has a chance

    @property
    def chance(self) -> float:
        """Each look makes other mistakes, so their mean is better than any of them."""
        return fmean(self.chances, self.counts)

    @property
    def is_sure(self) -> bool:
        """Noise can make one move sound plainly like another."""
        if not self.best:
            return False
        # To look again would be to talk on. With nothing to stop, there is time to be right.
        if self.best.command == "stop" and not self.evidence.moment.is_game_silent:
            return self.chance >= LIKELY
        signs = self.best.signs
        if self.best.cost == "none" and not (signs["one_word"] or signs["behind_the_best"]):
            return self.chance >= SURE_IF_HARMLESS
        was_changed = self.evidence.unmasked and self.evidence.unmasked.text != self.best.text
        if self._may_move and was_changed and len(self.chances) == 1:
            return False  # Masking may have hidden what told two moves apart.
        is_risky = self._may_move and (signs["in_noise"] or signs["behind_the_best"])
        return self.chance >= (SURE_IN_NOISE if is_risky else SURE)

    @property
    def _may_move(self) -> bool:
        return bool(self.best and (self.best.signs["move"] or self.best.command == "yes"))

    @property
    def is_a_small_matter(self) -> bool:
        """In a quiet room, only a short answer or a likely move gains from several more looks."""
        is_answer = self.best is not None and self.best.cost == "answer"
        is_at_stake = is_answer or (self._may_move and self.chance >= LIKELY)
        return self.evidence.clearance >= NOISY and not is_at_stake

    @property
    def is_in_doubt(self) -> bool:
        is_settled = self.is_a_small_matter and len(self.chances) > 1
        return self.chance > HOPELESS and not (self.is_sure or is_settled)


class _Look:
    def __init__(self, evidence: Evidence, expectation: Expectation) -> None:
        self._weights = WEIGHTS["first" if evidence.second is None else "second"]
        self._counts = evidence.counts
        muddle = Opinion(evidence.first, expectation.grammar).muddle
        self._is_muddled = muddle > MUDDLED or not evidence.text
        self.found = {one.command: one for one in candidates(evidence, expectation)}
        self._odds = {command: self._odds_of(one.signs) for command, one in self.found.items()}

    def _odds_of(self, signs: dict[str, float]) -> float:
        return math.exp(sum(self._weights[name] * sign for name, sign in signs.items()))

    @property
    def counts(self) -> float:
        """Less, if it made nothing of the sound: neither a command, nor plainly other words."""
        is_lost = sum(map(self.share, self.found)) < LIKELY and self._is_muddled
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
    best = _likeliest(looks, evidence[0])
    if not best:
        return Verdict(evidence[0], None, [0], [1])
    chances = [look.chance(best.command) for look in looks]
    # Masking can turn one move plainly into another, as "pass" into "yes".
    unmasked = evidence[0].unmasked
    every = [*looks, _Look(unmasked, expectation)] if unmasked else looks
    rivals = ((look, other) for look in every for other in look.found if other != best.command)
    is_disputed = any(
        look.found[other].cost == "move" and look.chance(other) >= VERY_LIKELY
        for look, other in rivals
    )
    # It also hides soft words, which may be all that made a long wording another move.
    if unmasked and best.cost == "move" and not best.signs["plain_wording"]:
        is_disputed |= _runner_up(every[-1:], best, expectation) is not None
    # Altered sound often gives a refusal that is not there, so it may not doubt a move that led.
    led_first = meaning(expectation.grammar, evidence[0].text) == best.command
    later = [one for one in evidence[1:] if takes_back(one.text)] if led_first else evidence[1:]
    is_refusal = best.cost == "move" and (
        any(may_be_refusal(best, one, expectation.grammar) for one in (evidence[0], *later))
        or lost_a_refusal(best, evidence[0].unmasked, expectation.grammar)
    )
    if best.command in ("yes", "okay"):  # These may agree to a move.
        is_refusal |= refuses(evidence[0].text) and best.text != evidence[0].text
    counts = [look.counts for look in looks]
    leaders = (found[0] for one in evidence for found in (one.first, one.second) if found)
    was_ever_best = any(meaning(expectation.grammar, one.text) == best.command for one in leaders)
    doubts = is_disputed, is_refusal, was_ever_best
    runner_up = _runner_up(every if is_disputed else looks, best, expectation)
    return Verdict(evidence[0], best, chances, counts, *doubts, runner_up)


def _likeliest(looks: list[_Look], first: Evidence) -> Candidate | None:
    # An illegal move that was plainly heard must be refused, and never bent into a legal one.
    plain = max(looks[0].found.values(), key=looks[0].by_sound_alone, default=None)
    if plain and plain.text == first.text and plain.signs["unexpected"]:
        return plain
    if not plain and (first.text or first.unmasked_text):
        return None  # Nor may words that are like no command be bent into one.

    def share(one: Candidate) -> float:
        return sum(look.counts * look.share(one.command) for look in looks)

    # No later look may find a move in what was first heard as a refusal.
    trusted = looks[:1] if refuses(first.text or first.unmasked_text) else looks
    return max((one for look in trusted for one in look.found.values()), key=share, default=None)


def _runner_up(looks: list[_Look], best: Candidate, expectation: Expectation) -> str | None:
    same = {best.command, *(answer for answer, move in expectation.makes if move == best.command)}
    found = (one for look in looks for one in look.found.values() if one.signs["expected"])
    moves = (one.command for one in found if one.signs["move"] and one.command not in same)
    chances = {move: fmean(look.chance(move) for look in looks) for move in moves}
    likeliest = max(chances, key=chances.__getitem__, default=None)
    return likeliest if likeliest and chances[likeliest] > HOPELESS else None
