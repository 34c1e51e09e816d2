"""Other devices at the table: their coming and going, and how one comes to hold a seat.

A name never takes a seat from a person. That needs the host's yes.
"""

from contextlib import suppress

from voicegame.engine.record import Seat, sound_of
from voicegame.problem import Problem
from voicegame.table import events, players
from voicegame.table.events import Request, Verdict
from voicegame.table.seating import is_named, short_name
from voicegame.table.table import HOST, Guest, Table

GRACE = 5  # seconds; a reload, or a short break in the network, is not worth telling
MOST_RENAMES = 3  # or a name would be a way to chat


def knock(table: Table, name: str) -> Request:
    request = Request("admit", None, HOST, name)
    table.request(request)
    return request


def add(table: Table, token: str, name: str, person: str = "") -> Guest:
    """A device that is not yet connected."""
    table.guests[token] = Guest(token, short_name(name), person)
    return table.guests[token]


def arrive(table: Table, guest: Guest) -> None:
    """The name that it came with is only a claim, which may be refused."""
    guest.is_connected = True
    name, guest.name = guest.name, ""
    try:
        if name:
            give_name(table, guest, name)
    finally:
        if place_of(table, guest) is None:
            table.tell(events.Presence(guest.token, "arrived"))


def restore(table: Table, guest: Guest) -> None:
    """An older note of the guests has only their names, so the first of each name has the seat."""
    seat = seat_called(table, guest.name)
    if seat and not table.guest_holding(seat):
        guest.person = seat.person


def drop(guest: Guest) -> None:
    guest.is_connected = False


def wait(table: Table, seconds: float) -> None:
    if table.is_paused:  # Phones lock in a break.
        return
    for guest in table.guests.values():
        if not guest.is_connected:
            guest.seconds_gone += seconds
            if guest.seconds_gone >= GRACE:
                mark_away(table, guest)


def mark_away(table: Table, guest: Guest) -> None:
    if not guest.is_away:
        guest.is_away = True
        table.tell(events.Presence(guest.token, "away"))


def come_back(table: Table, guest: Guest) -> None:
    """Its seat comes back to it only if that was being covered while it was away."""
    was_away, cover = guest.is_away, guest.cover
    guest.is_connected, guest.is_away, guest.seconds_gone, guest.cover = True, False, 0, ""
    if was_away:
        table.tell(events.Presence(guest.token, "back"))
    place = place_of(table, guest)
    if table.match and place is not None and cover:
        if not table.match.seats[place].bot:
            _rehouse(table, place)
        elif cover == "bot" and not table.match.winners:
            _sit(table, guest, place)


def cover(table: Table, guest: Guest, level: str | None) -> None:
    """A bot of that level, or with None the host, plays for a guest until it is back."""
    place = place_of(table, guest)
    assert place is not None
    guest.cover = "bot" if level else "host"
    if level:
        players.leave(table, place, level)
    else:
        _rehouse(table, place)


def remove(table: Table, guest: Guest) -> None:
    """Any seat that it had goes back to the host."""
    seats = table.seats_of(guest.token)
    table.withdraw(lambda request: guest.token in (request.asker, request.judge))
    del table.guests[guest.token]
    for place in seats:
        _rehouse(table, place)


def clear(table: Table) -> None:
    table.guests.clear()


def place_of(table: Table, guest: Guest) -> int | None:
    """Of its seat, even if another is playing it just now."""
    match = table.match_for(guest.token)
    return match.place_of(guest.person) if match and guest.person else None


def give_name(table: Table, guest: Guest, name: str) -> None:
    name, place, seat = short_name(name), place_of(table, guest), seat_called(table, name)
    if guest.renames >= MOST_RENAMES:
        raise Problem("web-enough-names")
    others = [other for other in table.guests.values() if other is not guest]
    if not seat and any(sound_of(name) == sound_of(other.name) for other in others):
        raise Problem("web-name-taken", name=name)
    guest.renames += 1
    if place is not None:
        players.rename(table, place, name, is_same_person=True)
    elif seat and table.match and not table.match.winners:
        claim(table, guest, seat.player, is_by_name=True)
    else:
        guest.name, guest.person = name, ""


def seat_by_name(table: Table) -> None:
    """As a match opens, each guest whose name is on a seat claims it."""
    match = table.match
    assert match
    for guest in table.guests.values():
        guest.has_sat = place_of(table, guest) is not None
    for guest in table.guests.values():
        seat = seat_called(table, guest.name)
        if seat and seat.person and not guest.has_sat:
            with suppress(Problem):  # Another device has it, so this one watches.
                claim(table, guest, seat.player, is_by_name=True)
    if table.has_host_player and (left := table.seats_of(HOST)):
        table.expected.discard(match.seats[left[0]].person)  # most likely that player's


def seat_waiting(table: Table, name: str, place: int) -> bool:
    """The host has seated someone. If a device of that name is watching, the seat is its own."""
    for guest in table.guests.values():
        is_theirs = guest.is_connected and sound_of(guest.name) == sound_of(name) != ""
        free = [seat for seat in open_seats(table, guest) if not seat.person]
        if is_theirs and table.match and table.match.seats[place] in free:
            _sit(table, guest, place)
            return True
    return False


def open_seats(table: Table, guest: Guest) -> list[Seat]:
    """Those that it could ask for."""
    match = table.match_for(guest.token)
    if not match or match.winners or guest.has_sat or place_of(table, guest) is not None:
        return []
    rivals = [table.guest_holding(seat) for seat in match.seats]
    pairs = zip(match.seats, rivals, strict=True)
    return [seat for seat, rival in pairs if not (rival and rival.is_connected)]


def claim(table: Table, guest: Guest, player: str, is_by_name: bool = False) -> None:
    match = table.match_for(guest.token)
    if not match or (place := match.place_of(player)) is None:
        raise Problem("web-seat-gone")
    seat = match.seats[place]
    if is_by_name and seat.person:  # It has that name only if it gets the seat.
        guest.name = guest.person = ""
    if seat not in open_seats(table, guest):
        key = "web-one-seat" if guest.has_sat else "web-seat-taken"
        raise Problem(key, name=seat.stands_for or seat.name)
    # A name alone opens no private hand, and a device may not try one name after another.
    is_trusted = guest.renames <= 1 and not (match.is_private and table.has_host_player)
    is_expected = is_by_name and is_trusted and seat.person in table.expected
    is_expected = is_expected and not table.guest_holding(seat)
    if is_expected or not seat.person:
        _sit(table, guest, place)
    elif guest.is_connected:
        table.request(Request("seat", guest.token, HOST, seat.stands_for or seat.name, player))


def take_back_seat(table: Table, guest: Guest) -> None:
    """From the bot that was keeping it."""
    if table.match and (place := place_of(table, guest)) is not None:
        _sit(table, guest, place)


def answer(table: Table, request: Request, verdict: Verdict) -> None:
    match = table.match
    if request not in table.requests:
        return
    guest = table.guests.get(request.asker or "")
    place = match.place_of(request.player) if match else None
    if request.kind == "seat" and verdict == "yes":
        is_open = guest and any(s.player == request.player for s in open_seats(table, guest))
        verdict = "yes" if is_open else "withdrawn"
    table.close_request(request, verdict)
    if verdict == "yes" and request.kind == "seat" and guest and place is not None:
        _sit(table, guest, place)
    elif verdict == "yes" and request.kind == "undo" and match:
        match.undo()


def overhear(table: Table, command: str, text: str) -> bool:
    """Hands a move that the host heard to the mover's own device, if that is in the room."""
    assert table.match
    guest = table.guests.get(table.device_of(table.match.seats[table.match.mover]))
    if guest and guest.is_in_room and guest.is_connected:
        table.tell(events.Overheard(guest.token, command, text))
        return True
    return False


def seat_called(table: Table, name: str) -> Seat | None:
    seats = table.match.seats if table.match and not table.match.lesson else ()
    return next((seat for seat in seats if sound_of(name) in seat.names), None)


def _sit(table: Table, guest: Guest, place: int) -> None:
    match, household = table.match, table.household
    assert match
    seat = match.seats[place]
    if (rival := table.guest_holding(seat)) and rival is not guest:
        rival.name = rival.person = rival.cover = ""
    is_own_name = seat_called(table, guest.name) in (None, seat)
    person = household.with_id(seat.person or guest.person)
    person = person or household.meet(guest.name if is_own_name else "")
    wanted = guest.name if is_own_name and not is_named(seat) else ""
    guest.name, guest.person, guest.has_sat = person.name, person.id, True
    table.expected.discard(person.id)
    table.withdraw(lambda request: request.kind == "seat" and request.asker == guest.token)
    if seat.bot:
        players.sit(table, place, person)
    else:
        _rehouse(table, place)
    if wanted and not person.name:
        players.rename(table, place, wanted, is_same_person=True)


def _rehouse(table: Table, place: int) -> None:
    assert table.match
    table.withdraw(lambda request: request.kind == "undo")
    table.tell(events.Rehoused(place))
    table.match.go_on()
