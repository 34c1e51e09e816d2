"""Guests' seats, with a conversation for each device and no socket between."""

import re

import pytest

from harness.table import NoStore, Room
from voicegame.games import GAMES
from voicegame.table import guests


def table_of(game="donkey", players="Ada,Ben,bot", seed=1, **settings):
    host = Room(None, NoStore(), **settings).play(game, 1, players, seed)
    ben, watcher = host.add_guest("Ben"), host.add_guest()
    watcher.type("watch")
    return host, ben, watcher


def go_away(room):
    guests.drop(room.context.guest)
    with room.table.act():
        guests.wait(room.table, guests.GRACE)


def come_back(room):
    with room.table.act():
        guests.come_back(room.table, room.context.guest)


@pytest.mark.parametrize("hands", ["ask", "open", "private"])
@pytest.mark.parametrize("seed", range(3))
def test_two_devices_play_one_match_and_each_hears_only_its_own_hand(seed, hands):
    host, guest, watcher = table_of(seed=seed, hands=hands)
    if hands == "private":  # A name alone opens no private hand.
        assert "May it have that seat?" in host.said() and not guest.context.seats
        host.type("yes")
    game, start = host.game, len(host.messages)
    while not game.winners:
        for seat, room in enumerate([host, guest]):
            hand = GAMES["donkey"].reports.hand(game.view(seat))
            assert room.type("hand") == room.context.commentary.to(seat).sentence(hand[0])
        for room in (host, guest, watcher):
            room.type("hint", "moves", "help", "earlier", "repeat", "next", "what happened")
        mover, other = (host, guest) if game.mover == 0 else (guest, host)
        made, move = game.made, mover.good_move()
        other.type(move)
        watcher.type(move)
        assert game.made == made
        mover.type(move)
    for room, seats in ((host, {0}), (guest, {1}), (watcher, set())):
        assert {line.audience for told in room.messages for line in told} == {None, *seats}
        assert "The donkey reaches the market" in room.said()
    assert not re.search(r"You hold|draw|Try ", watcher.said())
    assert not re.search(r"(Ada|Ben|Robin) (draws|holds an?)", host.said(start) + guest.said())


@pytest.mark.parametrize(
    "line",
    [
        "menu",
        "private hands",
        "short bridge",
        "Ada has to go to bed",
        "tally",
        "play the dragon game",
    ],
)
def test_a_guest_cannot_do_what_is_the_hosts(line):
    host, guest, _ = table_of()
    before = host.game.record
    assert "Only the host" in guest.type(line) and host.game.record == before


@pytest.mark.parametrize("answer", ["yes", "no"])
@pytest.mark.parametrize("how", ["choice", "name", "introduction"])
def test_a_persons_seat_changes_hands_only_with_the_hosts_yes(how, answer):
    host = Room(None, NoStore()).play(players="Mia,Tom")
    guest = host.add_guest("Mia" if how == "name" else "")
    if how != "name":
        guest.type("1" if how == "choice" else "my name is Mia")
    assert "would like to play as Mia" in host.said(-1)
    assert not guest.context.seats and "hold" not in guest.type("hand")
    host.type(answer)
    assert guest.context.seats == ([0] if answer == "yes" else [])
    assert ("You are playing as Mia" if answer == "yes" else "has kept Mia's seat") in guest.said()


def test_a_listed_player_needs_the_hosts_yes_once_the_seat_has_been_played():
    host = Room(None, NoStore(), hands="open").play(players="Mia,Tom")
    host.type(host.good_move())
    host.type(host.good_move())
    assert not host.add_guest("Tom").context.seats


@pytest.mark.parametrize("deal", ["short bridge,yes", "the other game", "menu,yes,donkey,yes"])
def test_a_watcher_with_a_players_name_gets_no_seat_from_a_new_deal(deal):
    host = Room(None, NoStore()).play(players="Mia,bot")
    watcher = host.add_guest("Gran")
    watcher.type("watch")
    host.type(host.good_move(), "call me Gran", *deal.split(","))
    assert host.game.made == 0 and host.context.seats == [0] and "hold" not in watcher.said()


def test_an_unnamed_guest_is_asked_for_a_name_and_keeps_the_seat_from_game_to_game():
    host = Room(None, NoStore()).play(players="Ada,bot")
    guest = host.add_guest()
    assert "What is your name?" in guest.type("2")
    guest.type("skip")
    host.type("the other game")
    assert host.seated == ["Ada", "Blue"] and guest.context.seats == [1]
    assert "Hello, Zoe" in guest.type("my name is Zoe")
    assert "Hello, Zoe" in host.said()
    assert "Two players are called Ada" in guest.type("call me Ada")


def test_a_guest_cannot_chat_by_changing_names():
    _, ben, _ = table_of()
    assert "often enough" in ben.type(*(f"call me {name}" for name in ("Al", "Bo", "Cy", "Di")))


def test_a_guest_who_left_to_a_bot_is_not_put_back_by_a_reconnection():
    host, ben, _ = table_of()
    ben.type("let a bot play for me")
    go_away(ben)
    come_back(ben)
    assert host.seated[1] == "Ziggy"
    ben.type("can I join")
    assert ben.context.seats == [1]


@pytest.mark.parametrize("change", [[], ["the other game"]])
def test_a_guest_who_comes_back_has_their_own_device_again(change):
    host, ben, _ = table_of()
    host.type("Ben has to go to bed", *change, "Ben is back")
    assert host.context.seats == [0] and ben.context.seats == [1]


@pytest.mark.parametrize("choice", ["2", "3"])
def test_a_seat_that_is_covered_goes_back_to_its_device(choice):
    host, ben, _ = table_of()
    host.type(host.good_move())
    go_away(ben)
    host.type(choice)
    assert not ben.context.seats
    come_back(ben)
    assert ben.context.seats == [1] and host.context.seats == [0]


def test_a_phone_that_locks_in_a_pause_is_not_away():
    host, ben, _ = table_of()
    host.type("pause")
    go_away(ben)
    assert host.table.is_paused and not ben.context.guest.is_away


@pytest.mark.parametrize("words", ["I'm Tom", "Tom", "tom", "my name is Tom"])
def test_a_name_answers_the_question_about_a_seat(words):
    host = Room(None, NoStore()).play(players="Mia,Tom")
    guest = host.add_guest()
    assert "You are playing as Tom" in guest.type(words)
    start = len(guest.messages)
    host.type(host.good_move())
    assert "You hold" in guest.said(start) and "Who would you like" not in guest.said(start)


def test_a_name_that_is_on_no_seat_becomes_the_guests_own():
    host = Room(None, NoStore()).play(players="Mia,bot")
    guest = host.add_guest()
    assert "Who would you like to be?" in guest.type("Dad")
    guest.type("2")
    assert host.seated == ["Mia", "Dad"]


def test_an_enter_that_comes_just_after_another_device_ended_the_pause_makes_no_move():
    host, ben, _ = table_of("dragon", "Ada,Ben")
    for seconds, moves in ((1, 0), (5, 1)):
        ben.type("hang on", "")
        host.driver.wait(seconds)
        host.type("")
        assert host.game.made == moves
    ben.type("hang on", "")
    host.type("hang on", "")
    assert not host.table.is_paused


def test_every_device_hears_that_the_mover_is_away():
    host, ben, watcher = table_of()
    go_away(ben)
    host.type(host.good_move())
    for words in (watcher.said(-1), watcher.type("whose turn is it"), host.type("whose turn")):
        assert re.search(r"It's Ben's turn, (but|and) they are away", words)


def test_a_name_that_fails_or_is_only_a_call_leaves_a_guest_choosing_a_seat():
    host = Room(None, NoStore()).play(players="Mia,Tom,bot")
    host.add_guest("Tom")
    assert re.search("(?s)Another device has.*Who would you like", host.add_guest().type("Tom"))
    zoe = host.add_guest("Zoe")
    assert "Who would you like" in zoe.type("mum") and zoe.context.guest.name == "Zoe"


def test_a_watcher_who_is_back_is_not_told_that_they_are_playing():
    host, _, watcher = table_of()
    assert watcher.type("I'm back") == "Only someone with a seat can do that."
    host.type("pause")
    assert watcher.type("I'm back") == "Only someone with a seat can do that."


def test_ending_a_pause_at_an_absent_guests_device_only_says_how_to_have_the_seat_again():
    host, ben, _ = table_of()
    host.type("Ben has to go to bed", "pause")
    assert "To come back, say: Ben is back" in ben.type("I'm back") and not ben.context.seats
    assert "You take over" in ben.type("Ben is back") and ben.context.seats == [1]


def test_an_undo_names_who_asks_and_whose_move_it_is():
    host, ben, _ = table_of(players="Ada,Ben")
    host.type(host.good_move())
    assert "whether Ada's last move" in ben.type("undo")
    assert "Ben would like Ada's last move taken back" in host.said()
