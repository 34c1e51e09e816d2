"""Whose turn a spoken move is taken for."""

from dataclasses import replace

import pytest

from tests.speech.hearing.clips import (
    ROLLING,
    hiss,
    sound,
)
from voicegame.speech.hearing.listener import standing
from voicegame.speech.samples import RATE


def commands(listener, player, *parts):
    listener.listen_for(replace(ROLLING, speaker=player))
    heard = standing(listener.hear(hiss(sound(*parts, 1.6), 0.0003), RATE))
    return [one.command for one in heard if one.outcome != "ignore"]


def rolls(listener, player, *parts):
    return commands(listener, player, *parts) == ["roll"]


@pytest.fixture
def after_mia(listener):
    listener.reset()
    assert rolls(listener, "mia", 2.5, "roll")
    return listener


def test_a_child_who_says_roll_twice_does_not_take_the_next_turn(after_mia):
    assert not rolls(after_mia, "tom", 0.6, "roll")


def test_the_next_try_is_obeyed_in_case_it_was_the_next_player(after_mia):
    assert rolls(after_mia, "tom", "roll", 0.5, "roll")


def test_a_child_who_has_tapped_is_obeyed(after_mia):
    after_mia.invite(True)
    assert rolls(after_mia, "tom", 0.6, "roll")


def test_a_player_may_take_their_own_next_turn_at_once(after_mia):
    assert rolls(after_mia, "mia", 0.6, "roll")


def test_a_grown_up_who_has_spoken_for_everyone_may_hurry(after_mia):
    assert rolls(after_mia, "tom", 3, "roll")
    assert rolls(after_mia, "mia", 0.3, "roll")
    assert rolls(after_mia, "tom", 0.3, "roll")


def test_a_question_on_anothers_turn_does_not_make_a_child_their_grown_up(after_mia):
    assert commands(after_mia, "tom", 3, "whose-turn-is-it") == ["turn"]
    assert rolls(after_mia, "mia", 3, "roll")
    assert not rolls(after_mia, "tom", 0.6, "roll")


@pytest.mark.parametrize(("then", "moves"), [("mia", 1), ("tom", 2)])
def test_a_move_in_two_pitches_is_made_twice_only_if_the_turn_has_passed(listener, then, moves):
    heard = []
    for player, part in (("mia", sound(2.5, "roll", 0.6)), (then, sound("young-roll", 2))):
        listener.listen_for(replace(ROLLING, speaker=player))
        heard += listener.hear(hiss(part, 0.0003), RATE)
    assert [one.command for one in standing(heard) if one.outcome == "act"] == ["roll"] * moves
