"""A child's question gets its own answer, and a word means what it should at that moment."""

import re

import pytest

from harness.table import Room
from voicegame.games import GAMES
from voicegame.language.grammar import grammar_for


@pytest.mark.parametrize(
    ("game", "line", "reply"),
    [
        ("donkey", "hand", "You hold two pears, an orange and three bridges"),
        ("donkey", "score", "The basket is empty"),
        ("donkey", "board", "The bridge is sound, with 9 pieces left"),
        ("donkey", "moves", "Say a move or its number.\n1. build"),
        ("donkey", "help", "Now you can say build, discard pear or discard orange"),
        ("donkey", "rules", "The ninth piece ends the game"),
        ("donkey", "hint", "Try discard pear. That card is not your fruit"),
        ("donkey", "sounds", "That is a fruit coming out"),
        ("donkey", "am I winning", "Nobody is winning yet"),
        ("donkey", "how many has Robin got", "Robin has no pears in the basket."),
        ("donkey", "how long till the end", "9 more pieces of bridge"),
        ("donkey", "have I got a bridge", "Yes, you hold three bridges."),
        ("donkey", "have I got a joker", "No, you have no joker card."),
        ("donkey", "why can't I fix it", "The bridge isn't broken"),
        ("donkey", "can I build", "Yes, you can build. Shall I do it?"),
        ("donkey", "orange", "Do you mean discard orange?"),
        ("dragon", "hand", "You are safe, at home, with no egg."),
        ("dragon", "score", "The dragon has 4 eggs."),
        ("dragon", "board", "Nobody can fall just now."),
        ("dragon", "my go?", "It's your turn."),
        ("dragon", "repeat", "Your turn. Say roll."),
        ("dragon", "history", "Nobody has moved yet."),
        ("dragon", "last move", "Nobody has moved yet."),
        ("dragon", "keys", "Any key stops speech."),
        ("dragon", "where is Robin", "Robin is safe, at home, with no egg."),
        ("dragon", "am I nearly home", "You need an egg first."),
        ("dragon", "what's a bot", "A bot is a pretend player."),
        ("dragon", "what's an iceberg", "a big lump of ice"),
        ("dragon", "thank you", "You're welcome."),
        ("dragon", "I'm scared", "I've made the roar soft."),
        ("dragon", "I'm bored", "There is always Dashing Donkey."),
        ("dragon", "I'm done", "Quit now?"),
    ],
)
def test_a_question_gets_its_own_answer_and_costs_no_turn(home, game, line, reply):
    room = Room(home).play(game)
    assert reply in room.type(line)
    assert room.game.made == 0


def test_verdicts_and_places_follow_the_game(home):
    room = Room(home).play("dragon", seed=13)
    room.type("roll", "roll")
    assert re.match(r"(You are|Robin is) winning", room.type("who's winning"))
    room.finish()
    assert room.type("did I win") == "You won!"
    assert room.type("who came second") == "Second: Robin."


def test_okay_takes_a_hint_and_why_explains_it(home):
    room = Room(home).play(seed=1)
    room.type("hint")
    assert room.type("why").startswith("That card is not your fruit")
    assert "You discard a pear" in room.hear("act", "do that", "okay")


def test_a_spoken_okay_moves_only_just_after_the_move_was_named(home):
    room = Room(home).play("dragon", seed=13)
    assert "You rolled" in room.hear("act", "okay", "okay")
    for passing in (lambda: room.wait(15), lambda: room.type("score")):
        room.type("hint")
        made = room.game.made
        passing()
        room.hear("act", "okay", "okay")
        assert room.game.made == made


def test_can_i_makes_the_move_when_there_is_nothing_else_to_do(home):
    assert "You rolled" in Room(home).play("dragon").type("can I roll")


@pytest.mark.parametrize(("line", "move"), [("one more time", "push"), ("I'm done", "pass")])
def test_words_at_the_second_push(home, line, move):
    room = Room(home).play("dragon", 2)
    while "again" not in room.type(""):
        assert not room.game.winners
    made = room.game.made
    room.type(line)
    assert room.game.record.steps[made].move == (move,)


@pytest.mark.parametrize("line", ["not yet", "no not yet", "not right now", "maybe later"])
def test_putting_the_second_push_off_makes_no_move(home, line):
    room = Room(home).play("dragon", 2)
    while "again" not in room.type(""):
        assert not room.game.winners
    made = room.game.made
    assert "no move yet" in room.type(line) and "no move yet" in room.say(line)
    assert room.game.made == made
    room.type("no more for now")
    assert room.game.record.steps[made].move == ("pass",)


def test_a_prompt_says_what_would_help(home):
    said = "".join(Room(home).play(seed=seed).finish().said() for seed in range(4))
    for words in ("No card helps. Say discard all.", "Broken bridge! Say", "Nobody grows plums."):
        assert words in said


@pytest.mark.parametrize("game", GAMES)
def test_every_topic_is_explained(home, game):
    room = Room(home).play(game)
    topics = [c for c in grammar_for("common", game).plainest if c.startswith("explain ")]
    for command in topics:
        start = len(room.messages)
        room.context.run(command)
        assert len(room.said(start)) > 20, command
    assert len(topics) > 15


def test_a_tutorial_takes_any_move_that_fits_and_teaches_only_its_version(home):
    room = Room(home).lobby()
    room.type("teach me donkey", "play apple", "build", "fix", "remove pear")
    assert "You discard a plum" in room.type("discard plum")
    assert "You win" in room.type("discard all", "joker build")
    for eggs in (1, 2):
        room = Room(home).play("dragon", eggs)
        room.type("tutorial", "yes", "roll", "roll", "roll", "push")
        assert ("push again" in room.said()) == (eggs == 2)
    assert "You win" in room.type("push", "roll", "roll")


@pytest.mark.parametrize(
    ("line", "eggs"), [("the short one", 1), ("the easy one", 1), ("the daring one", 2)]
)
def test_an_option_is_picked_by_what_it_was_called(home, line, eggs):
    room = Room(home).lobby()
    room.type("dragon", line, "just me", "an easy one")
    assert room.game.setup.parts["eggs_to_win"] == eggs and room.game.setup.seats[1].bot == "easy"


def test_can_i_build_counts_a_joker(home):
    room = Room(home).play("donkey", seed=3)
    assert ("build",) not in room.game.moves()
    assert "Yes, you can" in room.type("can I build")
    room.type("yes")
    assert room.game.moments[1].step.move == ("joker", "build")


def test_after_a_refusal_go_makes_the_only_move(home):
    room = Room(home).play("dragon")
    room.type("push", "okay")
    while room.game.moves() != [("push",)]:
        room.type("roll")
    made = room.game.made
    room.type("roll", "go")
    assert room.game.moments[made + 1].step.move == ("push",)


def test_okay_leads_through_a_whole_tutorial_and_again_chooses_its_game(home):
    room = Room(home).lobby()
    room.type("teach me donkey")
    lesson = room.game
    for _ in range(20):
        if not lesson.winners:
            room.type("blorp", "blorp", "okay")
    assert lesson.winners and "How many people" in room.type("again")
