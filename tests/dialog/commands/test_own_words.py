"""A player's own phrases, and the mishearings that the game learns."""

import pytest

from harness.table import Room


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


def test_a_moves_own_words_that_are_in_doubt_are_always_asked_about(home):
    room = Room(home).play("dragon")
    room.conversation.change(misheard={"roll = roll": 2})
    assert room.hear("ask", "roll", "roll") == "Did you say roll?"
    room.hear("act", "yes", "yes")
    assert room.conversation.settings.misheard == {"roll = roll": 2}


def test_a_yes_is_never_learnt_as_a_move(home):
    room = Room(home).play("dragon")
    room.hear("ask", "woe", "roll")
    room.hear("ask", "yes", "roll")
    room.hear("act", "yes", "yes")
    assert not room.conversation.settings.misheard


def test_a_no_or_an_undo_unlearns_it(home):
    room = taught(home, 1)
    room.hear("ask", "scar", "score")
    room.type("no")
    assert not room.conversation.settings.misheard
    room.conversation.change(misheard={"row = roll": 2})
    assert "You rolled" in room.hear("ask", "row", "roll")
    room.type("undo")
    assert "Did you say" in room.hear("ask", "row", "roll")


@pytest.mark.parametrize("phrase", ["giddy up", "walk on", "next plank", "what's the basket"])
def test_a_players_own_phrase_beats_a_built_in_wording(home, phrase):
    room = Room(home).play(seed=1)
    assert "now means turn" in room.type(f"{phrase} means turn")
    assert room.type(phrase) == room.say(phrase) == "It's your turn."
    assert "is gone" in room.type(f"{phrase} means nothing")
    assert room.type(phrase) != "It's your turn."


def test_a_phrase_for_the_other_game_makes_no_move_in_this_one(home):
    room = Room(home, phrases={"giddy up": "roll"}).play(seed=1)
    assert "other game" in room.type("giddy up") and room.game.made == 0
