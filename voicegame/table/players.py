"""Changes to who is playing, in the middle of a match."""

from msgspec.structs import replace

from voicegame.engine.record import Seat, sound_of
from voicegame.language.default_names import unnamed
from voicegame.problem import Problem
from voicegame.table.match import Match
from voicegame.table.people import Person
from voicegame.table.seating import checked_name, free_bot_name
from voicegame.table.table import Table
from voicegame.table.wishes import Wish


def stand_in(match: Match, place: int, level: str) -> Seat:
    """A bot that keeps a person's seat for them."""
    seat = match.seats[place]
    name = free_bot_name(match.seats)
    return replace(seat, name=name, bot=level, stands_for=seat.name, since=match.playthrough.made)


def leave(table: Table, place: int, level: str) -> None:
    assert table.match
    table.match.reseat({place: stand_in(table.match, place, level)})


def resign(table: Table, player: str, level: str) -> None:
    """A bot plays the seat out, if the others still have a game to finish."""
    match = table.match
    if not match or match.winners or (place := match.place_of(player)) is None:
        return
    if len(match.seats) == 2 or match.setup.people == [place]:
        match.stop(table.device_of(match.seats[place]), but=place)
    else:
        back = replace(match.seats[place], since=0)
        match.wishes += (
            Wish("seat", player, seat=back),
        )  # It is only this game that they give up.
        leave(table, place, level)


def sit(table: Table, place: int, person: Person) -> None:
    """The person takes a bot's seat, which may be the one that it was keeping for them."""
    match = table.match
    assert match
    seat = match.seats[place]
    name = person.name or unnamed(match.game.name, seat.token)
    name = checked_name(name, _others(match, place))
    made = match.playthrough.made
    match.reseat(
        {place: replace(seat, name=name, bot=None, stands_for="", since=made, person=person.id)}
    )
    table.keep_people()


def rename(table: Table, place: int, name: str, is_same_person: bool) -> Person | None:
    """Gives the person who now has that name, which may be someone else.

    It is if the household knows the name, or unless `is_same_person`. Someone else takes the
    seat, and none of the games that have been finished in it.
    """
    match, household = table.match, table.household
    assert match
    seat = match.seats[place]
    yielding = [] if seat.bot else [s for s in match.seats if _is_bot_called(s, name)]
    name = checked_name(name, (other for other in _others(match, place) if other not in yielding))
    person, known = household.with_id(seat.person), household.called(name)
    if known and any(g.person == known.id != seat.person for g in table.guests.values()):
        raise Problem("web-name-taken", name=name)
    for bot in yielding:  # A child called Max has more right to it.
        _put(table, match.seats.index(bot), replace(bot, name=free_bot_name(match.seats)))
    if seat.bot or person is None:
        _put(table, place, replace(seat, name=name))
        return None
    is_nameless = not person.name
    if known and known.id != person.id:
        if is_nameless:
            household.merge(person, known)
        person = known
    elif is_same_person or known or is_nameless:
        household.rename(person, name)
    else:
        person = household.meet(name)
    if guest := table.guest_holding(seat):
        guest.name, guest.person = name, person.id
    renamed = replace(seat, name=name, person=person.id)
    if match.winners and person.id != seat.person and not is_nameless:
        match.wishes += (Wish("seat", seat.player, seat=renamed),)
        match.keep()
    else:
        _put(table, place, renamed)
    table.keep_people()
    return household.with_id(person.id)


def name_stranger(table: Table, person: str, name: str) -> None:
    """A name that is new to the household goes to whoever last played without one."""
    stranger = table.household.with_id(person)
    if stranger and not stranger.name and not table.household.called(name):
        table.household.rename(stranger, name)
        table.keep_people()


def merge(table: Table, earlier: str, now: str) -> None:
    """Two people turn out to be one, so the earlier one's games are the other's."""
    person, into = table.household.with_id(earlier), table.household.with_id(now)
    if person and into and person != into:
        table.household.merge(person, into)
        table.keep_people()


def change_bot(table: Table, place: int, name: str, level: str) -> None:
    """Another bot takes the seat for good."""
    match = table.match
    assert match
    seat, name = match.seats[place], checked_name(name, _others(match, place))
    since = seat.since if seat.bot else match.playthrough.made
    person = seat.person if seat.bot else ""
    _put(table, place, replace(seat, name=name, bot=level, since=since, person=person))


def set_levels(table: Table, places: list[int], level: str) -> None:
    assert table.match
    table.match.reseat({n: replace(table.match.seats[n], bot=level) for n in places})


def _is_bot_called(seat: Seat, name: str) -> bool:
    return bool(seat.bot) and sound_of(seat.name) == sound_of(name)


def _put(table: Table, place: int, seat: Seat) -> None:
    """The wishes that were made for the seat's player go on being theirs."""
    match = table.match
    assert match
    before = match.seats[place].player
    match.wishes = tuple(
        replace(wish, player=seat.player) if wish.player == before else wish
        for wish in match.wishes
    )
    match.reseat({place: seat})


def _others(match: Match, place: int) -> list[Seat]:
    return [seat for number, seat in enumerate(match.seats) if number != place]
