"""Stickers, records and best of three, with real saves."""

import pytest

from harness.table import Room


def after_a_game(home, *game):
    return Room(home, story=True, hands="open").play(*game).finish()


def test_a_sticker_is_announced_once_and_is_there_at_the_next_launch(home):
    first = after_a_game(home, "donkey", 1, "Mia,bot", 1)
    assert "You earned the Gold Star, Straw Hat" in first.said()
    assert "earned" not in after_a_game(home, "donkey", 1, "MIA,bot", 1).said()
    said = Room(home, story=True).lobby().type("my stickers")
    assert "has 3 of the 20 stickers" in said and "One still to find" in said


def test_a_sticker_is_only_for_what_really_happened(home):
    room = after_a_game(home, "donkey", 1, "Mia,Tom,Grandpa", 3)
    fixers = {e["player"] for e in room.entries if e["kind"] == "move" and "fix" in e["command"]}
    assert fixers == {"Tom"}
    assert "Golden Hammer" in room.type("Tom's stickers")
    assert "The Golden Hammer, for" not in room.type("Mia's stickers")


def test_a_record_is_announced_only_when_it_is_beaten(home):
    assert "record" not in after_a_game(home, "donkey", 1, "Mia,bot", 7).said()
    room = after_a_game(home, "donkey", 1, "Mia,bot", 1)
    assert "A new record for you: 7 fruit taken to market!" in room.said()
    assert "7 fruit taken to market" in room.type("my records")


def test_a_nameless_player_is_invited_once(home):
    games = [after_a_game(home, "dragon", 1, "person,bot", seed).said() for seed in range(4)]
    assert ["To collect stickers" in said for said in games] == [False, True, False, False]


@pytest.mark.parametrize("seed", range(3))
def test_best_of_three_counts_the_game_just_played_and_outlasts_a_launch(home, seed):
    room = after_a_game(home, "dragon", 1, "Ada,Ben", seed)
    winners = [*room.game.winners]
    assert "Game two of three" in room.type("best of three")
    room.type("roll", "menu", "yes")
    room = Room(home, story=True).lobby()
    room.type("resume")
    while max(map(winners.count, (0, 1))) < 2:
        if room.game.winners:
            room.type("yes")
        winners += room.finish().game.winners
    assert f"{('Ada', 'Ben')[winners[-1]]} is the best of three champion" in room.said()
    assert "three" not in room.type("yes")
