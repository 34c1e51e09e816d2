"""Changes to the next game's table. Each finds its player by name, as seats may move."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.dialog.family.seating import is_named
from voicegame.engine.record import Seat, Setup
from voicegame.games.house_rules import HEAD_START
from voicegame.problem import Problem


def _place(name: str, plan: Setup) -> int:
    """Someone with no name is the first person."""
    places = [n for n, seat in enumerate(plan.seats) if seat.name == name] if name else plan.people
    if not places:
        raise Problem("table-nobody")
    return places[0]


def _reordered(plan: Setup, order: Iterable[int]) -> Setup:
    order = list(order)
    parts = dict(plan.parts)
    if ahead := parts.get(HEAD_START):
        parts[HEAD_START] = order.index(ahead - 1) + 1 if ahead - 1 in order else 0
    return replace(plan, seats=tuple(plan.seats[seat] for seat in order), parts=parts)


def first(name: str, plan: Setup) -> Setup:
    count = len(plan.seats)
    return _reordered(plan, ((_place(name, plan) + later) % count for later in range(count)))


def without(name: str, plan: Setup) -> Setup:
    return _reordered(plan, (n for n in range(len(plan.seats)) if n != _place(name, plan)))


def with_person(name: str, plan: Setup) -> Setup:
    return replace(plan, seats=(*plan.seats, Seat(name, "")))


def instead(name: str, player: Seat, plan: Setup) -> Setup:
    seats, place = list(plan.seats), _place(name, plan)
    seats[place] = replace(player, token=seats[place].token, wins=seats[place].wins)
    return replace(plan, seats=tuple(seats))


def token(name: str, wanted: str, plan: Setup) -> Setup:
    """Whoever has it takes the other's in exchange."""
    place = _place(name, plan)
    seats = [seat if is_named(seat) else replace(seat, name="") for seat in plan.seats]
    seats = [replace(s, token=seats[place].token) if s.token == wanted else s for s in seats]
    seats[place] = replace(seats[place], token=wanted)
    return replace(plan, seats=tuple(seats))


def bots_at(level: str, plan: Setup) -> Setup:
    return replace(plan, seats=tuple(replace(s, bot=s.bot and level) for s in plan.seats))


def head_start(name: str, plan: Setup) -> Setup:
    return counts(plan.game, {HEAD_START: _place(name, plan) + 1}, plan)


def counts(game: str, parts: dict[str, int], plan: Setup) -> Setup:
    return replace(plan, parts=plan.parts | parts) if plan.game == game else plan
