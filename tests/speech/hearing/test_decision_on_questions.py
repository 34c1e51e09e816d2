"""A question such as "score" must not make the move that the game expects. No sound is needed."""

from dataclasses import replace

import pytest

from tests.speech.hearing.evidence import at_chance, heard, in_game
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation
from voicegame.speech.hearing.decision import decide
from voicegame.speech.hearing.verdict import judge


@pytest.mark.parametrize(("clearance", "outcome"), [(40, "ask"), (15, "act")])
def test_only_noise_excuses_an_unclear_only_move(clearance, outcome):
    evidence = replace(heard({"real": 0, "roll": 1}), clearance=clearance)
    hearing = at_chance(0.45, evidence, in_game("roll"))
    assert (hearing.outcome, hearing.command) == (outcome, "roll")


@pytest.mark.parametrize(
    ("behind", "recalled", "outcome"), [(2, None, "ask"), (0.5, None, "act"), (2, "roll", "act")]
)
def test_a_move_is_only_offered_if_both_lists_prefer_a_question(behind, recalled, outcome):
    evidence = heard({"rule": 0, "roll": behind}, is_familiar=True, recalled=recalled)
    hearing = at_chance(0.9, replace(evidence, clearance=15), in_game("roll"))
    assert (hearing.outcome, hearing.command) == (outcome, "roll")


def test_the_question_is_offered_once_the_move_has_got_a_no():
    evidence = heard({"rule": 0, "roll": 2}, is_familiar=True, refused="roll")
    hearing = at_chance(0.6, evidence, in_game("roll"))
    assert (hearing.outcome, hearing.command) == ("ask", "rules")


@pytest.mark.parametrize(("makes", "outcome"), [((), "act"), ((("1", "roll"),), "ask")])
def test_a_number_that_makes_a_move_must_be_as_sure_as_the_move(makes, outcome):
    grammar = grammar_for("common", "dragon", "choice")
    listed = Expectation(grammar, frozenset(["1", "roll"]), makes=makes, is_asking=True)
    hearing = at_chance(0.55, heard({"one": 0}, is_familiar=True), listed)
    assert (hearing.outcome, hearing.command) == (outcome, "1")


@pytest.mark.parametrize(("recalled", "outcome"), [(None, "act"), ("push", "ask")])
def test_an_unclear_move_is_only_offered_if_this_voice_says_another_so(recalled, outcome):
    evidence = heard({"first": 0, "pass": 1}, is_familiar=True, recalled=recalled)
    assert at_chance(0.85, evidence, in_game("push", "pass")).outcome == outcome


@pytest.mark.parametrize(
    ("readings", "had_company", "outcome"),
    [
        ({"the bridge": 0}, False, "act"),
        ({"the bridge": 0}, True, "ask"),
        ({"knows the bridge": 0, "now the bridge": 1}, False, "ask"),
        ({"build the bridge": 0}, True, "act"),
        ({"i want replace the bridge": 0, "i want to place the bridge": 0.5}, False, "act"),
        ({"who wants to see the bridge": 0, "i want to place the bridge": 0.5}, False, "ask"),
    ],
)
def test_a_cards_name_after_other_words_may_end_a_question(readings, had_company, outcome):
    evidence = heard(readings, is_familiar=True, had_company=had_company)
    assert at_chance(0.95, evidence, in_game("build", "fix")).outcome == outcome


@pytest.mark.parametrize(("rival", "outcome"), [(0.1, "ask"), (6, "act")])
def test_doubtful_words_with_a_syllable_missing_are_only_offered(rival, outcome):
    evidence = heard({"build it": 0, "a turn in it": rival, "is it": rival}, is_familiar=True)
    evidence.first[0] = replace(evidence.first[0], unexplained=14)
    assert at_chance(0.95, evidence, in_game("build", "fix")).outcome == outcome


@pytest.mark.parametrize(("clearance", "outcome"), [(40, "ask"), (15, "act")])
def test_only_noise_lets_a_likeness_to_a_move_overrule_a_question(clearance, outcome):
    evidence = heard({"moves": 0, "roll": 3}, is_familiar=True, recalled="roll")
    verdict = judge([replace(evidence, clearance=clearance)], in_game("roll"))
    verdict = replace(verdict, chances=[0.2], runner_up="roll")
    assert verdict.best.command == "moves"
    hearing = decide(verdict, in_game("roll"))
    assert (hearing.outcome, hearing.command) == (outcome, "roll")


@pytest.mark.parametrize(
    "question", ["where is the donkey", "what is the score", "where's everyone", "how's the bridge"]
)
def test_a_usual_question_is_obeyed_with_or_without_its_contraction(question):
    evidence = replace(heard({question: 0, f"{question} it": 0.1}), second=None)
    assert decide(judge([evidence], in_game("build")), in_game("build")).outcome == "act"


@pytest.mark.parametrize(
    ("behind", "clearance", "outcome"), [(3, 40, "ask"), (1, 40, "act"), (3, 15, "act")]
)
def test_a_plain_roar_is_no_roll(behind, clearance, outcome):
    evidence = replace(heard({"roar": 0, "roll": behind}, is_familiar=True), clearance=clearance)
    hearing = at_chance(0.9, evidence, in_game("roll"))
    assert (hearing.outcome, hearing.command) == (outcome, "roll")


@pytest.mark.parametrize(("first", "outcome"), [("who built it", "ask"), ("a built it", "act")])
def test_a_question_that_is_nearly_a_move_does_not_make_it(first, outcome):
    evidence = heard({first: 0, "i build it": 0.5}, is_familiar=True)
    assert at_chance(0.95, evidence, in_game("build", "fix")).outcome == outcome
