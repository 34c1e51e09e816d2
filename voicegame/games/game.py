"""What one game gives the rest of the program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from voicegame.engine.note import Note
from voicegame.engine.record import Move, Record
from voicegame.engine.rules import Event, Rules

Bot = Callable[[Any, Random], Move]
Row = list[tuple[bool, str]]  # runs of text in a picture; True means dark on light
Picture = Callable[[Any, int, Callable[[Note], str]], list[Row]]


class Reports(Protocol):
    """A module that answers a player's questions from one seat's view."""

    def prompt(self, view: Any, is_routine: bool) -> list[Note]:
        """What the mover needs to know before moving."""

    def hand(self, view: Any) -> list[Note]: ...

    def score(self, view: Any) -> list[Note]: ...

    def board(self, view: Any) -> list[Note]: ...

    def summary(self, view: Any) -> list[Note]:
        """What must be known by a player who skips the bots' turns."""

    def phrase(self, view: Any, move: Move) -> Note:
        """The words that make a move, or the start of one."""

    def refusal(self, view: Any, move: Move) -> Note: ...


@dataclass(frozen=True)
class Game:
    name: str
    tokens: tuple[str, ...]
    versions: Mapping[int, dict[str, int]]  # each one's component counts; 1 is the default
    limits: Mapping[str, range]  # the counts that the rules can be played with
    rules: Rules
    narrate: Callable[[Sequence[Event], Any], list[Note]]
    reports: Reports
    bots: Mapping[str, Bot]
    advise: Callable[[Any], tuple[Move, Note]]  # a good move, and why
    picture: Picture
    lesson: Record
    sounds: tuple[str, ...]
    verbs: tuple[str, ...]  # the first words of the commands that are moves
    # From a view, a command, the player's own words and the start of a move, to the move meant.
    meaning: Callable[[Any, Move, Sequence[str], Move], Move] = lambda view, move, words, start: (
        move
    )
    endings: tuple[str, ...] = ()  # phrase files that are live while a move is unfinished
    yes_and_no: tuple[Move, Move] | None = None  # a choice that a yes or a no can settle
    has_secrets: bool = False

    def version_of(self, parts: dict[str, int]) -> int:
        """The nearest version, since an old save may have other counts."""
        return max(self.versions, key=lambda v: len(self.versions[v].items() & parts.items()))
