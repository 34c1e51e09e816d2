"""A game written down: the save, the undo stack and the tutorial's script."""

import unicodedata

from msgspec import Struct

Move = tuple[str, ...]
Luck = tuple[str, ...] | None  # the outcomes of one move, or None to leave them to chance
Wanted = tuple[tuple[str, str], ...]  # outcomes that are to come up, each after its source

FEWEST_SEATS, MOST_SEATS = 2, 4
LONGEST_NAME = 40
# Dictation and bad encodings leave these where a letter might have been.
PLACEHOLDERS = dict.fromkeys((0xFFFC, 0xFFFD))


def clean_name(name: str) -> str:
    """Drops what a terminal or a voice could take for an order. Some scripts need the joiners."""
    unsafe = ("Cc", "Cf", "Cs", "Co")
    kept = (
        letter
        for letter in " ".join(name.translate(PLACEHOLDERS).split())
        if unicodedata.category(letter) not in unsafe or letter in "\u200c\u200d"
    )
    return " ".join("".join(kept).split())


def sound_of(name: str) -> str:
    """The same for two spellings of one name."""
    return unicodedata.normalize("NFKC", name).casefold()


class Seat(Struct, frozen=True):
    name: str
    token: str  # a fruit or a colour
    bot: str | None = None  # its level
    since: int = 0  # the moves that had been made when this player took the seat
    stands_for: str = ""  # the name of the person who left it to this bot
    wins: int = 0  # in the earlier games of a series
    person: str = ""  # the id of whoever sits here, or will come back to it

    @property
    def player(self) -> str:
        """Who this is, whichever seat or game they move to. A bot is known by its name."""
        return self.person or self.name

    @property
    def names(self) -> set[str]:
        return {sound_of(name) for name in (self.name, self.stands_for) if name}


class Tellings(Struct, frozen=True):
    """How far earlier games have got through the ways of telling each thing."""

    seed: int  # of their order
    counts: dict[str, int]


class Setup(Struct, frozen=True):
    game: str
    seats: tuple[Seat, ...]
    seed: int
    parts: dict[str, int]  # kept with each game, so that new counts never change an old save
    is_private: bool | None = None  # whether hands are secret; None until the match has begun
    round: int = 0  # which game of a series this is, or 0
    best_of: int = 3  # the most games that the series can have
    order: str = ""  # who starts the game after: the "loser", or each in "turns"
    told: Tellings | None = None

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]


class Step(Struct, frozen=True):
    move: Move
    outcomes: tuple[str, ...] = ()


class Record(Struct, frozen=True):
    setup: Setup
    opening: tuple[str, ...]  # the outcomes of the deal
    steps: tuple[Step, ...] = ()
    wanted: Wanted = ()  # those that have not come up yet
    awarded: tuple[int, ...] = ()  # the winners of a game that was stopped before its end
