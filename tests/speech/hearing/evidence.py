"""Readings such as Vosk gives, made up, so that a decision can be tested with no sound."""

from dataclasses import replace

from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation
from voicegame.speech.hearing import decision
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.sayings import Recall
from voicegame.speech.hearing.signs import Evidence
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.verdict import judge

DONKEY, DRAGON, CHOICE = (
    Expectation(grammar_for("common", during)) for during in ("donkey", "dragon", "choice")
)
ASKED = Expectation(grammar_for("common", "question", "choice"))
EAGERNESS = ["ignore", "ask", "act"]


def heard(readings, pitch=120, length=None, recalled=None, heard_as="", **moment):
    """Of a man's voice in a quiet room. Each reading has how far it is behind the best.

    The short list holds only commands, so its opinion leaves out the other readings.
    """
    first = [Reading(text, -behind) for text, behind in readings.items()]
    second = [
        one for one in first if any(g.grammar.parse(one.text) for g in (DONKEY, DRAGON, ASKED))
    ]
    length = length or 25 + 5 * len(first[0].text)
    moment["recalled"] = Recall(recalled, heard_as=heard_as)
    return Evidence(first, second, pitch, length, 40, False, False, 40, Circumstances(**moment))


def decide(evidence, expectation, *other_looks):
    return decision.decide(judge([evidence, *other_looks], expectation), expectation)


def in_game(*expected):
    during = "dragon" if {"roll", "push"} & {*expected} else "donkey"
    return Expectation(grammar_for("common", during, "question"), frozenset(expected))


def at_chance(chance, evidence, expectation):
    return decision.decide(replace(judge([evidence], expectation), chances=[chance]), expectation)


def eagerness(expectation, command, rival, **measures):
    """A sum over every margin between the two, from far behind to far ahead."""
    margins = [n / 2 for n in range(-13, 14)]
    pairs = ({command: 0, rival: m} if m > 0 else {rival: 0, command: -m} for m in margins)
    hearings = (decide(heard(pair, **measures), expectation) for pair in pairs)
    return sum(EAGERNESS.index(hearing.outcome) for hearing in hearings)
