"""Best of three, or five. Each game's set-up holds the score so far, and is saved with it."""

from msgspec.structs import replace

from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Setup


def wins(playthrough: Playthrough) -> list[int]:
    """By seat, with this game counted if it is over."""
    seats = enumerate(playthrough.setup.seats)
    return [seat.wins + (place in playthrough.winners) for place, seat in seats]


def is_decided(playthrough: Playthrough) -> bool:
    setup = playthrough.setup
    is_last = setup.round == setup.best_of or max(wins(playthrough)) >= setup.wins_needed
    return bool(playthrough.winners and setup.round) and is_last


def after(playthrough: Playthrough) -> Setup:
    """The same players' next game. One that is left unfinished does not count."""
    setup = playthrough.setup
    if not (setup.round and playthrough.winners):
        return setup
    if is_decided(playthrough):
        return replace(setup, seats=tuple(replace(s, wins=0) for s in setup.seats), round=0)
    pairs = zip(setup.seats, wins(playthrough), strict=True)
    seats = tuple(replace(seat, wins=count) for seat, count in pairs)
    return replace(setup, seats=seats, round=setup.round + 1)


def continued(due: Setup, listed: Setup) -> Setup | None:
    """A newly listed game as the one that is due in a series. None if its players are others."""
    scores = {seat.player: seat.wins for seat in due.seats}
    if scores.keys() != {seat.player for seat in listed.seats}:
        return None
    seats = tuple(replace(seat, wins=scores[seat.player]) for seat in listed.seats)
    return replace(listed, seats=seats, round=due.round, best_of=due.best_of)
