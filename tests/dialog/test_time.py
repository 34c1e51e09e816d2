"""Questions that lapse, reminders, and a pause."""

import pytest

from harness.table import Room
from voicegame.dialog.questions import LIFETIME


def with_a_save(home):
    Room(home).play("dragon").talk.leave()
    return Room(home).lobby()


def test_a_late_okay_removes_no_save(home):
    room = with_a_save(home)
    assert "for good?" in room.type("remove a game", "1")
    assert "nothing has changed" in room.wait(LIFETIME)
    room.type("okay")
    assert len(list(home.glob("saves/*.json"))) == 1


def test_an_okay_in_time_does(home):
    room = with_a_save(home)
    room.type("remove a game", "1")
    assert room.wait(LIFETIME - 1) == ""
    assert "Removed" in room.type("okay")


@pytest.mark.parametrize("line", ["quit", "menu", "reset the tally", "play", "can I build"])
def test_table_talk_does_not_keep_a_question_open(home, line):
    room = Room(home).play(seed=7)
    before, name = room.table, room.type(line) and room.talk.question.name
    for _ in range(LIFETIME):
        assert room.talk.question.name == name
        room.hear("ignore", "pass the salt")
        room.wait(1)
    assert room.hear("act", "yes", "yes") == ""
    assert room.table is before and before.made == 0 and not room.talk.is_over


def test_a_menu_comes_back_after_a_doubt_has_lapsed(home):
    room = Room(home).play()
    room.type("settings")
    room.hear("ask", "build", "build")
    room.wait(LIFETIME)
    assert room.talk.question.name == "settings"


def test_there_are_two_reminders_in_a_silence_and_speaking_starts_them_again(home):
    room = Room(home).play("dragon")
    assert room.wait(44) == "" and room.wait(1).startswith("Take your time.\nYour turn.")
    assert room.wait(179) == "" and "Take your time" in room.wait(1)
    assert room.wait(1000) == ""
    room.type("score")
    assert "Take your time" in room.wait(45)
    room.type("reminders off")
    assert room.wait(1000) == ""


def test_a_pause_stops_reminders_and_listening_until_the_player_is_back(home):
    room = Room(home).play("dragon", seed=13)
    room.type("roll")
    made = room.table.made
    assert "Paused" in room.type("I need a wee")
    assert room.wait(1000) + room.hear("act", "roll", "roll") + room.hear("missed", "row") == ""
    assert room.talk.expectation.grammar.parse("roll") is None
    assert "Paused" in room.type("roll") and room.table.made == made
    recap = room.hear("act", "i'm back", "back")
    assert "You rolled 3" in recap and "Robin rolled" in recap and "Your turn" in recap


def test_the_microphone_never_opens_by_itself_for_a_screen_reader(home):
    for has_reader in (False, True):
        room = Room(home, screen_reader=has_reader).play()
        assert not room.talk.expectation.question
        room.type("quit")
        assert bool(room.talk.expectation.question) != has_reader
        assert "yes" in room.talk.expectation.final


def test_a_list_of_moves_does_not_wait_for_ever(home):
    room = Room(home).play(seed=19)
    room.type("moves")
    room.wait(600)
    assert room.hear("act", "one", "1") == "" and room.table.made == 0


def test_a_typed_okay_takes_the_obvious_step_however_late(home):
    room = Room(home)
    room.play("dragon").wait(30)
    assert room.type("okay").startswith("You rolled")


@pytest.mark.parametrize("is_meant", [True, False])
def test_a_doubted_answer_goes_to_the_question_that_it_was_for(home, is_meant):
    room = Room(home).play("dragon", 2)
    while room.table.moves() != [("push",), ("pass",)]:
        room.type(room.good_move())
    made = room.table.made
    room.type("quit")
    assert room.hear("ask", "guess", "yes").startswith("Did you say")
    assert "yes" in room.talk.expectation.final
    room.type("yes" if is_meant else "no")
    assert (room.talk.is_over, room.table.made) == (is_meant, made)
    assert is_meant or room.talk.question.name == "quit"
