"""Commands about who is at the table: names, comings and goings, levels, tokens and who starts."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.family import names, wishes
from voicegame.dialog.family.seating import LEVELS, checked_name, free_bot_name, is_named
from voicegame.dialog.questions import yes_or_no
from voicegame.engine.record import MOST_SEATS, Seat, sound_of
from voicegame.games import GAMES
from voicegame.language.sentences import say
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def place_of(talk: "Conversation", who: str) -> int:
    """`who` is from the grammar: @1 for the first seat, @me, @bot or a token such as @red."""
    seats, word = talk.scene.players, who.removeprefix("@")
    away = [place for place, seat in enumerate(seats) if seat.stands_for]
    if word.isdecimal():
        found = [*range(len(seats)), *away][int(word) - 1 :]
    elif word == "me":
        found = [talk.scene.asker or 0]
    else:
        found = [
            n for n, seat in enumerate(seats) if word == seat.token or (word == "bot" and seat.bot)
        ]
    if not found:
        raise Problem("table-nobody")
    return found[0]


def name_of(talk: "Conversation", who: str) -> str:
    seats = talk.scene.players
    return seats[place_of(talk, who)].name if seats or who != "@me" else ""


def obey(talk: "Conversation", command: str) -> bool:
    match command.split(" ", 2):
        case ["teams"]:
            talk.say("table-teams")
        case ["first", who]:
            name = name_of(talk, who)
            talk.scene.wish(
                partial(wishes.first, name),
                say("table-first", name=name or say("table-first-player")),
            )
        case ["token", token, *who]:
            _token(talk, token, name_of(talk, who[0] if who else "@me"))
        case ["level", "easier" | "harder" as way]:
            levels = (seat.bot for seat in talk.scene.players if seat.bot in LEVELS)
            now = LEVELS.index(next(levels, talk.settings.bots))
            _set_levels(talk, LEVELS[min(now + 1, 2) if way == "harder" else max(now - 1, 0)])
        case _ if not talk.match:
            return False
        case ["level", who, level]:
            _level(talk, place_of(talk, who), level)
        case ["name", *name]:
            people = [
                n for n in talk.match.seats_of(talk.device_id) if not is_named(talk.match.seats[n])
            ]
            own = talk.scene.asker or 0
            place = own if own in people or not people else people[0]
            names.take(talk, partial(_rename, talk, place), " ".join(name))
        case ["rename", who, name]:
            names.take(talk, partial(_rename, talk, place_of(talk, who)), name)
        case ["leave", who]:
            _leave(talk, place_of(talk, who))
        case ["skip", who]:
            place = place_of(talk, who)
            prompt = say("table-skip", name=talk.match.seats[place].name)
            talk.ask(yes_or_no(prompt, partial(_leave, talk, place), talk.prompt, "stand-in", True))
        case ["join"]:
            names.ask(talk, partial(_join, talk))
        case ["join", *name]:
            _welcome(talk, " ".join(name))
        case _:
            return False
    return True


def obey_guest(talk: "Conversation", command: str) -> bool:
    """A guest may only ask for a seat, and give up their own."""
    verb, _, rest = command.partition(" ")
    own = talk.match.seats_of(talk.device_id) if talk.match else []
    if verb in ("join", "name") and not own:
        talk.device.share(("seat", rest))
    elif verb == "leave" and own and place_of(talk, rest) in own:
        _leave(talk, place_of(talk, rest))
    else:
        return False
    return True


def _token(talk: "Conversation", token: str, name: str) -> None:
    game = next(game for game in GAMES.values() if token in game.tokens)
    if talk.scene.game_name not in (None, game.name):
        raise Problem("talk-other-game")
    has_name = any(seat.name == name and is_named(seat) for seat in talk.scene.players)
    said = (
        say(f"{game.name}-seat", name=name, token=token)
        if has_name
        else say(f"{game.name}-seat-you", token=token).capitalize()
    )
    talk.scene.wish(partial(wishes.token, name, token), say("table-token", seat=said))


def _put(talk: "Conversation", place: int, player: Seat) -> None:
    assert talk.match
    talk.match.reseat({place: player})
    if not talk.scene.is_playing:
        talk.prompt()


def _level(talk: "Conversation", place: int, level: str) -> None:
    seat = talk.scene.players[place]
    if not seat.bot:
        raise Problem("table-not-a-bot", name=seat.name)
    if seat.bot == level:
        return talk.say("table-level", name=seat.name, level=level)
    return _put(talk, place, replace(seat, bot=level))


def _set_levels(talk: "Conversation", level: str) -> None:
    """Every bot, now and in new games."""
    talk.change(bots=level)
    seats = enumerate(talk.match.seats if talk.match else ())
    others = {
        place: replace(seat, bot=level) for place, seat in seats if seat.bot not in (None, level)
    }
    if talk.match and others:
        talk.match.reseat(others)
    else:
        talk.say("table-levels", level=level)
    if not talk.scene.is_playing:
        talk.prompt()


def _rename(talk: "Conversation", place: int, name: str) -> None:
    seats = talk.scene.players
    if not name or name == seats[place].name:
        return talk.prompt()
    others = [seat for number, seat in enumerate(seats) if number != place]
    return _put(talk, place, replace(seats[place], name=checked_name(name, others)))


def _leave(talk: "Conversation", place: int) -> None:
    assert talk.match
    seat, match = talk.match.seats[place], talk.match
    bot = Seat(free_bot_name(match.seats), "", talk.settings.bots, stands_for=seat.name)
    if seat.stands_for:
        talk.say("table-stands-in", name=seat.name, before=seat.stands_for)
    elif seat.bot:
        talk.scene.wish(partial(wishes.without, seat.name), say("table-without", name=seat.name))
    elif match.table.setup.people == [place]:
        talk.run("quit")
    elif talk.scene.is_playing:
        match.hand_to_bot(place, bot.name, talk.settings.bots)
    else:
        said = say("table-stands-in", name=bot.name, before=seat.name)
        talk.scene.wish(partial(wishes.instead, seat.name, bot), said)


def _welcome(talk: "Conversation", name: str) -> None:
    """A name that the table knows needs no checking."""
    known = {sound_of(n): n for seat in talk.scene.players for n in (seat.name, seat.stands_for)}
    if sound_of(name) in known:
        _join(talk, known[sound_of(name)])
    else:
        names.take(talk, partial(_join, talk), name)


def _join(talk: "Conversation", name: str) -> None:
    assert talk.match
    match, seats = talk.match, talk.match.seats
    if name in [seat.name for seat in seats]:
        talk.say("table-is-here", name=name)
        return talk.prompt()
    bots = [place for place, seat in enumerate(seats) if seat.bot]
    # Their own seat, or else one that nobody is coming back to.
    bots.sort(key=lambda place: (seats[place].stands_for != name, bool(seats[place].stands_for)))
    said = say("table-joins", name=name or say("table-newcomer"))
    if bots and talk.scene.is_playing:
        unnamed = say(f"{match.game.name}-unnamed", token=seats[bots[0]].token)
        return match.seat_person(bots[0], checked_name(name or unnamed, seats))
    if bots:
        return talk.scene.wish(partial(wishes.instead, seats[bots[0]].name, Seat(name, "")), said)
    if len(seats) == MOST_SEATS:
        raise Problem("table-full", most=MOST_SEATS)
    return talk.scene.wish(partial(wishes.with_person, name), said)
