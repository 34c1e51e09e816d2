"""What a game gives to be told as a story. All but `secrets` and `prompt` see only public facts."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from voicegame.engine.note import Cue, Note, note
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.rules import EVERYONE, Event

NARRATOR = "narrator"
# The moves that must have passed since anyone's last remark.
ALWAYS, SOON, SELDOM = 0, 5, 9


class Seen(Struct, frozen=True):
    """A move as everyone saw it, with the public board on either side."""

    seat: int
    events: Sequence[Event]
    before: Any
    after: Any

    def find(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]


class Asked(Struct, frozen=True):
    """A question about what is public."""

    seen: Sequence[Seen]  # every move so far
    board: Any
    seat: int  # who asks
    about: int  # the seat that it names, or else the asker's
    number: int = 0  # that it names


class Past(Struct, frozen=True):
    """One person's finished games of one kind."""

    seat: int
    games: int
    prizes: int  # the games that they won, or that a bot won, since a bot keeps nothing
    has_new_prize: bool
    start: int  # differs from one person to another


class Remark(NamedTuple):
    """Colour that carries no fact, and so may go unsaid.

    Its key is GAME-story-SPEAKER-MOOD, or story-SPEAKER-MOOD if it suits any game.
    """

    speaker: int | str  # a seat, which speaks only if a bot has it, or a character
    mood: str
    gap: int = SOON


class Story(Struct, frozen=True):
    """A sequence of moves ends with the one to be told. A sequence of seats is the people."""

    tale: tuple[Note, ...]  # for whoever asks for it
    opening: Callable[[Any], list[Note]]
    narrate: Callable[[Sequence[Seen], Sequence[int]], list[Note]]
    remarks: Callable[[Sequence[Seen]], Iterable[Remark]]  # the most fitting first
    # What hangs on the next move, given who makes it and whether that is a person.
    stakes: Callable[[Sequence[Seen], int, bool], list[Note]]
    prompt: Callable[[Any], list[Note]]  # from the view of a player who knows the game by now
    stickers: tuple[str, ...]
    # What a seat did in a finished game: its stickers, and its figures for the records.
    earned: Callable[[Sequence[Seen], int], Iterable[str]]
    figures: Callable[[Sequence[Seen], int], dict[str, int]]
    records: dict[str, Callable[[Iterable[int]], int]]  # how the best figure is found
    sounds: tuple[Cue, ...]
    # What goes on from game to game: after each, for the people in it, and all that one has so far.
    sequel: Callable[[Sequence[Past]], list[Note]] = lambda pasts: []
    kept: Callable[[Past], list[Note]] = lambda past: []
    bots_greet: bool = False  # A short game has no words to spare for it.
    secrets: Callable[[Sequence[Event]], list[Note]] = lambda events: []
    # One sentence for bots' moves in a row that changed nothing, or None if any of them did.
    together: Callable[[Sequence[Seen]], Note | None] = lambda row: None


def quote(character: str, words: Note) -> Note:
    return Note("story-quote", None, (("words", words),), (), character)


def counting(up_to: int, sound: str) -> list[Note]:
    return [
        note("play-count", None, Cue(sound), number=n + 1, left=up_to - n - 1) for n in range(up_to)
    ]


def seen_at(playthrough: Playthrough, number: int) -> Seen:
    """Moves are numbered from 1."""
    before, moment = playthrough.moments[number - 1 : number + 1]
    boards = playthrough.rules.public(before.state), playthrough.rules.public(moment.state)
    return Seen(before.state.mover, moment.events_for(EVERYONE), *boards)


def count(seen: Sequence[Seen], kind: str, seat: int, **facts: object) -> int:
    """How often something has happened to a seat."""
    events = (event for move in seen for event in move.find(kind))
    return sum(event.seat == seat and facts.items() <= event.facts.items() for event in events)
