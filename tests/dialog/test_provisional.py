"""A spoken command is taken back without a trace if its speaker goes on, and slips are learnt."""

import pytest

from harness.table import Room
from voicegame.language.hearing import Hearing, Stands, TakenBack
from voicegame.storage.save_format import decode


def begin(room, command):
    room.talk.heard(Hearing("act", command, command, is_provisional=True))


def state_of(room, home):
    talk = room.talk
    saves = {file.parent.name: decode(file.read_bytes()).record for file in home.glob("*/*.json")}
    question = talk.question and talk.question.name
    record = room.table and room.table.record
    return talk.scene, record, saves, talk.settings, question, talk.history.reply, talk.is_private


@pytest.mark.parametrize(
    "command",
    [
        "build",
        "undo",
        "faster",
        "discard",
        "pause",
        "house short-bridge",
        "leave @2",
        "game dragon",
    ],
)
@pytest.mark.parametrize("hands", ["open", "private"])
def test_a_command_that_is_taken_back_leaves_no_trace(home, command, hands):
    room = Room(home, hands=hands).play(players="Ada,Ben,bot", seed=1)
    room.type("ready", "discard pear", "ready")
    before = state_of(room, home)
    begin(room, command)
    assert state_of(room, home) != before
    said = len(room.messages)
    room.talk.heard(TakenBack())
    assert state_of(room, home) == before and room.said(said) == ""
    assert "You" in room.type("discard orange") and room.table.made == 3


@pytest.mark.parametrize("command", ["house short-bridge", "first @2"])
def test_a_fresh_start_that_is_taken_back_keeps_the_first_game(home, command):
    room = Room(home).play(seed=1)
    before = state_of(room, home)
    begin(room, command)
    room.talk.heard(TakenBack())
    assert state_of(room, home) == before


def test_a_winning_move_that_is_taken_back_is_no_win(home):
    room = Room(home).play("dragon", seed=13).finish()
    room.type("undo")
    before = state_of(room, home)
    begin(room, "roll")
    room.talk.heard(TakenBack())
    assert state_of(room, home) == before and not room.store.wins()


def test_a_second_thought_in_the_lobby_starts_only_the_game_that_was_meant(home):
    room = Room(home).lobby()
    room.type("donkey", "just me")
    begin(room, "1")
    room.talk.heard(TakenBack())
    begin(room, "2")
    room.talk.heard(Stands())
    assert len(room.table.setup.seats) == 3 and len(list(home.glob("saves/*.json"))) == 1
    assert room.table.setup.seed == 1


def test_a_key_makes_a_provisional_move_stand(home):
    room = Room(home).play(seed=1)
    begin(room, "build")
    room.type("score")
    room.talk.heard(TakenBack())
    assert room.table.record.steps[0].move == ("build",)


def taught(home, times):
    room = Room(home).play("dragon")
    for _ in range(times):
        assert room.hear("ask", "scar", "score") == "Did you say score?"
        room.hear("act", "yes", "yes")
    return room


def test_a_mishearing_that_is_confirmed_twice_is_not_asked_about_again(home):
    room = taught(home, 2)
    assert "The dragon has" in room.hear("ask", "scar", "score")
    assert "Did you say" in room.hear("ask", "store", "score")
    assert "scar for score" in room.type("what have you learnt")
    room.type("forget my words")
    assert "Did you say" in room.hear("ask", "scar", "score")


def test_a_no_or_an_undo_unlearns_it(home):
    room = taught(home, 1)
    room.hear("ask", "scar", "score")
    room.type("no")
    assert not room.talk.settings.misheard
    room.talk.change(misheard={"row = roll": 2})
    assert "You rolled" in room.hear("ask", "row", "roll")
    room.type("undo")
    assert "Did you say" in room.hear("ask", "row", "roll")
