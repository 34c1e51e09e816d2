"""Something to tell the players, before it is put into any language."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

Joint = Literal["and", "or", "comma", "space"]


class Cue(NamedTuple):
    sound: str
    pan: float = 0.0  # -1 is left and 1 is right
    times: int = 1


class Note(Struct, frozen=True):
    key: str  # of a message in the locale files
    seat: int | None  # whom it is about, which chooses between "you" and a name
    facts: tuple[tuple[str, "Fact"], ...]  # by name; pairs, so that a note can be hashed
    cues: tuple[Cue, ...]
    character: str = ""  # who speaks it, if not the narrator


class Listing(Struct, frozen=True):
    notes: tuple[Note, ...]
    joint: Joint
    is_of_players: bool = False


Fact = str | int | Note | Listing


def note(key: str, seat: int | None = None, /, *cues: Cue, **facts: Fact) -> Note:
    return Note(key, seat, tuple(facts.items()), cues)


def listing(notes: Iterable[Note], joint: Joint = "and") -> Listing:
    return Listing(tuple(notes), joint)


def who(seats: Iterable[int]) -> Listing:
    return Listing(tuple(note("talk-who", seat) for seat in seats), "and", is_of_players=True)
