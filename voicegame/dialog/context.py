"""What a command's handler is given: how things stand, and the ways to reply."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, Protocol

from msgspec.structs import replace

from voicegame.dialog.history import History
from voicegame.dialog.ports import Route
from voicegame.dialog.questions import PRESSED_LIFETIME, Choice, Question, Questions
from voicegame.dialog.situation import Situation
from voicegame.engine.note import Note
from voicegame.engine.record import Luck, Move, Seat, Setup
from voicegame.language.line import Line, Message, text_of
from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.table import dealing

Source = Literal["typed", "heard", "pressed"]

CHEERS_A_MINUTE = 6


class Kind(Enum):
    QUERY = auto()  # changes nothing, and leaves a question open
    MOVE = auto()
    CHOICE = auto()  # a change, which in the lobby touches only the plan for the next game
    NUDGE = auto()  # a change of speed or volume, which can be heard before it is kept
    CHANGE = auto()
    FINAL = auto()  # a change that cannot be taken back


class Scene(Protocol):
    """What the game is waiting for. It is worked out afresh from the table, and keeps nothing."""

    def contexts(self) -> tuple[str, ...]:
        """The phrase files that are live here."""

    def question(self) -> Question | None: ...

    def prompt(self) -> None: ...

    def help(self) -> None: ...

    def choices(self) -> list[Choice]: ...

    def expected(self) -> list[str]:
        """The commands that would take things forward, beside the answers to a question."""

    def obvious_step(self) -> str | None:
        """The command that Enter alone stands for."""


@dataclass(kw_only=True)
class Context(Situation):
    """Apart from the queue and the history, its fields are replaced and never changed in place."""

    scene_of: Callable[["Context"], Scene]
    dispatch: Callable[["Context", str], None]
    questions: Questions = field(default_factory=Questions)
    history: History = field(default_factory=History)
    source: Source | None = None  # of the command in hand, if this device gave it
    text: str = ""  # and its own words
    in_use: Settings | None = None  # those that the device was last given
    owes_prompt: bool = False
    is_over: bool = False
    misses: int = 0
    undos: int = 0  # These two tell the listener what to unlearn.
    forgettings: int = 0
    trusted: tuple[str, str] | None = None  # a learnt mishearing that was just acted on
    stepped: tuple[tuple[Choice, ...], int] | None = None  # the choices, and the place in them
    prompted: frozenset[int] = frozenset()  # seats that have had a whole prompt in this match
    cheers_left: float = CHEERS_A_MINUTE
    late_enter: float = 0  # seconds in which Enter only says what comes next
    previewed: tuple[Message, ...] = ()  # of the reply in hand
    previewed_by: Route = Route.VOICE

    @property
    def scene(self) -> Scene:
        return self.scene_of(self)

    @property
    def question(self) -> Question | None:
        return self.questions.asked or self.scene.question()

    def run(self, command: str) -> None:
        self.dispatch(self, command)

    # Telling

    def audible(self, message: Message) -> Message:
        """Everything that is told passes here, so a secret reaches only its own seat."""
        if all(line.audience is None for line in message):
            return message
        earshot = (None, *self.earshot)
        return tuple(line for line in message if line.audience in earshot)

    def tell(self, message: Message, remember: bool = True, retold: Message = ()) -> None:
        if not (message := self.audible(message)):
            return
        if remember:
            self.history.add(message, retold)
        is_secret = any(line.audience is not None for line in message) and self.holder is not None
        route = Route.BOTH
        spoken = self._pronounced(message)
        # A move is not numbered until it has been made.
        if self.previewed and (same := _unnumbered(spoken)) in self.previewed:
            place = self.previewed.index(same)
            self.previewed, route = self.previewed[place + 1 :], ~self.previewed_by
        self.ports.output.tell(spoken, is_secret, route)
        if text := text_of(message):
            self.log("said", text=text)

    def _pronounced(self, message: Message) -> Message:
        household = self.table.household
        people = [household.with_id(seat.person) for seat in self.players if seat.person]
        for person in (person for person in [*people, self.person] if person and person.said_as):
            message = tuple(line.saying(person.name, person.said_as) for line in message)
        return message

    def tell_notes(self, notes: Iterable[Note]) -> None:
        """Of the match, to all who are listening."""
        self.tell(self.commentary.to().message(notes))

    def say(self, key: str, /, **facts: str | int) -> None:
        self.say_text(say(key, **facts))

    def say_text(self, text: str, remember: bool = True) -> None:
        self.tell((Line(text),), remember)

    def complain(self, problem: Problem) -> None:
        self.say_text(explain(problem))

    def hush(self) -> None:
        if not self.previewed:
            self.ports.output.hush()

    def log(self, kind: str, **fields: object) -> None:
        self.ports.output.log(kind, **fields)

    # Asking

    def ask(self, question: Question) -> None:
        if self.source == "pressed":
            question = replace(question, lifetime=PRESSED_LIFETIME)
        self.questions.open(question)
        self.put(question)

    def put(self, question: Question) -> None:
        self.owes_prompt = False
        self.questions.note_put(self.questions.asked)
        self.tell((Line(question.prompt, audience=question.audience),))
        # With one switch, the choices are about to be read one by one.
        is_read = question.is_listed and self.settings.switch == "off"
        for number, option in question.options.items() if is_read else ():
            self.tell((Line(f"{number}. {option.label}", audience=question.audience),))

    def prompt(self) -> None:
        """The reply will end by saying what the game is waiting for."""
        self.owes_prompt = True

    def help(self) -> None:
        return self.prompt() if self.questions.asked else self.scene.help()

    def close_unanswered(self, is_over: Callable[[Question], bool], why: str) -> None:
        """A player who has passed a question by needs no telling."""
        if self.questions.close(is_over) and self.source is None:
            self.questions.has_gone_unanswered = True
            self.say(why)

    def finish_reply(self) -> None:
        """Only the last question that was put can be answered, so any other is put again."""
        questions = self.questions
        if self.is_over:
            return
        if questions.has_waiting:
            questions.let_next_in(self.scene.question())
        if not (self.owes_prompt or questions.asked is not questions.last_put):
            return
        if questions.asked:
            self.put(questions.asked)
        else:
            self.owes_prompt = False
            questions.note_put(None)
            self.scene.prompt()

    # Private hands

    def claim_hand(self) -> None:
        """The mover is ready to hear their cards."""
        phones = self.headphones
        if self.hands != "private":
            self.headphones = replace(phones, is_agreed=True)
            return
        wearer = self.game.seats[self.game.mover].person
        self.headphones = replace(phones, wearer=wearer, is_open=True, has_warned=True)
        if not (phones.has_warned or self.ports.output.can_conceal()):
            self.say("play-hands-printed")

    def put_hand_away(self) -> None:
        if self.headphones.is_open:
            self.headphones = replace(self.headphones, is_open=False)
            self.questions.close(lambda question: question.audience is not None)
        if self.match and self.match.is_private:
            self.ports.output.conceal()

    # What a preview only pretends to do

    def permit(self, kind: Kind) -> None:
        """Is called before anything of that kind is done."""

    def learn(self, lesson: Callable[[], object]) -> None:
        lesson()

    def make_move(self, move: Move, luck: Luck = None) -> None:
        self.table.submit(self.device, move, luck)

    def deal(self, setup: Setup, are_new: bool = True) -> None:
        setup = replace(setup, is_private=self.settings.hands == "private")
        dealing.start(self.table, setup, are_new)

    # Settings

    def change(self, **changes: object) -> None:
        """What the person whose turn it is has a setting of their own for, changes for them."""
        theirs = self.person.settings if self.person else {}
        if own := {name: value for name, value in changes.items() if name in theirs}:
            self.change_own(self.attending, **own)
        if rest := {name: value for name, value in changes.items() if name not in theirs}:
            self.change_usual(**rest)

    def change_usual(self, **changes: object) -> None:
        before, self.usual = self.usual, self.usual.changed(**changes)
        try:
            self.ports.settings.keep(before, self.usual, changes)
        except Problem as problem:
            self.complain(problem)
        self.use_settings(changes)

    def change_own(self, person: str, /, **changes: object) -> None:
        checked, known = self.usual.changed(**changes), self.table.household.with_id(person)
        assert known
        own = known.settings | {name: getattr(checked, name) for name in changes}
        self.table.household.update(replace(known, settings=own))
        self.table.keep_people()
        self.use_settings()

    def attend(self, person: str) -> None:
        """That person's own settings hold from now on."""
        self.attending = person
        self.use_settings()

    def attend_switch_user(self, seats: Iterable[Seat]) -> None:
        """Between games, whoever cannot answer without a switch comes first."""
        people = (seat.person for seat in seats if not seat.bot)
        self.attend(
            next((p for p in people if self.settings_of(p).switch != "off"), self.attending)
        )

    def use_settings(self, named: Collection[str] = ()) -> None:
        """A person's settings may also have been changed from another device."""
        if named or self.settings != (self.in_use or self.usual):
            self.in_use = self.settings
            self.ports.settings.use(self.settings, named)


def _unnumbered(message: Message) -> Message:
    return tuple(replace(line, moment=None) for line in message)
