"""Which guest has which seat: by name, by choice, and back from a bot."""

from collections.abc import Callable
from functools import partial

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.family.seating import free_bot_name
from voicegame.dialog.questions import Option, numbered
from voicegame.engine.record import sound_of
from voicegame.language.sentences import say
from voicegame.match.match import HOST, Match
from voicegame.web.guest import Guest

OFFERS = 3  # another player's move closes the question, so it is asked again, but not for ever


def named(match: Match, name: str) -> int | None:
    """The seat of that name, or that a bot is keeping for them."""
    for number, seat in enumerate(match.seats):
        if name and sound_of(name) in (sound_of(seat.name), sound_of(seat.stands_for)):
            return number
    return None


def is_open_to(match: Match, guest: Guest, seat: int) -> bool:
    """A device that has seen one seat's cards may not move to another."""
    return guest.token not in match.owners.values() or match.owners.get(seat) == guest.token


def claimed(match: Match | None, guest: Guest, name: str) -> int | None:
    seat = named(match, name) if match else None
    return seat if match and seat is not None and is_open_to(match, guest, seat) else None


def holder(match: Match, seat: int) -> str:
    return HOST if match.seats[seat].bot else match.owners.get(seat, HOST)


def sit(match: Match, guest: Guest, seat: int) -> None:
    player = match.seats[seat]
    guest.offers_left = 0
    if not player.bot:
        guest.name = player.name
        match.assign(seat, guest.token)
        return
    is_free = guest.name and named(match, guest.name) in (None, seat)
    guest.name = guest.name if is_free else player.stands_for or player.name
    match.seat_person(seat, guest.name, guest.token)


def offer(match: Match, guest: Guest, take: Callable[[Guest, int], None]) -> None:
    talk = guest.talk

    def watch() -> None:
        guest.offers_left = 0
        talk.say("web-watching")

    options = [
        Option(say("web-seat-bot" if seat.bot else "web-seat", name=seat.name), act)
        for number, seat in enumerate(match.seats)
        if holder(match, number) == HOST and (act := partial(take, guest, number))
        if is_open_to(match, guest, number)
    ]
    guest.offers_left -= 1
    if options:
        watching = Option(say("web-watch"), watch, ("watch", "no", "cancel"))
        talk.ask(numbered(say("web-which-seat"), [*options, watching], "seat"))
    else:
        guest.offers_left = 0
        talk.say("web-no-seat")


def ask_about_absence(host: Conversation, match: Match, seat: int) -> None:
    name = match.seats[seat].name
    stand_in = free_bot_name(match.seats)
    options = [
        Option(say("web-wait"), partial(host.say, "web-waiting", name=name), ("pause", "no")),
        Option(
            say("web-let-bot"),
            partial(match.hand_to_bot, seat, stand_in, host.settings.bots),
            ("bots 1", f"leave @{seat + 1}"),
        ),
        Option(say("web-play-here", name=name), partial(match.assign, seat, None)),
    ]
    if match.table.setup.people == [seat]:  # Bots alone would finish the game at once.
        del options[1]
    host.ask(numbered(say("web-absent", name=name), options, "absent"))
