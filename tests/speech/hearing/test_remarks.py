"""Words that are about a move, or merely like one, do not make it."""

from dataclasses import replace

import pytest

from tests.speech.hearing.clips import (
    answers,
    hiss,
    part_of,
    sound,
)
from tests.speech.hearing.evidence import DRAGON, at_chance, heard, in_game
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.breath import BreathSoFar
from voicegame.speech.hearing.joining import Joining
from voicegame.speech.hearing.readings import Reading

QUIET, LOUD = 40, 12


def outcome_of(reading, clearance=QUIET, **moment):
    """If both lists hear only that, from a known voice that may build."""
    evidence = heard({reading.text: 0}, is_familiar=True, **moment)
    evidence = replace(evidence, first=[reading], second=[reading], clearance=clearance)
    return at_chance(0.95, evidence, in_game("build", "fix")).outcome


@pytest.mark.parametrize(
    ("beside", "clearance", "outcome"), [(10, LOUD, "ask"), (2, LOUD, "act"), (10, QUIET, "act")]
)
def test_a_loud_room_may_have_hidden_a_word_beside_the_move(beside, clearance, outcome):
    assert outcome_of(Reading("build", 0, beside=beside), clearance) == outcome


@pytest.mark.parametrize(
    ("text", "clearance", "outcome"),
    [("sounds good", LOUD, "ask"), ("sounds good", QUIET, "act"), ("okay", LOUD, "act")],
)
def test_in_a_loud_room_only_a_plain_okay_counts(text, clearance, outcome):
    evidence = replace(heard({text: 0}, is_familiar=True), clearance=clearance)
    hinted = replace(DRAGON, grammar=grammar_for("common", "dragon", "offer"))
    assert at_chance(0.95, evidence, hinted).outcome == outcome


@pytest.mark.parametrize(("beside", "outcome"), [(10, "ask"), (0, "act")])
def test_a_move_that_was_cut_from_company_must_stand_alone(beside, outcome):
    assert outcome_of(Reading("build", 0, beside=beside), had_company=True) == outcome


def test_an_okay_that_was_cut_from_company_is_not_obeyed():
    """A child's "don't roll" can be cut down to "go on"."""
    hinted = replace(DRAGON, grammar=grammar_for("common", "dragon", "offer"))
    whole, cut = (heard({"go on": 0}, is_familiar=True, had_company=x) for x in (False, True))
    assert at_chance(0.95, whole, hinted).outcome == "act"
    assert at_chance(0.95, cut, hinted).outcome != "act"


def test_an_okay_that_was_not_heard_first_is_not_obeyed():
    evidence = heard({"often": 0, "okay": 1}, is_familiar=True)
    assert at_chance(0.95, evidence, DRAGON).outcome != "act"


@pytest.mark.parametrize(
    ("text", "is_familiar", "outcome"),
    [("let's go", False, "ask"), ("let's go", True, "act"), ("roll", False, "act")],
)
def test_over_talk_a_new_voice_must_name_its_move(text, is_familiar, outcome):
    evidence = heard({text: 0}, has_talk_behind=True, is_familiar=is_familiar)
    rolling = replace(DRAGON, expected=frozenset(["roll"]))
    assert at_chance(0.95, evidence, rolling).outcome == outcome


@pytest.mark.parametrize(
    ("rival", "clearance", "outcome"),
    [
        ("don't the plum", QUIET, "act"),
        ("don't the plum", LOUD, "ask"),
        ("not the plum", QUIET, "ask"),
        ("don't dump the plum", QUIET, "ask"),
    ],
)
def test_a_refusal_that_lacks_its_verb_is_none_in_a_quiet_room(rival, clearance, outcome):
    evidence = heard({"dump the plum": 0, rival: 0.5}, is_familiar=True)
    evidence = replace(evidence, clearance=clearance)
    assert at_chance(0.95, evidence, in_game("discard plum", "build")).outcome == outcome


@pytest.mark.parametrize(("whole", "outcome"), [("is it hard to push", "ask"), ("put push", "act")])
def test_a_sentence_whose_start_was_guessed_at_is_not_its_move_said_twice(whole, outcome):
    part = part_of(sound("push"))
    breath = BreathSoFar(part, DRAGON, Hearing("ask", "poke", "push"), 0, 50)
    joined = Joining(
        breath, part, Hearing("act", "push", "push"), Hearing("ignore", whole), 30
    ).hearing()
    assert (joined.outcome, joined.command) == (outcome, "push")


@pytest.mark.parametrize(
    ("first", "move", "clearance", "outcome"),
    [
        ("talking tell me pear", "joker remove pear", LOUD, "ask"),
        ("joking removed pear", "joker remove pear", QUIET, "act"),
        ("toss are robin's away", "toss an orange away", LOUD, "act"),
    ],
)
def test_in_noise_a_long_move_needs_half_of_its_words_heard_first(first, move, clearance, outcome):
    evidence = replace(heard({first: 0, move: 1}, is_familiar=True), clearance=clearance)
    legal = in_game("joker remove pear", "discard orange")
    assert at_chance(0.95, evidence, legal).outcome == outcome


@pytest.mark.parametrize(
    ("gap", "clearance", "outcome"), [(8, LOUD, "ask"), (2, LOUD, "act"), (8, QUIET, "act")]
)
def test_noise_may_have_hidden_a_not_inside_a_long_wording(gap, clearance, outcome):
    assert outcome_of(Reading("it's time to build", 0, unexplained=gap), clearance) == outcome


@pytest.mark.parametrize(
    ("first", "outcome"), [("good roll", "ask"), ("lucky roll", "ask"), ("roll nice", "act")]
)
def test_praise_for_the_last_move_does_not_make_the_next(first, outcome):
    evidence = heard({first: 0} | {"gonna roll": 0.5}, is_familiar=True)
    assert at_chance(0.9, evidence, in_game("roll")).outcome == outcome


@pytest.mark.parametrize(
    ("text", "is_asking", "outcome"),
    [
        ("can i have an apple", False, "ask"),
        ("i want an apple", False, "ask"),
        ("i want an apple", True, "act"),
        ("apple", False, "act"),
        ("play an apple", False, "act"),
    ],
)
def test_a_child_who_may_want_a_snack_is_asked_first(text, is_asking, outcome):
    expectation = replace(in_game("play apple", "apple"), is_asking=is_asking)
    assert at_chance(0.95, heard({text: 0}, is_familiar=True), expectation).outcome == outcome


def test_words_that_run_on_from_a_move_are_not_cut_off_as_company(listener):
    listener.listen_for(replace(DRAGON, expected=frozenset(["push"])))
    assert ("act", "push") not in answers(listener, hiss(sound(2, "push-your-chair-in"), 0.0003))


@pytest.mark.parametrize(("refusal", "outcome"), [(2.8, "ask"), (5, "act")])
def test_a_refusal_that_fits_better_than_the_move_stops_it(refusal, outcome):
    readings = {"near me roll": 0, "never roll": refusal, "let me roll": 4.3}
    evidence = heard(dict(sorted(readings.items(), key=lambda one: one[1])), is_familiar=True)
    assert at_chance(0.95, evidence, in_game("roll")).outcome == outcome
