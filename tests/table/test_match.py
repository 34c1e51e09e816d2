"""One match: its bots, and what it tells."""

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
