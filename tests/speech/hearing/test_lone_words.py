"""A word that is no move, but that a loud room leaves a little like one."""

from dataclasses import replace

import pytest

from tests.speech.hearing.evidence import at_chance, heard, in_game
from voicegame.speech.hearing.readings import Reading


def outcome_of(readings, *legal, recalled=None):
    evidence = replace(heard(readings, is_familiar=True, recalled=recalled), clearance=12)
    evidence = replace(evidence, second=[])
    hearing = at_chance(0.9, evidence, replace(in_game(*legal), is_alone=True))
    assert hearing.command == legal[0]
    return hearing.outcome


@pytest.mark.parametrize("legal", [["roll"], ["build", "fix"]])
@pytest.mark.parametrize(
    ("first", "outcome"), [("wow", "ask"), ("mum", "ask"), ("hello", "ask"), ("frog", "act")]
)
def test_a_word_that_players_really_say_is_not_taken_for_a_move(first, legal, outcome):
    assert outcome_of({first: 0, legal[0]: 1}, *legal) == outcome


@pytest.mark.parametrize(("first", "outcome"), [("wow", "act"), ("wait", "ask")])
def test_a_voice_can_teach_that_its_move_is_misheard_so_unless_it_is_a_retraction(first, outcome):
    assert outcome_of({first: 0, "roll": 1}, "roll", recalled="roll") == outcome


@pytest.mark.parametrize(
    ("readings", "outcome"),
    [
        ({"like": 0, "die": 1}, "ask"),
        ({"down": 0, "go": 1}, "ask"),
        ({"go": 0, "down": 1}, "act"),
        ({"robot": 0, "rolling": 1}, "act"),
    ],
)
def test_a_moves_other_name_must_be_heard_first(readings, outcome):
    assert outcome_of(readings, "roll") == outcome


def test_it_need_not_be_if_the_short_list_hears_the_moves_own_name():
    evidence = replace(heard({"a girl": 0, "go": 1}), clearance=6)
    evidence = replace(evidence, second=[Reading("roll", 0)])
    assert at_chance(0.95, evidence, in_game("roll")).outcome == "act"
