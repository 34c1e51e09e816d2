"""One match: its bots, and what it tells."""

from msgspec.structs import replace

from harness.table import setup_for
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES
from voicegame.table import events
from voicegame.table.match import Match


def test_a_move_is_followed_by_the_bots_and_then_a_wait():
    playthrough, told = Playthrough(GAMES["donkey"].rules, setup_for(players="Ada,bot,Ben")), []
    match = Match(playthrough, None, told.append)
    match.begin()
    match.submit(playthrough.moves()[0])
    assert list(map(type, told)) == [events.Waiting, events.Moved, events.Moved, events.Waiting]
    assert match.mover == 2


def test_a_halt_stops_a_row_of_bots():
    playthrough = Playthrough(GAMES["dragon"].rules, setup_for("dragon", 2, "bot,bot"))
    match = Match(playthrough, None, lambda event: setattr(match, "is_halted", True))
    match.begin()
    assert playthrough.made == 1


def test_an_undo_never_takes_back_the_move_of_a_seats_earlier_player():
    playthrough = Playthrough(GAMES["donkey"].rules, setup_for(players="Ada,Ben"))
    match = Match(playthrough, None, lambda event: None)
    match.begin()
    for _ in range(2):
        match.submit(playthrough.moves()[0])
    match.reseat({1: replace(match.seats[1], name="Cy", since=2)})
    match.undo()
    assert playthrough.made == 0
    # The move that Cy now makes is her own, though it comes before she first sat down.
    for _ in range(2):
        match.submit(playthrough.moves()[0])
    assert match.last_person == 1
