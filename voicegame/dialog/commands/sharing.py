"""Other devices: the page, inviting guests, a guest's own name and seat, and cheers."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.commands import naming
from voicegame.dialog.commands.arguments import (
    PLAYER,
    TEXT,
    a_match,
    between_games,
    in_play,
    one_of,
    own_seat,
    player,
)
from voicegame.dialog.commands.declaration import Argument, Who, command
from voicegame.dialog.context import CHEERS_A_MINUTE, Context, Kind
from voicegame.dialog.questions import (
    LONGEST_LIST,
    SEAT_QUESTION,
    Option,
    confirmation,
    numbered,
    way_back,
)
from voicegame.dialog.situation import Situation
from voicegame.engine.record import Seat, sound_of
from voicegame.language.sentences import joined, say
from voicegame.language.words import key_of, phrase_file
from voicegame.problem import Problem
from voicegame.table import events, guests, players
from voicegame.table.table import Guest

CHEERS = ("well-done", "good-luck", "oops", "hooray", "your-turn")
ON_A_DEVICE = player(lambda situation, seat: bool(situation.table.guest_holding(seat)))
OWN_SEAT = Argument(PLAYER.fits, PLAYER.read, lambda situation: [("@me", say("table-me"))])


def _can_share(situation: Situation) -> None:
    if not situation.ports.sharing.can_share:
        raise Problem("talk-cannot-share")


def _shared(situation: Situation) -> None:
    if not situation.is_shared:
        _can_share(situation)
        raise Problem("web-not-shared")


def _not_playing(situation: Situation) -> None:
    if situation.seats:
        raise Problem("table-has-seat")


# For the host


@command("share page", kind=Kind.CHANGE, who=Who.HOST, needs=[_can_share])
def open_page(context: Context) -> None:
    context.ports.sharing.open_page()


@command("share invite", kind=Kind.CHANGE, who=Who.HOST, needs=[_can_share], menu="devices")
def invite(context: Context) -> None:
    """It opens this computer to the network, so a spoken or vague wish needs a yes."""
    sharing = context.ports.sharing
    is_clear = not set(phrase_file("words")["inviting"]).isdisjoint(key_of(context.text)[:1])
    if sharing.is_shared or context.source == "pressed" or (context.source != "heard" and is_clear):
        sharing.invite()
    else:
        context.ask(confirmation("invite", say("web-confirm-invite"), sharing.invite))


@command("share stop", kind=Kind.FINAL, who=Who.HOST, needs=[_shared], menu="devices")
def stop_sharing(context: Context) -> None:
    context.ports.sharing.stop()


@command("share dismiss", kind=Kind.FINAL, who=Who.HOST, needs=[_shared], menu="devices")
@command("share dismiss", ON_A_DEVICE, kind=Kind.FINAL, who=Who.HOST, needs=[_shared])
def dismiss(context: Context, seat: Seat | None = None) -> None:
    sharing, table = context.ports.sharing, context.table
    if seat and (guest := table.guest_holding(seat)):
        return sharing.dismiss(guest.token)
    if not table.guests:
        raise Problem("web-nobody")
    options = [
        Option(_label(context, guest), partial(sharing.dismiss, guest.token))
        for guest in [*table.guests.values()][1 - LONGEST_LIST :]
    ]
    question = numbered("dismiss", say("web-dismiss-whom"), [*options, way_back()])
    return context.ask(replace(question, lapses=True, is_final=True))


# For everyone


@command("share who", needs=[_shared], menu="always")
def tell_who(context: Context) -> None:
    table = context.table
    here = [g for g in table.guests.values() if g.is_connected or table.seats_of(g.token)]
    labels = [_label(context, guest) for guest in here]
    context.say("web-who" if labels else "web-nobody", guests=joined(labels))


@command(
    "cheer",
    one_of(CHEERS, lambda cheer: say(f"web-cheer-{cheer}")),
    kind=Kind.CHANGE,
    needs=[_shared],
    menu="cheers",
    is_aside=True,
)
def cheer(context: Context, cheer: str) -> None:
    if not _spend_cheer(context):
        raise Problem("web-enough-cheers")
    context.table.tell(events.Cheered(context.device, cheer))


def _spend_cheer(context: Context) -> bool:
    has_one = context.cheers_left >= 1
    if has_one:
        context.cheers_left -= 1
    return has_one


def recover_cheers(context: Context, seconds: float) -> None:
    context.cheers_left = min(context.cheers_left + seconds * CHEERS_A_MINUTE / 60, CHEERS_A_MINUTE)


# For a guest


@command("share page", who=Who.GUEST)
def about_the_page(context: Context) -> None:
    context.say("web-page-is-here" if context.ports.is_page else "web-page-by-link")


@command("name", who=Who.GUEST, menu="players")
def ask_name(context: Context) -> None:
    naming.ask(context, partial(_give_name, context))


@command("name", TEXT, kind=Kind.CHANGE, who=Who.GUEST)
def give_name(context: Context, name: str) -> None:
    naming.take(context, partial(_give_name, context), name)


@command("join", TEXT, kind=Kind.CHANGE, who=Who.GUEST, needs=[_not_playing])
def join_by_name(context: Context, name: str) -> None:
    guest = _own(context)
    if guests.place_of(context.table, guest) is None:
        give_name(context, name)
    elif sound_of(name) in own_seat(context).names:
        ask_for_seat(context)
    else:
        raise Problem("talk-host-only")


@command("join", kind=Kind.CHANGE, who=Who.GUEST, needs=[_not_playing], menu="always")
def ask_for_seat(context: Context) -> None:
    table, guest = context.table, _own(context)
    seats = guests.open_seats(table, guest)
    if guests.place_of(table, guest) is not None and context.is_playing:
        guests.take_back_seat(table, guest)
    elif seats:
        options = [_seat_option(context, guest, seat) for seat in seats]
        watch = Option(
            say("web-watch"), partial(context.say, "web-watching"), ("watch", "no", "skip")
        )
        question = numbered(SEAT_QUESTION, say("web-which-seat"), [*options, watch])
        on_name = partial(naming.take, context, partial(_choose_by_name, context))
        context.ask(replace(question, on_name=on_name, listens=("name",)))
    else:
        if context.is_playing:
            context.say("web-no-seat")
        else:
            context.prompt()
        # Only a wish of the player's own is passed on.
        if context.source and guests.place_of(table, guest) is None:
            _tell_host(context, events.GuestWished(guest.token, "seat"))


@command("again", kind=Kind.CHANGE, who=Who.GUEST, needs=[a_match, between_games], menu="always")
def ask_to_play_again(context: Context) -> None:
    _tell_host(context, events.GuestWished(context.device, "again"))
    context.prompt()


@command(
    "leave",
    OWN_SEAT,
    kind=Kind.CHANGE,
    who=Who.GUEST,
    needs=[in_play],
    menu="players",
    works_in_pause=True,
)
def leave_own_seat(context: Context, seat: Seat) -> None:
    place = context.players.index(seat)
    if place not in context.seats:
        raise Problem("talk-host-only")
    if context.game.setup.people == [place]:
        context.run("quit")
    else:
        players.leave(context.table, place, context.settings.bots)


def _own(context: Context) -> Guest:
    assert context.guest
    return context.guest


def _tell_host(context: Context, wish: events.GuestWished) -> None:
    """No more often than a cheer."""
    if _spend_cheer(context):
        context.table.tell(wish)
    context.say("web-host-told")


def _seat_option(context: Context, guest: Guest, seat: Seat) -> Option:
    key = "web-seat" if seat.person else "web-seat-bot"
    claim = partial(guests.claim, context.table, guest, seat.player)
    return Option(say(key, name=seat.stands_for or seat.name), claim)


def _choose_by_name(context: Context, name: str) -> None:
    """A guest who has a name can only pick a player. If that fails, they are asked again."""
    try:
        if name and (guests.seat_called(context.table, name) or not _own(context).name):
            return _give_name(context, name)
    except Problem as problem:
        context.complain(problem)
    return ask_for_seat(context)


def _give_name(context: Context, name: str) -> None:
    table, guest = context.table, _own(context)
    if name:
        guests.give_name(table, guest, name)
    is_asking = any(request.asker == guest.token for request in table.requests)
    if name and guests.place_of(table, guest) is None and not is_asking:
        context.say("lobby-names", names=guest.name)
        ask_for_seat(context)


def _label(context: Context, guest: Guest) -> str:
    seats = context.table.seats_of(guest.token)
    state = "away" if not guest.is_connected else "seated" if seats else "watching"
    name = context.table.match.seats[seats[0]].name if context.table.match and seats else guest.name
    return say("web-guest", name=name or say("web-unnamed-listed"), state=state)
