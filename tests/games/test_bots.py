import hashlib
from random import Random

import pytest
from msgspec.structs import replace

from harness.table import setup_for
from tests.games.positions import donkey_position as position
from tests.games.positions import dragon_position as ice
from voicegame.cli.simulate import play_out, simulate
from voicegame.dialog.telling.wording import Wording
from voicegame.engine.playthrough import Playthrough
from voicegame.games.donkey import bots, rules, search
from voicegame.games.dragon import bots as dragon_bots
from voicegame.games.dragon import rules as dragon_rules


def test_normal_beats_random_and_easy():
    assert simulate(setup_for(players="bot:normal,bot:random"), 200, swap=True)[1][0] > 0.92
    assert simulate(setup_for(players="bot:normal,bot:easy"), 300, swap=True)[1][0] > 0.6


def test_easy_makes_a_useful_move_when_it_has_one():
    view = rules.view(position("apple minus", basket=(1, 0)), 0)
    assert {bots.easy(view, Random(seed)) for seed in range(20)} == {rules.PLAY}


@pytest.mark.parametrize("bot", [bots.normal, search.hard])
def test_a_bot_ends_the_game_only_to_win(bot):
    def move(basket):
        return bot(rules.view(position("bridge", basket=basket, unlaid=("pear",)), 0), Random(1))

    assert move((5, 3)) == rules.BUILD
    assert move((3, 3)) != rules.BUILD


def test_a_view_holds_nothing_of_the_other_hands_or_the_pile():
    state = position("apple bridge", "joker joker")
    changed = replace(position("apple bridge", "minus"), pile=("joker",), swapped=("repair",))
    assert rules.view(state, 0) == rules.view(changed, 0)


def test_the_same_seed_gives_these_moves_on_any_machine():
    table = play_out(setup_for(players="bot:hard,bot:easy", seed=3))
    assert ", ".join(" ".join(step.move) for step in table.record.steps[:6]) == (
        "play fruit, remove apple, joker fruit, play fruit, build, play fruit"
    )


def test_the_quick_copy_of_the_rules_agrees_with_the_real_ones():
    for seed in range(30):
        table = play_out(setup_for(players="bot:random,bot:random,bot:random", seed=seed))
        for before, moment in zip(table.moments, table.moments[1:], strict=False):
            state = moment.state
            pieces = [*state.unlaid, *state.laid[len(before.state.laid) :]]
            copy = search.Playout(rules.view(before.state, moment.seat), ["plum"] * 30, pieces)
            copy.make(moment.step.move)
            assert (tuple(copy.basket), copy.broken) == (state.basket, state.broken)
            assert tuple(copy.pieces) == state.unlaid


@pytest.mark.parametrize(
    ("spots", "carrying", "move", "words"),
    [
        ((2, 11), [1], "push", "no egg to lose. Ben could lose an egg"),
        ((17, 11), [0, 1], "pass", "lose your egg 1 time in 3. Ben could"),
        ((2, 8), [0, 1], "push", "lose your egg 1 time in 3"),
        ((2, 15), [1], "pass", "Nobody else could lose an egg"),
    ],
)
def test_the_second_push_hint_gives_the_risk_and_the_gain(spots, carrying, move, words):
    view = dragon_rules.view(ice(*spots, eggs=2, carrying=carrying, phase="again"), 0)
    advice, reason = dragon_bots.advise(view)
    assert advice == (move,)
    assert words in Wording(("Ada", "Ben"), 0).sentence(reason)


@pytest.mark.parametrize(
    ("game", "eggs", "players", "games", "digest"),
    [
        ("donkey", 1, "bot:normal,bot:easy", 40, "258959db1015f0d5"),
        ("donkey", 1, "bot:hard,bot:normal", 1, "8a522690a6d88703"),
        ("donkey", 1, "bot:random,bot:easy,bot:easy", 20, "25557ac5e60fba2d"),
        ("dragon", 1, "bot,bot,bot", 20, "0d470d96bfc9855e"),
        ("dragon", 2, "bot,bot:easy,bot,bot", 20, "64ab8fa380e420e2"),
    ],
)
def test_a_seed_gives_the_luck_and_moves_of_the_first_release(game, eggs, players, games, digest):
    tables = [play_out(setup_for(game, eggs, players, seed)) for seed in range(games)]
    steps = [moment.step for table in tables for moment in table.moments]
    text = " ".join(" ".join((*step.move, *step.outcomes)) for step in steps)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("seat", range(4))
def test_a_tie_for_the_lead_goes_against_the_next_to_play_and_not_the_first_seat(seat):
    table = Playthrough(rules, setup_for(players="bot,bot,bot,bot"))
    state = replace(table.state, hands=(("minus",),) * 4, basket=(2,) * 4, mover=seat)
    assert bots.normal(rules.view(state, seat), Random(0))[1] == state.fruits[(seat + 1) % 4]
