"""From the players as people list them to the seats of a game."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from voicegame.engine.record import (
    FEWEST_SEATS,
    LONGEST_NAME,
    MOST_SEATS,
    Seat,
    Setup,
    clean_name,
    sound_of,
)
from voicegame.games import GAMES, house_rules
from voicegame.games.game import Game
from voicegame.games.house_rules import HEAD_START
from voicegame.language.default_names import bot_names, spare_bot_name, unnamed
from voicegame.language.sentences import say
from voicegame.problem import Mistake
from voicegame.settings import Settings

LEVELS = ("easy", "normal", "hard")
UNNAMED = "person"
DEFAULT_PLAYERS = f"{UNNAMED},bot"


class BadSeating(Mistake):
    """The players cannot sit down together."""


class NoSuchVersion(Mistake):
    pass


def free_bot_name(seats: Iterable[Seat]) -> str:
    taken = {name for seat in seats for name in seat.names}
    return next((name for name in bot_names() if sound_of(name) not in taken), spare_bot_name())


def bot_called(name: str) -> str | None:
    return next((bot for bot in bot_names() if sound_of(bot) == sound_of(name)), None)


def is_named(seat: Seat) -> bool:
    games = [game for game in GAMES.values() if seat.token in game.tokens]
    return seat.name not in ("", *(unnamed(game.name, seat.token) for game in games))


def short_name(name: str) -> str:
    return clean_name(name)[:LONGEST_NAME].strip()


def checked_name(text: str, others: Iterable[Seat] = ()) -> str:
    name = clean_name(text)
    if not name:
        raise BadSeating("lobby-empty-name")
    if len(name) > LONGEST_NAME:
        raise BadSeating("lobby-long-name", most=LONGEST_NAME)
    for other in others:
        if sound_of(name) == sound_of(other.name):
            raise BadSeating("lobby-same-name", name=name)
        if sound_of(name) == sound_of(other.stands_for):
            raise BadSeating("table-name-kept", name=other.stands_for)
    return name


def check_count(count: int) -> None:
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        raise BadSeating("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)


def seat_for(entry: str, level: str, games: Iterable[Game]) -> Seat:
    """The entry is a name, NAME:TOKEN, "person", "bot" or "bot:LEVEL"."""
    games = list(games)
    if entry.partition(":")[0].strip().lower() == "bot":
        level = entry.partition(":")[2].strip().lower() or level
        if not all(level in game.bots for game in games):
            raise BadSeating("lobby-no-level")
        return Seat("", "", level)
    front, _, back = entry.rpartition(":")
    token = back.strip().lower().removesuffix("s")
    has_token = front and any(token in game.tokens for game in games)
    name = checked_name(front if has_token else entry)
    return Seat("" if name.lower() == UNNAMED else name, token if has_token else "")


def new_setup(
    game: Game,
    version: int,
    entries: Sequence[str],
    level: str,
    seed: int,
    rules: Mapping[str, int] = {},
    house: Iterable[str] = (),
) -> Setup:
    if version not in game.versions:
        raise NoSuchVersion("lobby-no-version", game=say(f"{game.name}-title"))
    check_count(len(entries))
    seats = tuple(seat_for(entry, level, [game]) for entry in entries)
    return completed(
        Setup(game.name, seats, seed, house_rules.parts_for(game, version, house, rules))
    )


def moved_to(setup: Setup, game: Game, version: int | None, settings: Settings) -> Setup:
    """The same players at a new game, with the family's house rules for it."""
    version = version or (game.version_of(setup.parts) if game.name == setup.game else 1)
    parts = house_rules.parts_for(game, version, settings.house_rules, settings.rules)
    if HEAD_START in parts and setup.parts.get(HEAD_START):
        parts[HEAD_START] = setup.parts[HEAD_START]
    return completed(replace(setup, game=game.name, parts=parts))


def completed(plan: Setup) -> Setup:
    """Fills in what nobody minds about. The seats may be another game's."""
    game = GAMES[plan.game]
    check_count(len(plan.seats))
    house_rules.check(game, plan.parts, len(plan.seats))
    chosen = [_token_in(game, seat.token) for seat in plan.seats]
    if len(set(filter(None, chosen))) < len(list(filter(None, chosen))):
        raise BadSeating("lobby-same-token")
    free_tokens = (token for token in game.tokens if token not in chosen)
    seats: list[Seat] = []
    for seat, wanted in zip(plan.seats, chosen, strict=True):
        token, name = wanted or next(free_tokens), seat.name
        if not is_named(seat):
            name = free_bot_name([*plan.seats, *seats]) if seat.bot else unnamed(game.name, token)
        seats.append(replace(seat, name=checked_name(name, seats), token=token, since=0))
    return replace(plan, seats=tuple(seats))


def _token_in(game: Game, token: str) -> str:
    """Whoever has one game's second token gets the other game's second."""
    places = (
        other.tokens.index(token) for other in [game, *GAMES.values()] if token in other.tokens
    )
    return next((game.tokens[place] for place in places), "")
