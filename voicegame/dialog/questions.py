"""A question and the answers that it takes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voicegame.engine.record import Move
from voicegame.language.sentences import say

Act = Callable[[], object]

LONGEST_LIST = 9


@dataclass(frozen=True)
class Option:
    label: str
    act: Act
    also: str = ""  # a command that picks it as well as its number does


@dataclass(frozen=True)
class Question:
    prompt: str
    options: dict[str, Option]  # by the command that picks each
    is_listed: bool = False
    # A stray "yes" long afterwards must not make a move or end a game.
    is_fleeting: bool = False
    unfinished: Move = ()

    @property
    def contexts(self) -> tuple[str, ...]:
        """The phrase files that hold its answers."""
        has_numbers = any(answer.isdecimal() for answer in self.options)
        return ("choice",) * has_numbers + ("question",) * ("yes" in self.options)

    def picked_by(self, command: str) -> Option | None:
        named = (option for option in self.options.values() if option.also == command)
        return self.options.get(command) or next(named, None)


def yes_or_no(prompt: str, yes: Act, no: Act, is_fleeting: bool = False) -> Question:
    options = {"yes": Option(say("talk-yes"), yes), "no": Option(say("talk-no"), no)}
    return Question(prompt, options, is_fleeting=is_fleeting)


def numbered(prompt: str, options: Iterable[Option]) -> Question:
    """Numbers stop at nine, so a longer list must be cut down first."""
    return Question(prompt, {str(n): option for n, option in enumerate(options, 1)}, is_listed=True)
