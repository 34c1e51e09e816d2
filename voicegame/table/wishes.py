"""Changes that wait for the next game. They are plain values, so that a save can keep them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Seat, Setup
from voicegame.games import GAMES
from voicegame.games.house_rules import HEAD_START
from voicegame.problem import Problem
from voicegame.table.seating import completed, is_named


class Wish(Struct, frozen=True):
    kind: Literal[
        "first", "token", "head start", "level", "counts", "by the book", "seat", "series", "order"
    ]
    player: str = ""  # as `Seat.player` has it. Empty for the first person, or for every bot
    word: str = ""  # the token, the level, the order, or the game that the counts are for
    counts: dict[str, int] = field(default_factory=dict)
    seat: Seat | None = None  # takes the player's place, or else a new one. None removes them
    games: int = 0  # in a series


def arranged(plan: Setup, wishes: Iterable[Wish]) -> Setup:
    """Grants each wish that still makes sense. The table may have changed since it was made."""
    for wish in wishes:
        with suppress(Problem):
            completed(granted(plan, wish))
            plan = granted(plan, wish)
    return completed(plan)


def following(played: Playthrough, plan: Setup, wishes: Sequence[Wish]) -> Setup:
    """The game after one that was played. A wish to go first beats the table's order."""
    order = next((w.word for w in reversed(wishes) if w.kind == "order"), plan.order)
    if not (order and played.winners):
        return arranged(plan, wishes)
    marks = GAMES[plan.game].reports.standings(played.public)
    last = min(range(len(marks)), key=lambda seat: (seat in played.winners, marks[seat], -seat))
    starter = plan.seats[last if order == "loser" else 1]
    return arranged(plan, [Wish("first", starter.player), *wishes])


def granted(plan: Setup, wish: Wish) -> Setup:
    count = len(plan.seats)
    match wish.kind:
        case "first":
            return _reordered(plan, [(_place(plan, wish) + n) % count for n in range(count)])
        case "token":
            return _with_token(plan, _place(plan, wish), wish.word)
        case "head start":
            return replace(plan, parts=plan.parts | {HEAD_START: _place(plan, wish) + 1})
        case "level":
            return replace(plan, seats=tuple(_at_level(seat, wish) for seat in plan.seats))
        case "counts":
            return replace(plan, parts=plan.parts | wish.counts) if plan.game == wish.word else plan
        case "by the book":
            game = GAMES[plan.game]
            return replace(plan, parts=dict(game.versions[game.version_of(plan.parts)]), order="")
        case "seat":
            return _reseated(plan, wish)
        case "order":
            return replace(plan, order=wish.word)
        case "series":
            return replace(plan, round=plan.round or 1, best_of=wish.games)


def _place(plan: Setup, wish: Wish) -> int:
    places = [n for n, seat in enumerate(plan.seats) if seat.player == wish.player]
    if not (places := places if wish.player else plan.people):
        raise Problem("table-nobody")
    return places[0]


def _reordered(plan: Setup, order: list[int]) -> Setup:
    parts = dict(plan.parts)
    if ahead := parts.get(HEAD_START):
        parts[HEAD_START] = order.index(ahead - 1) + 1 if ahead - 1 in order else 0
    return replace(plan, seats=tuple(plan.seats[seat] for seat in order), parts=parts)


def _with_token(plan: Setup, place: int, wanted: str) -> Setup:
    """Whoever has it takes the other's in exchange."""
    seats = [seat if is_named(seat) else replace(seat, name="") for seat in plan.seats]
    seats = [replace(s, token=seats[place].token) if s.token == wanted else s for s in seats]
    seats[place] = replace(seats[place], token=wanted)
    return replace(plan, seats=tuple(seats))


def _at_level(seat: Seat, wish: Wish) -> Seat:
    return replace(seat, bot=wish.word) if seat.bot and wish.player in ("", seat.player) else seat


def _reseated(plan: Setup, wish: Wish) -> Setup:
    if wish.seat is None:
        place = _place(plan, wish)
        return _reordered(plan, [n for n in range(len(plan.seats)) if n != place])
    if any(wish.seat.player == seat.player != wish.player for seat in plan.seats):
        raise Problem("table-is-here", name=wish.seat.name)
    if not wish.player:
        return replace(plan, seats=(*plan.seats, replace(wish.seat, wins=0)))
    seats, place = list(plan.seats), _place(plan, wish)
    seats[place] = replace(wish.seat, token=seats[place].token, wins=seats[place].wins)
    return replace(plan, seats=tuple(seats))
