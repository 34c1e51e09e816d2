"""The queue of questions, their lapsing, reminders, and a pause."""

import pytest

from harness.table import Room
from voicegame.dialog.questions import LIFETIME
from voicegame.table import guests


def with_a_save(home):
    Room(home).play("dragon").conversation.close()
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
    before, name = room.game, room.type(line) and room.conversation.question.name
    for _ in range(LIFETIME):
        assert room.conversation.question.name == name
        room.hear("ignore", "pass the salt")
        room.wait(1)
    assert room.hear("act", "yes", "yes") == ""
    assert room.game is before and before.made == 0 and not room.conversation.is_over


def test_a_menu_comes_back_after_a_doubt_has_lapsed(home):
    room = Room(home).play()
    room.type("settings")
    room.hear("ask", "build", "build")
    room.wait(LIFETIME)
    assert room.conversation.question.name == "settings"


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
    made = room.game.made
    assert "Paused" in room.type("I need a wee")
    assert room.wait(1000) + room.hear("act", "roll", "roll") + room.hear("ignore", "row") == ""
    assert room.conversation.expectation.grammar.parse("roll") is None
    assert "Paused" in room.type("roll") and room.game.made == made
    recap = room.hear("act", "i'm back", "back")
    assert "You rolled 3" in recap and "Robin rolled" in recap and "Your turn" in recap


def test_a_child_who_keeps_trying_in_a_pause_is_told_how_to_end_it(home):
    room = Room(home).play("dragon", seed=13)
    room.type("hang on")
    replies = [room.hear("missed", "row") for _ in range(4)]
    assert ["say I'm back" in reply for reply in replies] == [True, False, True, False]
    assert room.hear("ignore", "row") + room.hear("ignore", "row") == ""


def test_the_microphone_never_opens_by_itself_for_a_screen_reader(home):
    for has_reader in (False, True):
        room = Room(home, screen_reader=has_reader).play()
        assert not room.conversation.expectation.question
        room.type("quit")
        assert bool(room.conversation.expectation.question) != has_reader
        assert "yes" in room.conversation.expectation.final


def test_a_list_of_moves_does_not_wait_for_ever(home):
    room = Room(home).play(seed=19)
    room.type("moves")
    room.wait(600)
    assert room.hear("act", "one", "1") == "" and room.game.made == 0


def test_a_typed_okay_takes_the_obvious_step_however_late(home):
    room = Room(home)
    room.play("dragon").wait(30)
    assert room.type("okay").startswith("You rolled")


@pytest.mark.parametrize("is_meant", [True, False])
def test_a_doubted_answer_goes_to_the_question_that_it_was_for(home, is_meant):
    room = Room(home).play("dragon", 2)
    while room.game.moves() != [("push",), ("pass",)]:
        room.type(room.good_move())
    made = room.game.made
    room.type("quit")
    assert room.hear("ask", "guess", "yes").startswith("Did you say")
    assert "yes" in room.conversation.expectation.final
    room.type("yes" if is_meant else "no")
    assert (room.conversation.is_over, room.game.made) == (is_meant, made)
    assert is_meant or room.conversation.question.name == "quit"


@pytest.mark.parametrize("unclear", ["yes", "no"])
def test_a_guess_is_put_again_if_its_answer_was_unclear(home, unclear):
    room = Room(home).play("dragon")
    room.hear("ask", "woe", "roll")
    assert room.hear("ask", "nest", unclear) == "Sorry, I didn't catch that.\nDid you say roll?"
    assert room.game.made == 0
    room.hear("act", "yes", "yes")
    assert room.game.made > 0


def test_a_second_unclear_answer_to_a_guess_gets_help(home):
    room = Room(home).play("dragon")
    room.hear("ask", "woe", "roll")
    assert room.conversation.expectation.offered == "roll"
    room.hear("ask", "know", "no")
    assert room.hear("ask", "know", "no").startswith("I still didn't get it.")
    assert not room.conversation.expectation.is_asking
    assert room.game.made == 0


def at_the_second_push(room):
    while room.game.moves() != [("push",), ("pass",)]:
        room.type(room.good_move())
    return room.game.made


def knock(host, name="Al"):
    with host.table.act():
        return guests.knock(host.table, name)


@pytest.mark.parametrize("late", ["yes", "okay"])
@pytest.mark.parametrize("line", ["sleepy dragon", "quit", "I'm bored", "reset the tally"])
def test_a_question_that_lapses_says_so_and_a_late_yes_does_nothing_else(home, line, late):
    room = Room(home).play("dragon", 2)
    made = at_the_second_push(room)
    room.type(line)
    assert room.wait(LIFETIME).startswith("I heard no answer")
    assert room.type(late).startswith("That question has closed") and room.game.made == made
    room.type("yes")
    assert room.game.record.steps[made].move == ("push",)


def test_a_knock_waits_for_the_question_in_front(home):
    host = Room(home).play("dragon")
    host.type("quit")
    request = knock(host)
    assert "typed the code" not in host.said()
    assert "Al has typed the code" in host.type("no") and request in host.table.requests
    host.type("yes")
    assert not host.table.requests and not host.conversation.is_over


@pytest.mark.parametrize("scene", ["again", "move"])
def test_a_knock_waits_for_a_scenes_yes_or_no_but_not_for_ever(home, scene):
    host = Room(home).play("dragon", 2)
    at_the_second_push(host) if scene == "move" else host.finish()
    knock(host)
    assert host.conversation.question.name == scene
    assert "typed the code" in host.wait(LIFETIME)


def test_a_knock_can_be_answered_in_a_pause(home):
    host = Room(home).play("dragon")
    host.type("pause")
    knock(host)
    assert "typed the code" in host.said(-1)
    assert "Paused" in host.say("yes") and not host.table.requests


def test_a_guests_move_leaves_the_hosts_question_open(home):
    host = Room(home).play("dragon", players="Ada,Ben", seed=13)
    ben = host.add_guest("Ben")
    host.type("roll", "quit")
    while host.game.mover == 1:
        ben.type(ben.good_move())
    made = host.game.made
    assert host.said(-1).startswith("Quit now?")
    host.type("yes")
    assert host.conversation.is_over and host.game.made == made


def test_a_query_leaves_a_question_open_and_puts_it_again(home):
    room = Room(home).play("dragon")
    assert room.type("quit", "score").endswith("Say yes or no.")
    assert room.type("hint").endswith("Say yes or no.")
    room.type("yes")
    assert room.conversation.is_over and room.game.made == 0


def test_one_guests_choice_of_seat_leaves_anothers_question(home):
    host = Room(home).play(players="Ada,bot,bot")
    first, second = host.add_guest("Gran"), host.add_guest("Zoe")
    first.type("2")
    assert second.conversation.question.name == "seat"
    assert "no longer at the table" in second.type("2")
    second.type("can I join", "2")
    assert host.seated == ["Ada", "Gran", "Zoe"]


def test_after_wait_the_host_still_has_all_three_choices(home):
    host = Room(home).play(players="Ada,Ben,bot")
    ben = host.add_guest("Ben")
    host.type(host.good_move())
    with host.table.act():
        guests.mark_away(host.table, ben.context.guest)
    assert host.type("wait") == "We'll wait for Ben."
    host.wait(1000)
    for line in ("", "help"):
        assert "1. Wait\n2. Let a bot play\n3. Play for Ben here" in host.type(line)
    assert "Ziggy plays for Ben" in host.type("2")


@pytest.mark.parametrize(
    ("answer", "told"),
    [("no", "Ada said no"), (LIFETIME, "Ada didn't answer"), ("yes", "Took back Ada's move")],
)
def test_whoever_asks_for_an_undo_hears_the_answer(home, answer, told):
    host = Room(home).play(players="Ada,Ben")
    ben = host.add_guest("Ben")
    host.type(host.good_move())
    assert "I have asked" in ben.type("undo")
    host.wait(answer) if answer == LIFETIME else host.type(answer)
    assert told in ben.said() and host.game.made == (answer != "yes")


def test_a_button_answers_only_the_question_that_it_was_shown_for(home):
    room = Room(home).play("dragon")
    room.type("quit")
    shown = f"yes#{room.context.questions.count}"
    room.type("reset the tally")
    assert "moved on" in room.press(shown) and room.conversation.question.name == "reset"
    assert "moved on" in room.press("resume anything")


def asked_whether_to_build(home):
    room = Room(home).play(seed=3)
    assert "Shall I do it?" in room.type("play apple", "joker remove pear", "can I build")
    return room


def test_an_okay_after_a_hint_makes_the_hinted_move_and_not_an_earlier_offer(home):
    room = asked_whether_to_build(home)
    assert "So try joker fruit. Say okay" in room.type("hint", "why")
    made = room.game.made
    room.type("okay")
    assert room.game.moments[made + 1].step.move == ("joker", "fruit")


def test_a_hint_promises_no_okay_while_a_yes_is_owed_to_another_question(home):
    room = Room(home).play(seed=3)
    assert "Say okay" not in room.type("quit", "why")


def test_a_refusal_closes_the_offer_of_its_move(home):
    room = asked_whether_to_build(home)
    made = room.game.made
    assert "All right, no move yet." in room.type("I don't want to build")
    room.type("okay")
    assert room.game.made == made


def test_a_move_that_needs_the_joker_is_pointed_to(home):
    assert "say joker remove pear" in Room(home).play(seed=3).type("play apple", "remove pear")


def test_an_undo_does_not_call_a_leavers_move_a_bots(home):
    room = Room(home).play("dragon", players="Mia,Tom,Grandma", seed=6)
    said = room.type("roll", "push", "roll", "Tom has to go to bed", "undo")
    assert "Mia's move, push, and all that was played after it." in said


def test_an_unclear_yes_to_push_or_pass_gets_that_question_again(home):
    room = Room(home).play("dragon", 2)
    at_the_second_push(room)
    made = room.game.made
    for _ in range(3):
        reply = room.hear("ask", "yes", "yes")
        assert "pass" in reply
        assert "Did you say" not in reply
    assert room.game.made == made


def test_the_listener_is_not_told_the_moves_of_a_closed_hand(home):
    room = Room(home)
    room.conversation.change(hands="private")
    room.play("donkey", players="person,person")
    assert room.conversation.expectation.expected == {"ready"}
    room.type("ready")
    assert "discard" in room.conversation.expectation.expected
