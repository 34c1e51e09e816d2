"""Questions, their answers, and the one owner of the question that is open."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voicegame.engine.record import Move
from voicegame.language.sentences import say
from voicegame.language.words import words_of

Act = Callable[[], object]
LONGEST_LIST = 9
LIFETIME = 15  # seconds of quiet, for a question that lapses
LONG_LIFETIME = 300  # for any other that is asked during a game, which outlasts the reminders


@dataclass(frozen=True)
class Choice:
    """Something that can be done now: a button, or a step of two-key play."""

    label: str
    command: str
    is_extra: bool = False  # neither a move nor an answer


@dataclass(frozen=True)
class Option:
    label: str
    act: Act
    also: tuple[str, ...] = ()  # other commands that pick it


@dataclass(frozen=True)
class Question:
    prompt: str
    options: dict[str, Option]  # by the command that picks each
    name: str  # its identity, which scripts may check
    is_listed: bool = False
    # A stray "yes" long afterwards must not make a move or end a game.
    lapses: bool = False
    is_final: bool = False  # a yes cannot be taken back
    audience: int | None = None  # the one seat that may hear it
    unfinished: Move = ()
    # An offer is not put as a question, but "okay" takes it, as after a hint.
    is_offer: bool = False
    on_name: Callable[[str, bool], None] | None = None  # takes a name, and whether it is sure
    listens: tuple[str, ...] = ()  # more phrase files

    @property
    def contexts(self) -> tuple[str, ...]:
        """The phrase files that hold its answers."""
        has_numbers = any(answer.isdecimal() for answer in self.options)
        return self.listens + ("choice",) * has_numbers + ("question",) * ("yes" in self.options)

    @property
    def choices(self) -> list[Choice]:
        return [Choice(option.label, command) for command, option in self.options.items()]

    def picked_by(self, command: str) -> Option | None:
        verb, _, word = command.partition(" ")
        options = list(self.options.values())
        if verb == "option":  # as in "the short one"
            called = [option for option in options if word in words_of(option.label)]
            return options[-1] if word == "last" else called[0] if len(called) == 1 else None
        return self.options.get(command) or next((o for o in options if command in o.also), None)


def yes_or_no(prompt: str, yes: Act, no: Act, name: str, lapses: bool = False) -> Question:
    options = {"yes": Option(say("talk-yes"), yes), "no": Option(say("talk-no"), no)}
    return Question(prompt, options, name, lapses=lapses)


def confirm(name: str, prompt: str, yes: Act, no: Act) -> Question:
    """For what cannot be taken back."""
    return Question(
        prompt, yes_or_no(prompt, yes, no, name).options, name, lapses=True, is_final=True
    )


def numbered(prompt: str, options: Iterable[Option], name: str) -> Question:
    """Numbers stop at nine, so a longer list must be cut down first."""
    return Question(prompt, {str(n): o for n, o in enumerate(options, 1)}, name, is_listed=True)


def offer(act: Act) -> Question:
    options = {"okay": Option(say("talk-yes"), act, ("yes",))}
    return Question("", options, "offer", lapses=True, is_offer=True, listens=("offer",))


def way_back(act: Act) -> Option:
    return Option(say("talk-back"), act, ("cancel",))


class Questions:
    """What has been asked in front of the scene's own question.

    One that lapses may stand in front of one that does not, which comes back after it.
    """

    def __init__(self) -> None:
        self._open: tuple[Question, ...] = ()
        self._age = 0.0
        self.count = 0

    @property
    def front(self) -> Question | None:
        return self._open[-1] if self._open else None

    @property
    def asked(self) -> Question | None:
        return next((question for question in self._open[::-1] if not question.is_offer), None)

    def open(self, question: Question) -> None:
        behind = [other for other in self._open if question.lapses and not other.lapses]
        self._open, self._age = (*behind, question), 0.0
        self.count += 1

    def withdraw(self, question: Question) -> None:
        self._open = tuple(other for other in self._open if other is not question)

    def clear(self) -> None:
        self._open = ()

    def wait(self, seconds: float, is_playing: bool) -> Question | None:
        """The question that has lapsed in that time, if any."""
        self._age += seconds
        question = self.front
        if not question or not (question.lapses or is_playing):
            return None
        if self._age < (LIFETIME if question.lapses else LONG_LIFETIME):
            return None
        self.withdraw(question)
        return question
