"""The people whom this computer knows: their own settings, and forgetting one."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.commands import settings
from voicegame.dialog.commands.arguments import PERSON, PLAYER, TEXT, WORD, between_games
from voicegame.dialog.commands.declaration import Argument, Who, command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import Option, confirmation, numbered, way_back
from voicegame.dialog.scenes import lobby
from voicegame.dialog.situation import Situation
from voicegame.engine.record import Seat
from voicegame.language.sentences import joined, say
from voicegame.problem import Problem
from voicegame.table import dealing
from voicegame.table.people import Person
from voicegame.table.seating import checked_name

MOST_LISTED = 30
_SPOKEN = {"rate", "speech_volume", "scan_time", "braille"}.union(*settings.MENUS.values())
OFFERED = (
    *("slower", "faster", "detail=brief", "patience=long", "hints=always"),
    *("counting=on", "switch=key", "usual"),
)


def _known(situation: Situation, name: str) -> Person:
    if not (person := situation.table.household.called(name)):
        raise Problem("table-not-known", name=checked_name(name))
    return person


def _names(situation: Situation) -> list[tuple[str, str]]:
    return [(person.name, person.name) for person in situation.table.household.named]


KNOWN = Argument(bool, _known, _names, takes_rest=True)


@command("people list", who=Who.HOST, menu="people")
def list_people(context: Context) -> None:
    people = context.table.household.named
    names = [person.name for person in people[:MOST_LISTED]]
    context.say("table-people", count=len(people), names=joined(names))
    for person in people[:MOST_LISTED]:
        told = {name: value for name, value in person.settings.items() if name in _SPOKEN}
        if own := [settings.state(name, value) for name, value in told.items()]:
            context.say("table-own", name=person.name, settings=" ".join(own))


@command("people forget", KNOWN, who=Who.HOST, needs=[between_games], menu="people")
def ask_to_forget(context: Context, person: Person) -> None:
    if any(g.person == person.id and g.is_connected for g in context.table.guests.values()):
        raise Problem("table-is-here", name=person.name)
    prompt = say("table-confirm-forget", name=person.name)
    context.ask(confirmation("forget", prompt, partial(_forget, context, person)))


@command("own", PERSON, who=Who.HOST, menu="people")
def offer_own(context: Context, seat: Seat) -> None:
    person, place = _person_in(context, seat), context.players.index(seat) + 1
    options = [
        Option(say(f"label-own-{change.partition('=')[0]}"), f"own {change} @{place}")
        for change in OFFERED
    ]
    context.ask(numbered("settings", say("label-own", value=person.name), [*options, way_back()]))


@command("own", WORD, PLAYER, kind=Kind.CHANGE, who=Who.HOST)
def set_for_player(context: Context, change: str, seat: Seat) -> None:
    """`change` is a nudge such as "slower", a NAME=VALUE, or "usual" for no settings of theirs."""
    _set_for(context, change, _person_in(context, seat))


@command("own for", WORD, TEXT, kind=Kind.CHANGE, who=Who.HOST)
def set_for_name(context: Context, change: str, name: str) -> None:
    """A teacher may set things up before a pupil has played."""
    _set_for(context, change, context.table.household.meet(checked_name(name)))


@command("own hints only", PLAYER, kind=Kind.CHANGE, who=Who.HOST)
def hints_only_for(context: Context, seat: Seat) -> None:
    hints_only_for_name(context, _person_in(context, seat).name)


@command("own hints for", TEXT, kind=Kind.CHANGE, who=Who.HOST)
def hints_only_for_name(context: Context, name: str) -> None:
    set_for_name(context, "hints=always", name)
    context.change_usual(hints="off")
    context.say("table-no-other-hints")


@command("pronounce", PLAYER, TEXT, kind=Kind.CHANGE, who=Who.HOST)
def pronounce(context: Context, seat: Seat, sound: str) -> None:
    person = _person_in(context, seat)
    context.table.household.update(replace(person, said_as=checked_name(sound)))
    context.table.keep_people()
    context.say("lobby-names", names=person.name)


def _person_in(context: Context, seat: Seat) -> Person:
    person = None if seat.bot else context.table.household.with_id(seat.person)
    if not (person and person.name):
        raise Problem("table-own-needs-name")
    return person


def _set_for(context: Context, change: str, person: Person) -> None:
    if change == "usual":
        context.table.household.update(replace(person, settings={}))
        context.change_own(person.id)
        context.say("table-own-none", name=person.name)
        return
    name, _, word = change.partition("=")
    if name in settings.NUDGES:
        name, value = settings.nudged(context.settings_of(person.id), name)
    else:
        value = settings.value_of(name, word)
    context.change_own(person.id, **{name: value})
    context.say("table-own", name=person.name, settings=settings.state(name, value))


def _forget(context: Context, person: Person) -> None:
    dealing.forget(context.table, person)
    context.attend("")
    lobby.enter(context)
    context.say("table-forgotten", name=person.name)
    context.prompt()
