"""From the players as people list them to the seats at a table."""

from collections.abc import Sequence

from voicegame.engine.record import (
    FEWEST_SEATS,
    LONGEST_NAME,
    MOST_SEATS,
    Seat,
    Setup,
    clean_name,
    sound_of,
)
from voicegame.games.game import Game
from voicegame.language.sentences import say
from voicegame.problem import Problem

UNNAMED = "person"
DEFAULT_PLAYERS = f"{UNNAMED},bot"


def is_bot(entry: str) -> bool:
    return entry.partition(":")[0].strip().lower() == "bot"


def bot_names() -> list[str]:
    return say("talk-bot-names").split()


def new_setup(game: Game, version: int, entries: Sequence[str], level: str, seed: int) -> Setup:
    if version not in game.versions:
        raise Problem("lobby-no-version", game=say(f"{game.name}-title"))
    if not FEWEST_SEATS <= len(entries) <= MOST_SEATS:
        raise Problem("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)
    return Setup(game.name, seats_for(game, entries, level), seed, game.versions[version])


def seats_for(game: Game, entries: Sequence[str], level: str) -> tuple[Seat, ...]:
    """Each entry is a name, NAME:TOKEN, "person", "bot" or "bot:LEVEL"."""
    wishes = [_wish(game, entry, level) for entry in entries]
    chosen = [seat.token for seat in wishes if seat.token]
    if len(set(chosen)) < len(chosen):
        raise Problem("lobby-same-token")
    free_tokens = (token for token in game.tokens if token not in chosen)
    given = {sound_of(seat.name) for seat in wishes}
    free_names = (name for name in bot_names() if sound_of(name) not in given)
    seats: list[Seat] = []
    for wish in wishes:
        token = wish.token or next(free_tokens)
        unnamed = next(free_names) if wish.bot else say(f"{game.name}-unnamed", token=token)
        seat = Seat(wish.name or unnamed, token, wish.bot)
        if sound_of(seat.name) in {sound_of(other.name) for other in seats}:
            raise Problem("lobby-same-name", name=seat.name)
        seats.append(seat)
    return tuple(seats)


def _wish(game: Game, entry: str, level: str) -> Seat:
    """A seat whose name and token are empty where the player does not mind."""
    front, _, back = entry.rpartition(":")
    back = back.strip().lower()
    if is_bot(entry):
        level = entry.partition(":")[2].strip().lower() or level
        if level not in game.bots:
            raise Problem("lobby-no-level")
        return Seat("", "", level)
    token = back.removesuffix("s") if front and back.removesuffix("s") in game.tokens else ""
    name = clean_name(front if token else entry)
    if not name:
        raise Problem("lobby-empty-name")
    if len(name) > LONGEST_NAME:
        raise Problem("lobby-long-name", most=LONGEST_NAME)
    return Seat("" if name.lower() == UNNAMED else name, token)
