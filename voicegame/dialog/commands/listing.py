"""Telling the lobby who is playing."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.commands import knowing, naming
from voicegame.dialog.commands.arguments import NUMBER, TEXT, WORD, between_games, in_the_lobby
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import yes_or_no
from voicegame.dialog.scenes import lobby
from voicegame.engine.record import FEWEST_SEATS, MOST_SEATS, Seat
from voicegame.games import GAMES
from voicegame.language.sentences import joined, say
from voicegame.language.words import words_of
from voicegame.problem import Problem
from voicegame.table import players
from voicegame.table.seating import bot_called, checked_name, is_named, seat_for

_SOMEONE = Seat("", "")


@command("people", NUMBER, kind=Kind.CHOICE, who=Who.HOST, needs=[between_games])
def people(context: Context, count: int) -> None:
    _leave_finished_game(context)
    plan = context.table.plan
    named = [seat for seat in plan.listed if is_named(seat) and not seat.bot]
    known = context.table.household.named
    if count == 1 and not plan.listed and known == [context.person] and context.settings.story:
        named = [Seat(known[0].name, "")]  # They have just been greeted, and nobody else is known.
    if count == len(plan.listed) == 1 and plan.bots is None:
        context.say("lobby-needs-a-bot")
    else:
        _list(context, [*named, *[_SOMEONE] * MOST_SEATS][:count])
        if count > 1 and not named:
            context.say("lobby-youngest")
    lobby.go_on(context, is_past_tutorial=True)


@command("bots", NUMBER, kind=Kind.CHOICE, who=Who.HOST, needs=[between_games])
@command("bots", NUMBER, WORD, kind=Kind.CHOICE, who=Who.HOST, needs=[between_games])
def bots(context: Context, count: int, level: str = "") -> None:
    names = dict.fromkeys(filter(None, map(bot_called, words_of(context.text))))
    seat_bots(context, count, tuple(names), level)


def seat_bots(context: Context, count: int, names: tuple[str, ...], level: str = "") -> None:
    _leave_finished_game(context)
    context.table.change_plan(bots=count, level=level, bot_names=names)
    lobby.go_on(context, is_past_tutorial=True)


@command("bots most", kind=Kind.CHOICE, who=Who.HOST, needs=[between_games])
def most_bots(context: Context) -> None:
    bots(context, MOST_SEATS - (len(context.table.plan.listed) or 1))


@command("same", kind=Kind.CHOICE, who=Who.HOST, needs=[between_games])
def same(context: Context) -> None:
    _leave_finished_game(context)
    if not context.lobby.last_table:
        raise Problem("lobby-no-same")
    _list(context, list(context.lobby.last_table))
    context.table.change_plan(bots=0)
    lobby.go_on(context, is_past_tutorial=True)


@command("table", TEXT, kind=Kind.CHOICE, who=Who.HOST, needs=[between_games])
def table(context: Context, entries: str, is_sure: bool = True) -> None:
    _leave_finished_game(context)
    if entries.count(",") >= MOST_SEATS:
        raise Problem("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)
    seats = tuple(_seat_for(context, entry) for entry in entries.split(","))
    for place, seat in enumerate(seats):
        if seat.name:
            checked_name(seat.name, seats[:place])
    if is_sure and not (context.source == "heard" and any(seat.name for seat in seats)):
        return _take(context, seats)
    again = partial(naming.ask, context, partial(_add, context), "lobby-names-again")
    prompt = say("lobby-check-names", players=lobby.in_words(seats))
    return context.ask(yes_or_no("name-check", prompt, partial(_take, context, seats), again))


@command("maybe", TEXT, kind=Kind.CHOICE, who=Who.HOST, needs=[in_the_lobby])
def maybe_table(context: Context, entries: str) -> None:
    table(context, entries, is_sure=False)


@command("name", TEXT, kind=Kind.CHOICE, who=Who.HOST, needs=[in_the_lobby])
@command("join", TEXT, kind=Kind.CHOICE, who=Who.HOST, needs=[in_the_lobby])
def add(context: Context, name: str) -> None:
    naming.take(context, partial(_add, context), name)


@command("name", who=Who.HOST, needs=[in_the_lobby], menu="players")
@command("join", who=Who.HOST, needs=[in_the_lobby])
@command("spell", who=Who.HOST, needs=[in_the_lobby])
def ask_name(context: Context) -> None:
    naming.ask(context, partial(_add, context))


def _leave_finished_game(context: Context) -> None:
    if context.match:
        lobby.enter(context)


def _seat_for(context: Context, entry: str) -> Seat:
    """A bot's name means that bot, unless a person here has it."""
    seat = seat_for(entry, context.settings.bots, GAMES.values())
    bot = bot_called(seat.name)
    if not bot or seat.token or context.table.household.called(bot):
        return seat
    levels = (last.bot for last in context.lobby.last_table if last.name == bot and last.bot)
    return Seat(bot, "", next(levels, context.settings.bots))


def _list(context: Context, seats: list[Seat], newest: int = 0) -> None:
    context.table.change_plan(listed=context.table.household.identify(seats))
    context.lobby = replace(context.lobby, newest=newest)


def _take(context: Context, seats: tuple[Seat, ...]) -> None:
    has_bots = any(seat.bot for seat in seats)
    _tell_of_namesakes(context, seats)
    if all(seat.bot for seat in seats):  # Whoever named them is playing too.
        seats = (_SOMEONE, *seats)[:MOST_SEATS]
    _list(context, list(seats))
    if has_bots:
        context.table.change_plan(bots=0)
    elif named := [seat.name for seat in seats if seat.name]:
        context.say("lobby-names", names=joined(named))
    lobby.go_on(context, is_past_tutorial=True)


def _tell_of_namesakes(context: Context, seats: tuple[Seat, ...]) -> None:
    """A child who has a bot's name must not lose their seat to it unawares."""
    if names := [seat.name for seat in seats if seat.bot and seat.name]:
        context.say("lobby-bots-named", names=joined(names), count=len(names))
        has_no_person = all(seat.bot for seat in seats)
        context.say("lobby-bot-or-you" if has_no_person else "lobby-bot-or-other", name=names[0])


def _add(context: Context, name: str) -> None:
    """Names the first person who has no name, or else seats one more."""
    table, seats = context.table, list(context.table.plan.listed)
    nameless = [n for n, seat in enumerate(seats) if not (seat.bot or is_named(seat))]
    place = nameless[0] if nameless and name else len(seats)
    if place == MOST_SEATS:
        raise Problem("table-full", most=MOST_SEATS)
    name = name and checked_name(name, seats)
    last = [seat for seat in context.lobby.last_table if not seat.bot]
    if name and place == 0 and len(last) == 1 and not is_named(last[0]):
        context.learn(partial(players.name_stranger, table, last[0].person, name))
    seats[place : place + 1] = [Seat(name, "")]
    _list(context, seats, newest=place)
    if name:
        context.say("lobby-names", names=name)
        if (person := table.plan.listed[place].person) != context.attending:
            context.attend(person)
            knowing.recall(context)
    if len(seats) == 1 and table.plan.bots is None:
        context.say("lobby-anyone-else")
    lobby.go_on(context, is_past_tutorial=True)
