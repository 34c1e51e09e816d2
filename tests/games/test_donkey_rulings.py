"""One test for each ruling in docs/rules.md."""

from collections import Counter
from random import Random

import pytest

from harness.table import setup_for
from tests.games.positions import donkey_position as position
from voicegame.engine import chance
from voicegame.games.donkey import parts, rules


def legal(state):
    return {" ".join(move) for move in rules.moves(rules.view(state, state.mover))}


def after(state, move, *outcomes):
    assert move in legal(state)
    return rules.apply(state, tuple(move.split()), chance.recorded([*outcomes, *["orange"] * 6]))[0]


def test_the_components():
    assert len(parts.deck(parts.PARTS)) == 55
    assert Counter(parts.pieces(parts.PARTS)) == dict.fromkeys(parts.FRUITS, 2) | {"broken": 1}


@pytest.mark.parametrize(("seats", "size"), [(2, 6), (3, 5), (4, 4)])
def test_hand_sizes_and_fruit_follow_the_seats(seats, size):
    state, _ = rules.start(setup_for(players=",".join(["bot"] * seats)), chance.fresh(Random(1)))
    assert [len(hand) for hand in state.hands] == [size] * seats
    assert (state.fruits, state.mover) == (parts.FRUITS[:seats], 0)


def test_a_turn_is_one_action_and_a_refill_with_no_passing():
    state = after(position("apple"), "play fruit")
    assert (state.basket, len(state.hands[0]), state.mover) == ((1, 0), 6, 1)
    assert "pass" not in legal(state)


def test_the_last_turn_refills_too_and_its_draw_can_break_a_tie():
    state = after(position("bridge", unlaid=("plum",)), "build", "plum", "apple")
    assert state.winners == (0,)


def test_fruit_that_nobody_plays_adds_nothing():
    state = after(position("bridge"), "build", "orange")
    assert (state.basket, state.laid) == ((0, 0), ("orange",))


def test_a_single_discard_is_only_of_another_fruit_and_is_always_allowed():
    discards = {
        m for m in legal(position("apple pear bridge repair joker minus")) if "discard" in m
    }
    assert discards == {"discard pear"}


def test_bridge_and_repair_are_different_cards():
    assert "fix" not in legal(position("bridge", broken=True))
    assert not {"build", "fix"} & legal(position("repair"))


def test_while_the_bridge_is_broken_only_building_is_barred():
    state = position("apple bridge minus", broken=True, basket=(0, 1))
    assert legal(state) == {"play fruit", "remove pear", "discard plum"}


def test_fixing_adds_a_fruit_and_lays_the_next_piece_free():
    state = after(position("repair", broken=True), "fix", "pear")
    assert (state.basket, state.laid, state.broken) == ((1, 1), ("pear",), False)


def test_the_free_piece_may_be_broken_too():
    state = position("repair", broken=True, unlaid=("broken", "pear"))
    assert after(state, "fix", "broken").broken


def test_the_free_piece_may_end_the_game():
    assert after(position("repair", broken=True, unlaid=("plum",)), "fix", "plum").winners == (0,)


def test_fruit_on_a_piece_goes_in_for_its_owner():
    assert after(position("bridge"), "build", "pear").basket == (0, 1)


def test_with_no_fruit_left_bonuses_lapse_and_fixing_still_works():
    state = position("apple joker repair", basket=(9, 0), broken=True)
    assert not {"play fruit", "joker fruit"} & legal(state)
    fixed = after(state, "fix", "apple")
    assert (fixed.basket, fixed.broken) == ((9, 0), False)


def test_minus_one_takes_any_fruit_but_not_from_an_empty_basket():
    assert after(position("minus", basket=(2, 1)), "remove apple").basket == (1, 1)
    assert not any("remove" in move for move in legal(position("minus joker")))


def test_a_joker_has_four_uses_each_only_where_the_card_would_be_legal():
    def uses(**changes):
        return {move for move in legal(position("joker", **changes)) if "joker" in move}

    assert uses() == {"joker fruit", "joker build"}
    assert uses(broken=True, basket=(0, 1)) == {"joker fruit", "joker fix", "joker remove pear"}


def test_a_joker_is_not_a_fruit_in_the_tie_break():
    state = position("bridge joker joker", "pear", unlaid=("plum",))
    assert after(state, "build", "plum").winners == (1,)


@pytest.mark.parametrize(
    ("card", "changes", "is_allowed"),
    [
        ("apple", {}, False),
        ("apple", {"basket": (9, 0)}, True),
        ("bridge", {}, False),
        ("bridge", {"broken": True}, True),
        ("repair", {"broken": True}, False),
        ("repair", {}, True),
        ("minus", {"basket": (0, 1)}, False),
        ("minus", {"basket": (1, 0)}, True),
        ("joker", {"basket": (9, 0)}, False),
    ],
)
def test_the_whole_hand_goes_only_when_no_card_is_of_use(card, changes, is_allowed):
    assert ("discard all" in legal(position(card, **changes))) == is_allowed


def test_discarding_the_whole_hand_takes_the_turn():
    state = after(position(""), "discard all")
    assert (state.hands[0], state.mover) == (("orange",) * 6, 1)


def test_the_discards_become_the_pile_in_the_middle_of_a_refill():
    state = position("", pile=("apple",), shown=("joker",))
    state = after(state, "discard all", "apple", "joker", *["plum"] * 4)
    assert Counter(state.hands[0]) == {"apple": 1, "joker": 1, "plum": 4}
    assert (state.pile, state.shown, state.swapped) == (("plum", "plum"), (), ())


@pytest.mark.parametrize(("piece", "winner"), [("pear", 1), ("broken", 0)])
def test_the_ninth_piece_ends_the_game_and_its_fruit_counts(piece, winner):
    assert after(position("bridge apple", unlaid=(piece,)), "build", piece).winners == (winner,)


def test_most_fruit_wins_then_own_cards_then_everyone_still_tied():
    def winners(hand, other, basket):
        return after(
            position(hand, other, basket=basket, unlaid=("plum",)), "build", "plum"
        ).winners

    assert winners("bridge", "pear pear", (3, 2)) == (0,)
    assert winners("bridge apple", "pear pear", (2, 2)) == (1,)
    assert winners("bridge apple", "pear", (2, 2)) == (0, 1)


def test_draws_and_a_swapped_hand_are_secret():
    state, events = rules.apply(position(""), rules.SWAP, chance.fresh(Random(1)))
    assert [(e.kind, dict(e.facts)) for e in events if e.audience is None] == [("swap", {})]
    assert rules.view(state, 1).shown == ()


@pytest.mark.parametrize(("basket", "shown"), [((3, 2), {}), ((2, 2), {0: 1, 1: 0})])
def test_the_end_shows_cards_only_to_settle_a_tie(basket, shown):
    state = position("bridge apple", basket=basket, unlaid=("plum",), pile=("orange",))
    _, events = rules.apply(state, rules.BUILD, chance.fresh(Random(1)))
    assert events[-1].facts == {"tie": shown}
