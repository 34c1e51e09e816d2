"""What one game gives the rest of the program."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Protocol

from msgspec import Struct, field

from voicegame.engine.note import Cue, Note
from voicegame.engine.record import Move, Setup, Step
from voicegame.engine.rules import Event, Rules
from voicegame.games.story import Asked, Seen, Story

Bot = Callable[[Any, Random], Move]
Row = list[tuple[bool, str]]  # runs of text in a picture; True means dark on light
Picture = Callable[[Any, int, Callable[[Note], str]], list[Row]]


class Reports(Protocol):
    """A module that answers questions, from one seat's `view` or from the public `board`."""

    def prompt(self, view: Any, is_routine: bool) -> list[Note]:
        """What the mover needs to know before moving."""

    def hand(self, view: Any) -> list[Note]: ...

    def score(self, board: Any) -> list[Note]: ...

    def board(self, board: Any, seat: int) -> list[Note]: ...

    def summary(self, board: Any, seat: int) -> list[Note]:
        """What must be known by a player who skips the bots' turns."""

    def standings(self, board: Any) -> list[int]:
        """A mark for each seat. The highest is in the lead."""

    def answer(self, board: Any, question: str, seat: int) -> Note:
        """The question is count, where or distance."""

    def have(self, view: Any, thing: str) -> Note: ...

    def counts(self, parts: dict[str, int]) -> dict[str, int]:
        """What the sentences that explain the rules may quote."""

    def phrase(self, token: str, move: Move) -> Note:
        """The words that make a move, or the start of one, for the player with that token."""

    def refusal(self, view: Any, move: Move) -> Note: ...


class Lesson(Struct, frozen=True):
    """A game with fixed luck."""

    setup: Setup
    opening: tuple[str, ...]
    # For each move: the end of its instruction's key, and the steps that fit. The first is taught.
    turns: tuple[tuple[str, tuple[Step, ...]], ...]


def turn(instruction: str, *steps: str) -> tuple[str, tuple[Step, ...]]:
    """Each step is a move, a colon and its outcomes."""
    halves = (step.split(":") for step in steps)
    return instruction, tuple(Step(tuple(a.split()), tuple(b.split())) for a, b in halves)


class Game(Struct, frozen=True):
    name: str
    tokens: tuple[str, ...]
    versions: Mapping[int, dict[str, int]]  # each one's component counts; 1 is the default
    limits: Mapping[str, range]  # the counts that the rules can be played with
    # The key of the reason why so many players could not finish a game with these counts.
    fault: Callable[[dict[str, int], int], str | None]
    rules: Rules
    narrate: Callable[[Sequence[Event], Any], list[Note]]
    reports: Reports
    bots: Mapping[str, Bot]
    advise: Callable[[Any], tuple[Move, Note]]  # a good move, and why
    picture: Picture
    lessons: Mapping[int, Lesson]  # by version
    sounds: tuple[Cue, ...]
    verbs: tuple[str, ...]  # the first words of the commands that are moves
    # From a view, a command, the player's own words and the start of a move, to the move meant.
    # One that is only a guess has the word "can" in front, and is asked about.
    meaning: Callable[[Any, Move, Sequence[str], Move], Move] = lambda view, move, words, start: (
        move
    )
    # More that can be asked, by topic. With the story on, these have "where" and "board" too.
    questions: Mapping[str, Callable[[Asked], list[Note]]] = field(default_factory=dict)
    is_all_luck: Callable[[dict[str, int]], bool] = lambda parts: False
    is_aimed: Callable[[Move], bool] = lambda move: False  # at the player whose token ends it
    roll: Move | None = None  # the move that is one throw of a die, which may be a real one
    counted: Callable[[Seen], list[Note]] = lambda move: []  # a note for each hop, or each thing
    endings: tuple[str, ...] = ()  # phrase files that are live while a move is unfinished
    yes_and_no: tuple[Move, Move] | None = None  # a choice that a yes or a no can settle
    small_picture: Picture | None = None  # four rows at most, for a small window
    # What the mover most needs, from their view, in ever shorter forms for a braille display.
    glance: Callable[[Any], list[Note]] = lambda view: []
    story: Story | None = None  # without one, the game is told in plain facts
    has_secrets: bool = False
    house_rules: Mapping[str, dict[str, int]] = field(default_factory=dict)  # the counts of each
    # For scripts to check, from the public view. Without scores, the standings are the scores.
    scores: Callable[[Any], list[int]] | None = None
    places: Callable[[Any, int], dict[str, bool]] = lambda board, seat: {}  # is the seat at each?
    version_word: str = ""  # names a version in commands, options and scripts, if it has several

    def version_of(self, parts: dict[str, int]) -> int:
        """The nearest version, since an old save may have other counts."""
        return max(self.versions, key=lambda v: len(self.versions[v].items() & parts.items()))
