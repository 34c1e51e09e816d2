"""One test for each ruling in docs/rules.md."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.positions import dragon_position as position
from voicegame.engine import chance
from voicegame.games.dragon import parts, rules


def roll(state, face):
    return rules.apply(state, rules.ROLL, chance.recorded([str(face)]))[0]


def push(state, *icebergs):
    luck = chance.recorded(["one" if len(icebergs) == 1 else "two", *map(str, icebergs)])
    return rules.apply(state, rules.PUSH, luck)[0]


def spots(state):
    return [penguin.spot for penguin in state.penguins]


def test_the_track_and_the_eggs():
    assert [parts.space_at(n) for n in range(20)] == ["safe", "egg", "dragon", "egg", "dragon"] * 4
    assert (position(0, 10).eggs, position(0, 10, eggs=2).eggs) == (4, 5)


@pytest.mark.parametrize("homes", [(0, 10), (0, 5, 10), (0, 5, 10, 15)])
def test_homes(homes):
    assert tuple(penguin.home for penguin in position(*homes).penguins) == homes


def test_the_waker_shakes_two_different_icebergs_one_time_in_three():
    state, luck = position(2, 10, phase="push"), chance.fresh(Random(1))
    shaken = [rules.apply(state, rules.PUSH, luck)[1][0].facts["icebergs"] for _ in range(1500)]
    assert all(len(set(icebergs)) == len(icebergs) for icebergs in shaken)
    assert sum(len(icebergs) == 2 for icebergs in shaken) / 1500 == pytest.approx(1 / 3, abs=0.04)


def test_nobody_falls_from_a_safe_space():
    assert spots(push(position(2, 10, phase="push"), 2, 3)) == [2, 10]


def test_moving_skips_occupied_spaces_safe_ones_too():
    assert spots(roll(position(3, 4, 5), 1))[0] == 6


def test_an_egg_is_nested_even_if_another_penguin_stands_at_home():
    assert roll(position(19, 0, carrying=[0]), 1).winners == (0,)


def test_a_winning_egg_ends_the_game_before_the_landing():
    state = roll(position(19, 10, carrying=[0]), 3)
    assert (state.winners, state.phase) == ((0,), "roll")


def test_after_the_first_of_two_eggs_the_landing_counts():
    penguin = roll(position(19, 10, eggs=2, carrying=[0]), 2).penguins[0]
    assert (penguin.nested, penguin.spot, penguin.has_egg) == (1, 1, True)


def test_passing_home_without_an_egg_just_keeps_going():
    state = roll(position(19, 10), 2)
    assert (state.winners, spots(state)[0], state.penguins[0].nested) == ((), 1, 0)


def test_laps_are_not_counted_after_a_fall_to_behind_home():
    state = push(position(2, 0, phase="push"), 1)
    assert spots(state)[0] == 15
    state = roll(replace(state, mover=0), 3)
    assert roll(replace(state, mover=0), 2).winners == (0,)


def test_an_egg_space_gives_one_egg_while_the_dragon_has_any():
    assert roll(position(0, 10), 1).penguins[0].has_egg
    assert roll(position(1, 10, carrying=[0]), 2).eggs == 3
    assert not roll(replace(position(0, 10), eggs=0), 1).penguins[0].has_egg


def test_nested_eggs_are_safe_for_good():
    state = position(2, 10, eggs=2, phase="push").with_penguin(0, nested=1)
    assert push(state, 1).penguins[0].nested == 1


def test_a_dragon_space_forces_one_push_that_may_shake_any_iceberg():
    state = roll(position(0, 11), 2)
    assert rules.moves(rules.view(state, 0)) == [rules.PUSH]
    state = push(state, 3)
    assert (spots(state), state.mover) == ([2, 10], 1)


def test_fallers_are_placed_front_to_back_and_lose_their_eggs():
    state = push(position(7, 8, 0, carrying=[0, 1], phase="push"), 2)
    assert (spots(state), state.eggs) == ([15, 5, 0], 4)
    assert not any(penguin.has_egg for penguin in state.penguins)


def test_the_front_faller_has_the_longest_gap_ahead():
    # Across the end of the ring, space 2 is in front of space 18.
    assert spots(push(position(18, 2, 0, phase="push"), 1, 4)) == [10, 15, 0]


@pytest.mark.parametrize("pusher", [0, 1])
def test_equal_gaps_go_by_turn_order_from_the_pusher(pusher):
    state = position(2, 12, 0, 10, phase="push", mover=pusher)
    state, events = rules.apply(state, rules.PUSH, chance.recorded(["two", "1", "3"]))
    assert [event.seat for event in events if event.kind == "fall"] == [pusher, 1 - pusher]
    assert spots(state)[:2] == [15, 5]


def test_a_second_push_is_offered_once_in_two_egg_if_the_pusher_stands():
    state = position(2, 11, eggs=2, phase="push")
    assert push(state, 1).mover == 1
    again = push(state, 3)
    assert (again.mover, rules.moves(rules.view(again, 0))) == (0, [rules.PUSH, rules.PASS])
    assert push(again, 2).mover == 1
    assert push(position(2, 11, phase="push"), 3).mover == 1
