"""What passes between a conversation and whatever listens for it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.language.grammar import Grammar


@dataclass(frozen=True)
class Expectation:
    """What the game knows of the next thing that it will hear."""

    grammar: "Grammar"
    # The legal moves and the answers to the open question. None where there is no game to ask.
    expected: frozenset[str] | None = None
    # Answers that cannot be taken back, such as a yes that removes a save.
    final: frozenset[str] = frozenset()
    # Changes with each question whose answer should need no tap or wake word, and is 0 for none.
    question: int = 0
    is_alone: bool = False  # one person plays here, so speech is less likely to be table talk
    wants_name: bool = False
    yes_is_a_move: bool = False  # and so is no, as where one means push and the other pass
    # Those answers, or the numbers in a list of moves or on a die, with their moves, if known
    makes: tuple[tuple[str, str], ...] = ()
    is_asking: bool = False  # a question is open
    offered: str | None = None  # the command that a yes would agree to, if that question is a guess
    any_sound: bool = False  # Any voice or clap is a press of a switch, and no words are heard.
    speaker: str = ""  # any id of the person who is expected to speak, whose voice is then learnt
    # How often a move has been undone, and the players' words forgotten, however that was asked for
    undos: int = 0
    forgettings: int = 0


@dataclass(frozen=True)
class Hearing:
    """The outcome is "missed" if someone seemed to talk to the game, and was not understood.

    A provisional hearing is followed by `Stands` or `TakenBack`, before any other hearing.
    """

    outcome: Literal["act", "ask", "missed", "ignore"]
    text: str
    command: str | None = None
    is_provisional: bool = False
    # Why it was ignored: too faint, not meant for the game, or the game's own voice.
    reason: Literal["quiet", "talk", "echo"] | None = None
    is_apart: bool = False  # It was ignored, but came from nearby and was no part of other talk.


@dataclass(frozen=True)
class Stands:
    """The player had finished."""


@dataclass(frozen=True)
class TakenBack:
    """The player went on. The whole of what they said will be heard afresh."""


@dataclass(frozen=True)
class Sounded:
    """A press of the switch, by a voice or a clap."""


class Hindrance(Problem):
    """Something keeps the game from hearing, but it goes on listening."""


Heard = Hearing | Stands | TakenBack | Sounded
