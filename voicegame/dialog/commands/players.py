"""Who is at the table: names, comings and goings, bots, tokens and who starts."""

from functools import partial

from voicegame.dialog.commands import listing, naming
from voicegame.dialog.commands.arguments import (
    BOT,
    PERSON,
    PLAYER,
    TEXT,
    a_match,
    no_lesson,
    one_of,
    own_seat,
)
from voicegame.dialog.commands.declaration import Argument, Who, command
from voicegame.dialog.commands.leaving import wish
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import suggestion
from voicegame.dialog.situation import Situation
from voicegame.engine.record import MOST_SEATS, Seat, sound_of
from voicegame.games import GAMES
from voicegame.language.default_names import bot_names
from voicegame.language.sentences import say
from voicegame.language.words import phrase_file, words_of
from voicegame.problem import Problem
from voicegame.table import dealing, guests, players, scores
from voicegame.table.people import Person
from voicegame.table.seating import LEVELS, bot_called, checked_name, is_named
from voicegame.table.wishes import Wish

_REAL_MATCH = (a_match, no_lesson)


def _tokens(situation: Situation) -> list[tuple[str, str]]:
    return [(t, t) for t in GAMES[situation.game_name].tokens] if situation.game_name else []


def _spare_bots(situation: Situation) -> list[tuple[str, str]]:
    seats = situation.players
    spare = [name for name in bot_names() if all(sound_of(name) not in s.names for s in seats)]
    return [(name.lower(), name) for name in spare if any(seat.bot for seat in seats)]


def _kept_seats(situation: Situation) -> list[tuple[str, str]]:
    return [(seat.stands_for, seat.stands_for) for seat in situation.players if seat.stands_for]


TOKEN = Argument(lambda w: any(w in g.tokens for g in GAMES.values()), lambda _, w: w, _tokens)
BOT_NAME = Argument(lambda w: bool(bot_called(w)), lambda _, w: bot_called(w), _spare_bots)
RETURNING = Argument(bool, lambda _, name: name, _kept_seats, takes_rest=True)
LEVEL = one_of(LEVELS)


@command("teams")
def teams(context: Context) -> None:
    context.say("table-teams")


@command("first", PLAYER, kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson], menu="order")
def first(context: Context, seat: Seat) -> None:
    said = say("table-first", name=seat.name or say("table-first-player"))
    wish(context, Wish("first", seat.player), said)


@command("token", TOKEN, kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson], menu="order")
@command("token", TOKEN, PLAYER, kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson])
def token(context: Context, wanted: str, seat: Seat | None = None) -> None:
    seat = seat or own_seat(context)
    game = next(game for game in GAMES.values() if wanted in game.tokens)
    if context.game_name not in (None, game.name):
        raise Problem("talk-other-game")
    if is_named(seat):
        said = say(f"{game.name}-seat", name=seat.name, token=wanted)
    else:
        said = say(f"{game.name}-seat-you", token=wanted).capitalize()
    is_listed = context.match or context.table.plan.listed
    player = seat.player if is_listed or is_named(seat) else ""
    wish(context, Wish("token", player, wanted), say("table-token", seat=said))


# Bots


@command("level", BOT, LEVEL, kind=Kind.CHANGE, who=Who.HOST, needs=[no_lesson], menu="bots")
def level(context: Context, seat: Seat, level: str) -> None:
    if not seat.bot:
        raise Problem("table-not-a-bot", name=seat.name)
    if not context.match:
        wish(context, Wish("level", seat.player, level), _level_of(seat, level))
    elif seat.bot == level:
        context.say_text(_level_of(seat, level))
    else:
        players.set_levels(context.table, [context.players.index(seat)], level)


@command("level", one_of(("easier", "harder")), kind=Kind.CHANGE, who=Who.HOST, needs=[no_lesson])
def shift_levels(context: Context, way: str) -> None:
    """Every bot, now and in new games."""
    levels = (seat.bot for seat in context.players if seat.bot in LEVELS)
    now = LEVELS.index(next(levels, context.settings.bots))
    level = LEVELS[min(now + 1, 2) if way == "harder" else max(now - 1, 0)]
    context.change(bots=level)
    others = [n for n, seat in enumerate(context.players) if seat.bot not in (None, level)]
    if not context.match:
        wish(context, Wish("level", word=level), say("table-levels", level=level))
    elif context.game.game.is_all_luck(context.game.setup.parts):
        _offer_head_start(context, way)
    elif others:
        players.set_levels(context.table, others, level)
    else:
        context.say("table-levels", level=level)


@command("levels", needs=[a_match], menu="bots")
def tell_levels(context: Context) -> None:
    each = [say("table-level-is", name=s.name, level=s.bot) for s in context.players if s.bot]
    context.say_text(" ".join(each) or say("table-no-bots"))


@command("opponent", BOT_NAME, kind=Kind.CHANGE, who=Who.HOST, needs=[no_lesson], menu="bots")
def opponent(context: Context, name: str) -> None:
    """That bot plays in place of the first."""
    seats, table = context.players, context.table
    bots = sorted((seat for seat in seats if seat.bot), key=lambda seat: bool(seat.stands_for))
    if not context.match:
        listing.seat_bots(context, 1, (name,))
    elif any(sound_of(name) in seat.names for seat in seats):
        raise Problem("table-is-here", name=name)
    elif not bots:
        _add_to_next_game(context, Seat(name, "", context.settings.bots))
    elif context.is_playing:
        players.change_bot(table, seats.index(bots[0]), name, bots[0].bot or "")
    else:
        dealing.wish(table, Wish("seat", bots[0].player, seat=Seat(name, "", bots[0].bot)))
        dealing.play_again(table)


# Names


@command("name", who=Who.HOST, needs=_REAL_MATCH, menu="players")
def ask_own_name(context: Context) -> None:
    naming.ask(context, partial(_rename, context, _speaker(context).player, False))


@command("introduce", who=Who.HOST, needs=_REAL_MATCH)
def ask_first_name(context: Context) -> None:
    naming.ask(context, partial(_rename, context, _speaker(context).player, True), "story-ask-name")


@command("name", TEXT, kind=Kind.CHANGE, who=Who.HOST, needs=_REAL_MATCH)
def own_name(context: Context, name: str) -> None:
    """ "Call me" gives a person another name. "My name is" may be someone else's first words.

    "I'm Batman" may be only make-believe, so it takes nobody's seat without a yes.
    """
    said, words = set(words_of(context.text)), phrase_file("words")
    is_same = not said.isdisjoint(words["renaming"])
    namesakes = [seat for seat in context.players if sound_of(name) in seat.names]
    if here := [seat for seat in namesakes if not seat.bot]:
        is_elsewhere = context.players.index(here[0]) not in context.seats
        if is_elsewhere or (is_same and here[0] != _speaker(context)):
            raise Problem("table-is-here", name=here[0].name)
        context.say("lobby-names", names=here[0].name)
        context.prompt()
        return
    speaker = _speaker(context)
    keep = partial(_rename, context, speaker.player, is_same)
    if is_same or not is_named(speaker):
        naming.take(context, keep, name)
    elif namesakes:
        # That bot's seat was most likely meant for them, or is being kept for them.
        before = namesakes[0].name if namesakes[0].stands_for else say("table-the-bot")
        _offer_take_over(context, name, before, partial(_join, context))
    elif not said.isdisjoint(words["naming"]):
        naming.take(context, keep, name)
    else:
        _offer_take_over(context, name, speaker.name, keep)


@command("rename", PERSON, who=Who.HOST, needs=_REAL_MATCH, menu="players")
def ask_new_name(context: Context, seat: Seat) -> None:
    naming.ask(context, partial(_rename, context, seat.player, True))


@command("rename", PLAYER, TEXT, kind=Kind.CHANGE, who=Who.HOST, needs=_REAL_MATCH)
def rename(context: Context, seat: Seat, name: str) -> None:
    naming.take(context, partial(_rename, context, seat.player, True), name)


# Comings and goings


@command(
    "leave",
    PERSON,
    kind=Kind.CHANGE,
    who=Who.HOST,
    needs=_REAL_MATCH,
    menu="players",
    works_in_pause=True,
)
def leave(context: Context, seat: Seat) -> None:
    match, level = context.game, context.settings.bots
    place = match.seats.index(seat)
    if seat.stands_for:
        context.say("table-stands-in", name=seat.name, before=seat.stands_for)
    elif seat.bot:
        wish(context, Wish("seat", seat.player), say("table-without", name=seat.name))
    elif match.setup.people == [place]:
        context.run("quit")
    elif context.is_playing:
        players.leave(context.table, place, level)
    else:
        bot = players.stand_in(match, place, level)
        said = say("table-stands-in", name=bot.name, before=seat.name)
        wish(context, Wish("seat", seat.player, seat=bot), said)


@command("skip", PLAYER, who=Who.HOST, needs=_REAL_MATCH)
def skip(context: Context, seat: Seat) -> None:
    if seat.bot:
        raise Problem("table-no-skipping")
    leaves = f"leave @{context.players.index(seat) + 1}"
    context.ask(suggestion("stand-in", say("table-skip", name=seat.name), leaves))


@command("join", who=Who.HOST, needs=_REAL_MATCH, menu="players")
def ask_newcomer(context: Context) -> None:
    naming.ask(context, partial(_join, context))


@command("join", RETURNING, kind=Kind.CHANGE, who=Who.HOST, needs=_REAL_MATCH, menu="players")
def join(context: Context, name: str) -> None:
    """A name that the table knows needs no checking."""
    if any(sound_of(name) in seat.names for seat in context.players):
        _join(context, name)
    else:
        naming.take(context, partial(_join, context), name)


def _offer_take_over(context: Context, name: str, before: str, keep: naming.Keep) -> None:
    name = checked_name(name)
    prompt = say("table-ask-take-over", name=name, before=before)
    context.ask(suggestion("take-over", prompt, partial(keep, name)))


def _offer_head_start(context: Context, way: str) -> None:
    """Where luck decides all, a bot's level would change nothing."""
    seats = context.players
    bots = [seat for seat in seats if seat.bot]
    helped = bots[0] if way == "harder" and bots else own_seat(context)
    is_you = seats.index(helped) == context.commentary.you
    context.say(f"{context.game.game.name}-all-luck")
    prompt = say("table-offer-head-start", name=say("talk-who-you") if is_you else helped.name)
    context.ask(suggestion("head-start", prompt, f"house head-start @{seats.index(helped) + 1}"))


def _level_of(seat: Seat, level: str) -> str:
    return say("table-level", name=seat.name, level=level)


def _speaker(context: Context) -> Seat:
    """Someone who gives a name is most likely one who has none."""
    own, seats = own_seat(context), context.players
    nameless = [seats[place] for place in context.seats if not is_named(seats[place])]
    return own if own in nameless or not nameless else nameless[0]


def _rename(context: Context, player: str, is_same_person: bool, name: str) -> None:
    table, match = context.table, context.game
    if (place := match.place_of(player)) is None:
        raise Problem("table-nobody")
    before = match.seats[place]
    if not name or name == before.name:
        context.prompt()
        return
    is_known = table.household.called(name)
    now = players.rename(table, place, name, is_same_person)
    if now and match.seats[place] == before:
        context.say("table-next-player", name=now.name, before=before.name)
        context.prompt()
    if now and not is_known and now.id != before.person and before.person in scores.tally(table):
        keep = partial(_keep_games, context, before, now)
        context.ask(suggestion("same-person", say("table-same-person", before=before.name), keep))


def _keep_games(context: Context, before: Seat, now: Person) -> None:
    players.merge(context.table, before.person, now.id)
    context.say("table-games-kept", name=now.name)


def _join(context: Context, name: str) -> None:
    table, seats = context.table, context.players
    own = [seat for seat in seats if sound_of(name) in seat.names]
    if own and not own[0].bot:
        raise Problem("table-is-here", name=own[0].name)
    if own and sound_of(name) == sound_of(own[0].stands_for):
        person = table.household.with_id(own[0].person)
    else:
        taken = {seat.person for seat in seats}
        person = table.household.meet(name) if name else table.household.stranger("", taken)
    assert person
    # Their own seat, or else one that nobody is coming back to.
    bots = own or sorted((seat for seat in seats if seat.bot), key=lambda seat: bool(seat.person))
    newcomer = Seat(person.name, "", person=person.id)
    if bots and context.is_playing:
        if not guests.seat_waiting(table, name, seats.index(bots[0])):
            players.sit(table, seats.index(bots[0]), person)
    elif bots:
        wish(context, Wish("seat", bots[0].player, seat=newcomer), _joins(newcomer))
    else:
        _add_to_next_game(context, newcomer)


def _add_to_next_game(context: Context, seat: Seat) -> None:
    if len(context.players) == MOST_SEATS:
        raise Problem("table-full", most=MOST_SEATS)
    wish(context, Wish("seat", seat=seat), _joins(seat))


def _joins(seat: Seat) -> str:
    return say("table-joins", name=seat.name or say("table-newcomer"))
