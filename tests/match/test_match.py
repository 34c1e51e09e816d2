"""One match, with a conversation for each device."""

import re

import pytest

from harness.table import NoStore, Room, setup_for
from voicegame.engine.table import Table
from voicegame.games import GAMES
from voicegame.match import news
from voicegame.match.match import Match


def bare_match(game="donkey", players="Ada,bot,Ben"):
    match, told = Match(Table(GAMES[game].rules, setup_for(game, 1, players)), None), []
    match.watchers.append(told.append)
    match.begin()
    return match, told


def two_devices(game="donkey", seed=1, **settings):
    host = Room(None, NoStore(), **settings)
    guest, watcher = (Room(None, NoStore(), device_id=name) for name in ("tablet", "watcher"))

    def seat_the_guest(match):
        if match:
            match.assign(1, "tablet")
            guest.talk.join(match)
            watcher.talk.join(match)

    host.follow = seat_the_guest
    return host.play(game, 1, "Ada,Ben,bot", seed), guest, watcher


def test_a_move_is_followed_by_the_bots_and_then_a_wait():
    match, told = bare_match()
    match.submit(0, match.table.moves()[0])
    assert [type(item) for item in told] == [news.Waiting, news.Moved, news.Moved, news.Waiting]
    assert match.table.mover == 2


def test_a_move_for_a_seat_whose_turn_it_is_not_changes_nothing():
    match, _ = bare_match()
    match.submit(2, match.table.moves()[0])
    assert match.table.made == 0


def test_a_halt_stops_a_row_of_bots():
    match = Match(Table(GAMES["dragon"].rules, setup_for("dragon", 2, "bot,bot")), None)
    match.watchers.append(lambda _: setattr(match, "is_halted", True))
    match.begin()
    assert match.table.made == 1


@pytest.mark.parametrize("hands", ["ask", "open", "private"])
@pytest.mark.parametrize("seed", range(3))
def test_two_conversations_play_one_match_and_each_hears_only_its_own_hand(seed, hands):
    host, guest, watcher = two_devices(seed=seed, hands=hands)
    table = host.table
    while not table.winners:
        for seat, room in enumerate([host, guest]):
            hand = GAMES["donkey"].reports.hand(table.view(seat))
            assert room.type("hand") == room.talk.scene.guide.commentary.to(seat).sentence(hand[0])
        for room in (host, guest, watcher):
            room.type("hint", "moves", "help", "earlier", "repeat", "next", "what happened")
        mover, other = (host, guest) if table.mover == 0 else (guest, host)
        made, move = table.made, mover.good_move()
        other.type(move)
        watcher.type(move)
        assert table.made == made
        mover.type(move)
    for room, seats in ((host, {0}), (guest, {1}), (watcher, set())):
        assert {line.audience for told in room.messages for line in told} == {None, *seats}
        assert "The donkey reaches the market" in room.said()
    assert not re.search(r"You hold|draw|Try ", watcher.said())
    assert not re.search(r"(Ada|Ben|Robin) (draws|holds an?)", host.said() + guest.said())


@pytest.mark.parametrize(("answer", "made"), [("yes", 0), ("no", 1)])
def test_taking_back_another_devices_move_needs_its_yes(answer, made):
    host, guest, _ = two_devices()
    host.type("hand", host.good_move())
    assert "asked" in guest.type("undo") and host.table.made == 1
    assert "taken back. May I?" in host.said(-1)
    host.type(answer)
    assert host.table.made == made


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
    host, guest, _ = two_devices()
    before = host.table.record
    assert "Only the host" in guest.type(line)
    assert host.table.record == before


def test_a_guest_who_comes_back_has_their_own_device_again():
    host, guest, _ = two_devices()
    host.type("Ben has to go to bed", "Ben is back")
    assert host.talk.match.seats_of("") == [0] and "You hold" in guest.type("hand")
