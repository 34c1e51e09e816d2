"""Outcomes that a playthrough has been told to expect."""

from voicegame.engine.chance import DIE, drawn_by
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Wanted
from voicegame.games import GAMES
from voicegame.storage import save_format
from voicegame.table.seating import new_setup


def begun(name: str, wanted: Wanted = ()) -> Playthrough:
    setup = new_setup(GAMES[name], 1, ["Ada", "Ben"], "easy", 3, {}, ())
    return Playthrough(GAMES[name].rules, setup, wanted=wanted)


def test_wanted_rolls_come_in_order_and_no_shake_takes_one() -> None:
    rolls = list("1231231231")
    game = begun("dragon", tuple((DIE, roll) for roll in rolls))
    while game.wanted:
        game.play(game.moves()[0])
    steps = game.record.steps
    assert [step.outcomes[0] for step in steps if step.move == ("roll",)] == rolls
    assert any(step.move == ("push",) for step in steps)


def test_an_outcome_that_cannot_come_up_leaves_the_seeded_luck() -> None:
    game = begun("dragon", ((DIE, "7"),))
    assert game.play(("roll",)).step == begun("dragon").play(("roll",)).step


def test_one_seat_can_be_dealt_its_cards_without_changing_an_earlier_seat() -> None:
    game = begun("donkey", ((drawn_by(1), "bridge"),) * 3)
    assert game.view(1).hand.count("bridge") >= 3
    assert game.view(0).hand == begun("donkey").view(0).hand


def test_a_trial_uses_none_up_and_a_save_keeps_the_used_and_the_waiting() -> None:
    game = begun("dragon")
    game.want(((DIE, "6"), (DIE, "5")))
    assert game.trial().play(("roll",)).step.outcomes == ("6",)
    game.play(("roll",))
    again = save_format.decode(save_format.encode(game)).playthrough
    assert [step.outcomes for step in again.record.steps] == [("6",)]
    assert again.wanted == ((DIE, "5"),)
