"""Questions, their answers, and a device's one queue of them."""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from voicegame.engine.record import Move
from voicegame.language.sentences import say
from voicegame.language.words import words_of
from voicegame.table.events import Request

Act = Callable[[], object]
Scope = Literal["turn", "scene", "table"]
LONGEST_LIST = 9
SEAT_QUESTION = "seat"  # put to a guest, and closed by any way of getting one
# Seconds of quiet.
LIFETIME = 15  # for a question that lapses
PRESSED_LIFETIME = 90  # for one that a button led to, since a finger has to find its answer
VISITORS_LIFETIME = 90
LONG_LIFETIME = 300  # for any other that is asked during a game, which outlasts the reminders
GAP = 3  # between a question that has lapsed and the next, in which a late yes does nothing


class Choice(Struct, frozen=True):
    """Something that can be done now: a button, or a step of two-key play."""

    label: str
    command: str
    is_extra: bool = False  # neither a move nor an answer


class Option(Struct, frozen=True):
    label: str
    act: str | Act  # A command can be previewed, and a function cannot.
    also: tuple[str, ...] = ()  # other commands that pick it
    learn: Act | None = None  # is done as well, once the answer stands


class Question(Struct, frozen=True, eq=False):
    name: str  # its identity, which scripts may check
    prompt: str
    options: dict[str, Option]  # by the command that picks each
    scope: Scope = "scene"
    is_listed: bool = False
    lapses: bool = False  # A stray "yes" long afterwards must not make a move or end a game.
    lifetime: int = LIFETIME  # if it lapses
    is_final: bool = False  # a yes cannot be taken back
    is_fleeting: bool = False  # any other command closes it
    audience: int | None = None  # the one seat that may hear it
    unfinished: Move = ()
    on_name: Callable[[str, bool], None] | None = None  # takes a name, and whether it is sure
    listens: tuple[str, ...] = ()  # more phrase files
    request: Request | None = None  # for one that comes from outside

    @property
    def is_offer(self) -> bool:
        """An offer is not put as a question, but "okay" takes it, as after a hint."""
        return "okay" in self.options

    @property
    def takes_yes(self) -> bool:
        return "yes" in self.options

    @property
    def guess(self) -> str | None:
        """The command that "did you say" or "did you mean" asks about."""
        act = self.options["yes"].act if self.is_fleeting and self.takes_yes else None
        return act if isinstance(act, str) else None

    @property
    def is_about_a_move(self) -> bool:
        """As "Shall I do it?" is. The player's next word about their move replaces it."""
        return self.takes_yes and self.lapses and self.scope == "turn" and not self.request

    @property
    def contexts(self) -> tuple[str, ...]:
        """The phrase files that hold its answers."""
        numbers = ["choice"] if any(map(str.isdecimal, self.options)) else []
        return (*self.listens, *numbers, *(["question"] if self.takes_yes else []))

    @property
    def answers(self) -> list[str]:
        return [answer for key, option in self.options.items() for answer in (key, *option.also)]

    @property
    def choices(self) -> list[Choice]:
        return [Choice(option.label, command) for command, option in self.options.items()]

    def labelled(self, text: str) -> str | None:
        """The command of the option whose own words these are."""
        options = self.options.items()
        return next((key for key, o in options if words_of(o.label) == words_of(text)), None)

    def picked_by(self, command: str) -> Option | None:
        verb, _, word = command.partition(" ")
        options = list(self.options.values())
        if verb == "option":  # as in "the short one"
            called = [option for option in options if word in words_of(option.label)]
            return options[-1] if word == "last" else called[0] if len(called) == 1 else None
        return self.options.get(command) or next((o for o in options if command in o.also), None)


def nothing() -> None:
    """For an answer that only closes its question."""


def yes_or_no(name: str, prompt: str, yes: str | Act, no: str | Act = nothing) -> Question:
    options = {"yes": Option(say("talk-yes"), yes), "no": Option(say("talk-no"), no)}
    return Question(name, prompt, options)


def suggestion(name: str, prompt: str, yes: str | Act, no: str | Act = nothing) -> Question:
    return replace(yes_or_no(name, prompt, yes, no), lapses=True)


def confirmation(name: str, prompt: str, yes: Act, no: Act = nothing) -> Question:
    """For what cannot be taken back."""
    return replace(suggestion(name, prompt, yes, no), is_final=True)


def numbered(name: str, prompt: str, options: Iterable[Option]) -> Question:
    """Numbers stop at nine, so a longer list must be cut down first."""
    return Question(name, prompt, {str(n): o for n, o in enumerate(options, 1)}, is_listed=True)


def offer(command: str) -> Question:
    options = {"okay": Option(say("talk-yes"), command, ("yes",))}
    return Question("offer", "", options, "turn", lapses=True, is_fleeting=True, listens=("offer",))


def way_back() -> Option:
    return Option(say("talk-back"), nothing, ("cancel",))


class Questions:
    """What has been asked in front of the scene's own question, and what waits to be asked."""

    def __init__(self) -> None:
        self._open: tuple[Question, ...] = ()  # The last is in front.
        self._waiting: tuple[Question, ...] = ()
        self._age = 0.0
        self.last_put: Question | None = None  # None when that was the scene's own
        self.has_gone_unanswered = False  # so the next yes may be meant for a closed question
        self.is_newly_put = False  # whether the reply in hand has a question or a prompt
        self.count = 0  # changes whenever another question is put

    @property
    def front(self) -> Question | None:
        return self._open[-1] if self._open else None

    @property
    def asked(self) -> Question | None:
        return next((question for question in self._open[::-1] if not question.is_offer), None)

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def open(self, question: Question) -> None:
        """A doubt stands in front of any question. One that lapses spares those that do not."""
        self._open = (*(old for old in self._open if _stays_behind(old, question)), question)
        self._age = 0.0

    def queue(self, question: Question) -> None:
        self._waiting += (question,)

    def let_next_in(self, scene_question: Question | None) -> None:
        """One from outside waits for the one in front, unless that has long been ignored."""
        asked = self.asked
        if asked and (asked.request or asked.lapses):
            return
        is_busy = asked or (scene_question and scene_question.takes_yes)
        if self._age >= (LIFETIME if is_busy else GAP if self.has_gone_unanswered else 0):
            self.close(lambda question: question.is_offer)
            self._open, self._waiting = (*self._open, self._waiting[0]), self._waiting[1:]

    def note_put(self, question: Question | None) -> None:
        self.count += question is not self.last_put
        self.is_newly_put = True
        self.last_put, self._age = question, 0.0
        if question:
            self.has_gone_unanswered = False

    def close(self, is_over: Callable[[Question], bool]) -> list[Question]:
        """Gives those that had been asked aloud."""
        closed = [question for question in self._open if is_over(question)]
        self._open = tuple(question for question in self._open if question not in closed)
        self._waiting = tuple(question for question in self._waiting if not is_over(question))
        return [question for question in closed if not question.is_offer]

    def withdraw(self, question: Question) -> None:
        self.close(lambda other: other is question)

    def close_own(self) -> None:
        """All but those from outside, as the player has passed them by."""
        self.close(lambda question: not question.request)

    def wait(self, seconds: float, is_playing: bool) -> Question | None:
        """The question whose time is up, if any."""
        self._age += seconds
        question = self.front
        if question is None:
            return None
        if question.request:
            lifetime = LIFETIME if question.request.kind == "undo" else VISITORS_LIFETIME
        elif question.lapses or is_playing:
            lifetime = question.lifetime if question.lapses else LONG_LIFETIME
        else:
            return None
        return question if self._age >= lifetime else None


def _stays_behind(old: Question, new: Question) -> bool:
    if old.is_fleeting:
        return False
    return bool(old.request) or new.is_fleeting or (new.lapses and not old.lapses)
