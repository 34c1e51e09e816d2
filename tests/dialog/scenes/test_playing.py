import re

import pytest

from harness.table import RULE_SETS, Room
from voicegame.dialog.driver import LONGEST_LINE
from voicegame.table import scores


def holding(home, card, game="donkey", **kwargs):
    """The first seeded game in which the opening hand has this card."""
    rooms = (Room(home).play(game, seed=seed, **kwargs) for seed in range(100))
    return next(room for room in rooms if card in room.game.view(0).hand)


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_a_whole_game_ends_with_the_winner_the_tally_and_another_game(home, game, eggs):
    room = Room(home).play(game, eggs, "Ada,bot,Ben").finish()
    (winner,) = [entry["winners"] for entry in room.entries if entry["kind"] == "result"]
    assert re.search(
        rf"{winner[0]}.* win.*\nWins so far: .*{winner[0]} 1.*\nPlay again\?", room.said()
    )
    assert "The game is over" in room.type("roll" if game == "dragon" else "build")
    assert "Ada, your turn" in room.type("yes")
    assert f"{winner[0]} 1" in room.type("tally")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("fix", "The bridge isn't broken."),
        ("play pear", "only add your own fruit"),
        ("discard apple", "can't discard your own"),
        ("discard all", "only discard all when"),
        ("joker remove pear", "no pears in the basket"),
        ("joker remove", "The basket is empty"),
        ("use the joker as a pear", "only add your own fruit"),
    ],
)
def test_an_illegal_move_gets_its_reason_and_something_that_works(home, line, reason):
    room = holding(home, "joker")
    reply = room.type(line)
    assert reason in reply and len(room.game.moments) == 1
    room.type(re.search(r"You can say (.+)\.", reply)[1])
    assert len(room.game.moments) == 3


@pytest.mark.parametrize(
    ("answer", "move"),
    [
        ("build", "joker build"),
        ("an apple", "joker fruit"),
        ("fruit", "joker fruit"),
        ("2", "joker build"),
    ],
)
def test_an_incomplete_move_asks_for_the_rest(home, answer, move):
    room = holding(home, "joker")
    assert room.type("joker") == "Joker for what: fruit or build?"
    assert len(room.game.moments) == 1
    room.type("hand", answer)
    assert " ".join(room.game.record.steps[0].move) == move


def test_a_lone_ending_is_still_not_guessed(home):
    room = Room(home).play(seed=1)
    room.type("discard orange", "undo")
    assert room.type("discard").startswith("Discard what")
    assert "Your turn" in room.type("never mind")
    assert len(room.game.moments) == 1


def test_legal_moves_are_numbered_one_a_line(home):
    room = Room(home).play(seed=1)
    assert room.type("moves").split("\n")[1:] == [
        "1. build",
        "2. discard pear",
        "3. discard orange",
    ]
    assert "not one of the answers" in room.type("7")
    assert "You discard an orange" in room.type("3")


def test_the_listener_is_told_which_numbers_would_make_a_move(home):
    room = Room(home).play(seed=1)
    room.type("moves")
    makes = {"1": "build", "2": "discard pear", "3": "discard orange"}
    assert dict(room.conversation.expectation.makes) == makes
    room.type("settings")
    assert not room.conversation.expectation.makes


def test_the_listener_is_told_that_a_real_dies_number_is_a_move(home):
    room = Room(home).play("dragon")
    room.type("we have our own dice")
    assert dict(room.conversation.expectation.makes)["4"] == "rolled 4"


def test_yes_no_and_numbers_are_live_only_while_asked(home):
    room = Room(home).play("dragon")
    room.wait(15)  # "Say roll" may be answered with a yes until then.
    assert not any(map(room.conversation.expectation.grammar.parse, ["yes", "no", "one"]))
    assert room.hear("act", "yes", "yes") == ""
    room.type("quit")
    assert room.conversation.expectation.grammar.parse("yes") == "yes"


def test_a_doubtful_hearing_asks_and_changes_nothing(home):
    room = Room(home).play(seed=1)
    assert room.hear("ask", "throw away a pear", "discard pear") == "Did you say discard pear?"
    assert "Your turn" in room.hear("act", "no", "no")
    assert len(room.game.moments) == 1
    room.hear("ask", "build", "build")
    assert "You build" in room.hear("act", "yes", "yes")


def test_a_late_yes_makes_no_move(home):
    room = Room(home).play("dragon")
    room.hear("ask", "roll", "roll")
    room.wait(15)
    assert room.hear("act", "yes", "yes") == ""


def test_talk_gets_no_answer_and_two_misses_get_more_help(home):
    room = Room(home).play("dragon")
    assert room.hear("ignore", "pass the salt") == ""
    first, second = room.hear("missed", "row"), room.hear("missed", "row")
    assert first not in second and "say roll" in second
    assert room.hushes == 0


def test_repeat_gives_the_whole_reply_even_after_a_miss(home):
    room = Room(home).play("dragon")
    reply = room.type("roll")
    room.hear("missed", "repeal")
    assert room.type("repeat", "repeat") == reply


def test_a_slip_of_the_fingers_gets_did_you_mean(home):
    room = Room(home).play(seed=1)
    assert room.type("dsicard pear").startswith("Did you mean discard pear?")
    assert "You discard a pear" in room.type("y")


def test_leaving_needs_a_yes_and_a_move_does_not(home):
    room = Room(home).play("dragon")
    assert "Quit now?" in room.type("quit")
    assert "You rolled" in room.type("roll")
    room.type("yes")
    assert not room.conversation.is_over
    room.type("quit", "yes")
    assert room.conversation.is_over


def test_stop_silences_a_voice_and_is_answered_only_where_there_is_none(home):
    room = Room(home).play("dragon")
    assert (room.type("stop"), room.hushes) == ("All right.", 1)
    room.can_speak = lambda: True
    assert (room.type("stop"), room.hushes) == ("", 2)


@pytest.mark.parametrize(("game", "eggs"), RULE_SETS)
def test_undo_takes_back_the_bots_too_and_the_same_move_meets_the_same_luck(home, game, eggs):
    room = Room(home).play(game, eggs, "person,bot,bot", seed=4)
    assert "no move to take back" in room.type("undo")
    while not room.game.winners:
        before, move = room.game.record, room.good_move()
        room.type(move)
        after = room.game.record
        assert room.type("undo").startswith("Took back your move")
        assert room.game.record == before
        room.type(move)
        assert room.game.record == after
    assert sum(won.count for won in scores.tally(room.table).values()) == len(room.game.winners)


def test_history_is_walked_and_new_messages_do_not_move_the_place(home):
    room = Room(home).play(seed=1)
    room.type("build")
    said = room.said().split("\n")
    assert room.type(",") == said[-1]
    assert room.type("earlier") == said[-2]
    room.type("score")
    assert room.type(",") == said[-3]
    assert room.type(".") == said[-2]


def test_what_happened_tells_all_since_your_last_turn(home):
    room = Room(home).play(players="person,bot,bot", seed=2)
    room.type(room.good_move())
    room.type(room.good_move())
    assert [line.split()[0] for line in room.type("what happened").split("\n")] == [
        "You",
        "Robin",
        "Ziggy",
    ]


def test_the_dragon_board_gives_places_risk_and_what_lies_ahead(home):
    assert Room(home).play("dragon").type("board") == (
        "You are safe, at home, with no egg. Robin is safe, at home, with no egg. "
        "Nobody can fall just now. Ahead of you: 1, 3 or 6 is an egg space. "
        "2 or 4 is a dragon space. 5 is safe."
    )


def test_enter_rolls_and_pushes_but_never_dares_a_second_push(home):
    room = Room(home).play("dragon", 2)
    while "again" not in room.type(""):
        assert not room.game.winners
    made = len(room.game.moments)
    assert room.type("") == "Push again, or pass?" and len(room.game.moments) == made
    assert "You let the dragon sleep" in room.type("no")


def test_bots_turns_can_be_slowed_or_skipped(home):
    room = Room(home).play(seed=1)
    room.type("slow pace", "build")
    assert [message[0].pause for message in room.messages[-3:]] == [0, 1.5, 0]
    room.type("skip the bots")
    reply = room.type(room.good_move())
    assert "Robin" not in reply and "The bridge is" in reply
    assert "Robin" in room.type("what happened")


def test_a_line_past_the_limit_is_refused(home):
    room = Room(home).play("dragon")
    assert "too long" in room.type("roll" + " " * LONGEST_LINE)
    assert len(room.game.moments) == 1


def test_the_log_has_canonical_commands_and_the_move_before_its_telling(home):
    room = holding(home, "apple", players="Ada,Ben")
    room.entries.clear()
    room.type("Put an apple in!")
    assert room.entries[:2] == [
        {"kind": "typed", "text": "Put an apple in!", "command": "play apple"},
        {"kind": "move", "player": "Ada", "command": "play fruit"},
    ]
    assert [entry["text"] for entry in room.entries[2:]] == room.said(-2).split("\n")


def test_go_back_leaves_a_menu_and_takes_no_move_back(home):
    room = Room(home).play(seed=7)
    room.type("play apple", "settings")
    before = room.game.record
    assert "You hold" in room.type("go back")
    assert room.game.record == before and room.context.questions.asked is None


def test_a_move_with_one_ending_is_offered_and_never_guessed(home):
    room = Room(home).play(seed=7)
    assert room.type("play") == "Do you mean play apple? Say yes or no."
    assert len(room.game.moments) == 1
    assert "You add an apple." in room.type("yes")


def test_a_doubt_is_dropped_when_the_player_moves_on(home):
    room = Room(home).play(seed=7)
    room.hear("ask", "open hands", "set hands open")
    room.hear("missed", "one egg")
    assert "Did you say" not in room.hear("missed", "one egg")


@pytest.mark.parametrize("words", ["again", "once more"])
def test_again_repeats_a_doubt_and_makes_no_move(home, words):
    room = Room(home).play("dragon")
    assert "Did you mean roll?" in room.type("rol the dise")
    assert "Did you mean roll?" in room.type(words) and room.game.made == 0
    room.type("yes")
    assert room.game.made > 0


def test_oops_after_a_slip_takes_back_no_move_unasked(home):
    room = Room(home).play()
    room.type(room.good_move(), "sdfk")
    made = room.game.made
    assert "Did you mean undo?" in room.type("oops") and room.game.made == made
    room.type("yes")
    assert room.game.made == 0


def test_talk_of_a_card_or_of_the_hat_is_answered_from_this_game(home):
    room = Room(home).play()
    assert room.type("i have a pear") == room.type("do i have a pear")
    assert "mayor" in (reply := room.type("who has the hat")) and "penguin" not in reply
