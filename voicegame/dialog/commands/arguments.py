"""The kinds of argument that commands take, and the moments at which they are available."""

from collections.abc import Callable, Iterable

from voicegame.dialog.commands.declaration import Argument
from voicegame.dialog.situation import Situation
from voicegame.engine.record import Seat
from voicegame.games import GAMES
from voicegame.language.sentences import say
from voicegame.language.words import key_of
from voicegame.problem import Problem
from voicegame.table import guests

NOBODY_YET = Seat("", "")  # whoever turns out to be the first person


def one_of(words: Iterable[str], label: Callable[[str], str] = str) -> Argument:
    known = list(words)
    return Argument(known.__contains__, _as_it_is, lambda _: [(w, label(w)) for w in known])


def player(
    is_offered: Callable[[Situation, Seat], bool] = lambda situation, seat: True,
) -> Argument:
    """From the grammar: @1 for the first seat, @me, @bot, or a token such as @red."""

    def offered(situation: Situation) -> list[tuple[str, str]]:
        seats = enumerate(situation.players, 1)
        return [
            (f"@{n}", seat.name) for n, seat in seats if seat.name and is_offered(situation, seat)
        ]

    return Argument(lambda word: word.startswith("@"), _seat_for, offered)


def _as_it_is(situation: Situation, word: str) -> str:
    return word


def _seat_for(situation: Situation, who: str) -> Seat:
    seats, word = situation.players, who.removeprefix("@")
    if word == "me":
        return own_seat(situation)
    if word.isdecimal():
        found = [*seats, *(seat for seat in seats if seat.stands_for)][int(word) - 1 :]
    else:
        found = [seat for seat in seats if word == seat.token or (word == "bot" and seat.bot)]
    if not found:
        raise Problem("table-nobody")
    return found[0]


def own_seat(situation: Situation) -> Seat:
    seats, guest = situation.players, situation.guest
    if situation.match is None:
        people = [seat for seat in seats[situation.asker :] if not seat.bot]
        return people[0] if people and people[0].name else NOBODY_YET
    place = guests.place_of(situation.table, guest) if guest else None
    if place is None and not situation.seats:
        raise Problem("table-no-seat")
    return seats[situation.asker if place is None else place]


def places_named(situation: Situation, text: str) -> list[int]:
    """Of the players whose names are in a line, as in "Tom" or "Tom's"."""

    def words(text: str) -> set[str]:
        return {word.removesuffix("s") for word in key_of(text)}

    return [n for n, seat in enumerate(situation.players) if words(text) & words(seat.name)]


WORD = Argument(bool, _as_it_is)
TEXT = Argument(bool, _as_it_is, takes_rest=True)
NUMBER = Argument(str.isdecimal, lambda situation, word: int(word))
PLAYER = player()
PERSON = player(lambda situation, seat: not seat.bot)
BOT = player(lambda situation, seat: bool(seat.bot))
GAME = one_of(GAMES, lambda name: say(f"{name}-title"))


def a_match(situation: Situation) -> None:
    if not situation.match:
        raise Problem("talk-no-game")


def in_play(situation: Situation) -> None:
    if not situation.is_playing:
        raise Problem("play-over" if situation.match else "talk-no-game")


def no_lesson(situation: Situation) -> None:
    if situation.is_lesson:
        raise Problem("play-lesson-first")


def between_games(situation: Situation) -> None:
    no_lesson(situation)
    if situation.is_playing:
        raise Problem("talk-in-a-game")


def in_the_lobby(situation: Situation) -> None:
    between_games(situation)
    if situation.match:
        raise Problem("play-over")
