"""The games, and what is the same for all of them."""

from msgspec.structs import replace

from voicegame.engine import chance
from voicegame.engine.chance import BadRecord
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import FEWEST_SEATS, LONGEST_NAME, MOST_SEATS, Move, Record, clean_name
from voicegame.games.donkey import DONKEY
from voicegame.games.dragon import DRAGON

SERIES_LENGTHS = (3, 5)
GAMES = {game.name: game for game in (DONKEY, DRAGON)}
STORIES = {name: game.story for name, game in GAMES.items() if game.story}


def bot_move(playthrough: Playthrough) -> Move:
    level = playthrough.setup.seats[playthrough.mover].bot
    assert level is not None
    random = chance.stream(playthrough.setup.seed, "bot", len(playthrough.moments))
    return GAMES[playthrough.setup.game].bots[level](playthrough.view(playthrough.mover), random)


def replay(record: Record) -> Playthrough:
    """Checks a record from start to end, as it may have come from anywhere."""
    setup = record.setup
    game = GAMES.get(setup.game)
    if game:  # A save from before a rule was added is played without it.
        setup = replace(setup, parts=game.versions[1] | setup.parts)
    tokens = {seat.token for seat in setup.seats}
    names = [name for seat in setup.seats for name in (seat.name, seat.stands_for or seat.name)]
    if not (
        game
        and FEWEST_SEATS <= len(setup.seats) == len(tokens) <= MOST_SEATS
        and tokens <= set(game.tokens)
        and all(seat.bot is None or seat.bot in game.bots for seat in setup.seats)
        and all(0 < len(name) <= LONGEST_NAME and name == clean_name(name) for name in names)
        and setup.best_of in SERIES_LENGTHS
        and all(0 <= seat.wins <= setup.round <= setup.best_of for seat in setup.seats)
        and all(0 <= seat.since <= len(record.steps) for seat in setup.seats)
        and setup.parts.keys() == game.limits.keys()
        and all(count in game.limits[part] for part, count in setup.parts.items())
        and not game.fault(setup.parts, len(setup.seats))
    ):
        raise BadRecord("no such set-up")
    return Playthrough.replay(game.rules, replace(record, setup=setup))
