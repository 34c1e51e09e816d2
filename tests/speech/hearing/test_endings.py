"""Moves that differ only in their last word, which a loud room blurs."""

from dataclasses import replace

import pytest

from tests.speech.hearing.evidence import at_chance, decide, heard, in_game
from voicegame.speech.hearing.decision import needs_the_short_list
from voicegame.speech.hearing.verdict import judge

LOUD, QUIET = 12, 40
FRUITS = in_game("discard plum", "discard pear")


def with_both_lists(long, short, clearance=LOUD, **moment):
    evidence = heard(long, is_familiar=True, **moment)
    return replace(evidence, second=heard(short).first, clearance=clearance)


@pytest.mark.parametrize("recalled", [None, "discard plum", "discard pear"])
@pytest.mark.parametrize(("behind", "outcome"), [(0.5, "ask"), (3, "ask"), (5, "act")])
def test_the_short_list_must_plainly_prefer_the_fruit(behind, recalled, outcome):
    """However sure the long list is, and whichever this voice's shapes favour."""
    short = {"discard plum": 0, "discard pear": behind}
    evidence = with_both_lists({"discard plum": 0}, short, recalled=recalled)
    assert at_chance(0.99, evidence, FRUITS).outcome == outcome


@pytest.mark.parametrize(
    ("clearance", "other"), [(QUIET, "discard pear"), (LOUD, "discard apple"), (LOUD, "build")]
)
def test_only_a_legal_fruit_in_a_loud_room_is_a_rival(clearance, other):
    short = {"discard plum": 0, "discard pear": 3}
    evidence = with_both_lists({"discard plum": 0}, short, clearance)
    assert decide(evidence, in_game("discard plum", other)).outcome == "act"


def test_a_word_that_is_no_fruit_is_no_rival():
    evidence = with_both_lists({"discard plum": 0, "discard normal": 1}, {"discard plum": 0})
    assert decide(evidence, FRUITS).outcome == "act"


def test_half_a_move_is_no_rival():
    evidence = with_both_lists({"joker fruit": 0}, {"joker fruit": 0, "joker remove": 3})
    assert decide(evidence, in_game("joker fruit", "joker remove")).outcome == "act"


@pytest.mark.parametrize(("clearance", "is_needed"), [(LOUD, True), (QUIET, False)])
def test_a_loud_room_never_lets_the_long_list_choose_a_fruit_alone(clearance, is_needed):
    evidence = replace(heard({"discard plum": 0}, is_familiar=True), clearance=clearance)
    verdict = judge([replace(evidence, second=None)], FRUITS)
    assert verdict.is_sure
    assert needs_the_short_list(verdict, FRUITS) == is_needed


def test_a_long_verb_is_no_part_of_one_drawn_out_word():
    evidence = with_both_lists({"discard them": 0, "discard plum": 0.5}, {"discard plum": 0})
    assert decide(replace(evidence, is_drawn_out=True), FRUITS).outcome == "act"
