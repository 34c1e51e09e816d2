"""A person keeps their games, their seat and their series, whatever they are called."""

import json
import shutil

import pytest

from harness.table import Room
from tests.storage.released import FIXTURES
from voicegame.table import scores, series


def won_by_the_first(home, players="person,bot"):
    room = Room(home, story=True).play("dragon", 1, players, 13).finish()
    assert room.game.winners == (0,)
    return room


def relaunched(room, home):
    room.conversation.close()
    return Room(home, story=True).lobby()


@pytest.mark.parametrize("when", ["at once", "in the next game", "on another day"])
def test_a_child_who_gives_her_name_keeps_what_she_has_won(home, when):
    room = won_by_the_first(home)
    if when == "in the next game":
        room.type("the other game")
    if when == "on another day":
        room = relaunched(room, home)
    room.type("my name is Lily")
    room = relaunched(room, home)
    assert room.type("tally") == "Wins so far: Lily 1, Robin 0."
    assert "Gold Star" in room.type("my name is Lily", "my stickers")


def test_she_keeps_the_wins_of_an_earlier_release_too(home):
    save = json.loads((FIXTURES / "format-1-finished.json").read_text("utf-8"))
    save["record"]["setup"]["seats"][0]["name"], save["winners"] = "Red", ["Red"]
    (home / "finished").mkdir()
    (home / "finished" / "old.json").write_text(json.dumps(save))
    room = Room(home).lobby()
    assert room.type("tally") == "Wins so far: Red 1, Ben 0."
    room.play("dragon").type("my name is Lily")
    assert relaunched(room, home).type("tally") == "Wins so far: Lily 1, Ben 0."


@pytest.mark.parametrize(
    ("lines", "tally"),
    [
        (["call me Thomas"], "Thomas 1"),
        (["rename Tom to Thomas"], "Thomas 1"),
        (["my name is Thomas", "yes"], "Thomas 1"),
        (["my name is Ben", "no"], "Tom 1"),
    ],
)
def test_wins_follow_a_new_name_but_not_a_new_child(home, lines, tally):
    room = won_by_the_first(home, "Tom,bot")
    room.type(*lines)
    assert relaunched(room, home).type("tally") == f"Wins so far: {tally}, Robin 0."


@pytest.mark.parametrize("line", ["me and Ziggy", "Ziggy and me", "me against ziggy"])
def test_a_bots_name_in_the_lobby_means_that_bot(home, line):
    room = Room(home).lobby()
    room.type("donkey", line)
    assert [seat.name for seat in room.game.setup.seats if seat.bot] == ["Ziggy"]


def test_a_person_may_still_have_a_bots_name(home):
    room = Room(home).lobby()
    room.type("donkey", "my name is Max", "one bot", "menu", "yes", "donkey", "Max and Mia", "none")
    assert room.seated == ["Max", "Mia"] and room.game.setup.people == [0, 1]


@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.parametrize("line", ["can I play with Ziggy instead", "I want Ziggy"])
def test_another_bot_can_be_asked_for(home, line, is_over):
    room = won_by_the_first(home) if is_over else Room(home).play("dragon")
    room.type(line)
    assert room.seated == ["Red", "Ziggy"] and room.game.setup.people == [0]
    assert not room.game.winners


@pytest.mark.parametrize(
    "lines",
    [
        ["call me Zoe"],
        ["sleepy dragon"],
        ["roll", "grumpy dragon", "yes"],
        ["Ben has to go to bed", "the other game"],
        ["Cy wants to join"],
        ["let Ben go first"],
        ["menu", "yes", "donkey", "same players"],
    ],
)
def test_a_series_outlasts_any_change_to_the_table(home, lines):
    room = won_by_the_first(home, "Ada,Ben")
    ada = room.game.setup.seats[0].person
    room.type("best of three", *lines)
    wins = dict(zip([s.person for s in room.game.setup.seats], series.wins(room.game), strict=True))
    assert room.game.setup.round == 2 and wins[ada] == sum(wins.values()) == 1


def test_a_series_that_other_players_leave_behind_is_told(home):
    room = won_by_the_first(home, "Ada,Ben")
    said = room.type("best of three", "menu", "yes", "donkey", "Cy and Di", "none")
    assert "not part of the best of three" in said and not room.game.setup.round


def test_best_of_five_takes_three_wins(home):
    room = won_by_the_first(home, "Ada,Ben")
    assert "Game two of five" in room.type("best of five")
    while not series.is_decided(room.finish().game):
        room.type("yes")
    assert max(series.wins(room.game)) == 3 and "best of five champion" in room.said()


def test_nobody_takes_the_name_of_a_player_who_has_left(home):
    room = Room(home).play("dragon", players="Mia,Tom")
    assert "being kept for Tom" in room.type("Tom has to go to bed", "call me Tom")
    room.type("Tom is back")
    assert room.seated == ["Mia", "Tom"]


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        (["my name is Will"], "Will"),
        (["call me may"], "May"),
        (["I'm Will"], "Will"),
        (["my name is Happy"], "Happy"),
        (["my name is Lily\ufffc"], "Lily"),
        (["my name is \ufffcLily \ufffd"], "Lily"),
    ],
)
def test_a_name_is_taken_as_it_was_meant(home, lines, name):
    room = Room(home).play("dragon")
    room.type(*lines)
    assert room.seated[0] == name


def test_a_save_with_a_placeholder_in_a_name_still_opens(home):
    (home / "saves").mkdir()
    text = (FIXTURES / "format-2-donkey.json").read_text("utf-8")
    (home / "saves" / "old.json").write_text(text.replace("Mia", "Mia\ufffc"), "utf-8")
    room = Room(home)
    room.conversation.resume()
    assert room.seated == ["Mia", "Ziggy", "Dad"]


@pytest.mark.parametrize("line", ["hard bots", "make it harder", "make Robin hard"])
def test_a_level_chosen_in_the_lobby_holds_for_the_same_players(home, line):
    room = relaunched(won_by_the_first(home), home)
    room.type(line, "donkey", "same players")
    assert room.game.setup.seats[1].bot == "hard"


def test_a_wish_for_the_next_game_outlasts_a_restart(home):
    room = Room(home).play("dragon", players="Mia,Tom")
    room.type("roll", "let Tom go first", "no")
    room = relaunched(room, home)
    room.type("yes")
    room.finish().type("yes")
    assert room.seated == ["Tom", "Mia"]


@pytest.mark.parametrize("data", [b"", b"[]", b'{"format": 9}', b"\xff\xfe"])
def test_a_damaged_list_of_people_is_set_aside_and_costs_no_wins(home, data):
    won_by_the_first(home, "Tom,bot").conversation.close()
    (home / "people.json").write_bytes(data)
    room = Room(home).lobby()
    assert "The list of players" in room.said()
    assert room.type("tally") == "Wins so far: Tom 1, Robin 0."


def test_a_save_from_another_computer_keeps_its_people(home, tmp_path):
    won_by_the_first(tmp_path, "Tom,bot").conversation.close()
    shutil.copytree(tmp_path / "finished", home / "finished")
    assert "Tom has" in Room(home).lobby().type("my stickers")


def test_a_reset_clears_the_tally_and_leaves_the_stickers(home):
    table = won_by_the_first(home).table
    assert max(wins.count for wins in scores.tally(table).values()) == 1
    table.store.clear_wins()
    assert not scores.tally(table) and scores.feats_by_owner(table)
