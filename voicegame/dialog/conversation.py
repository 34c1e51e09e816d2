"""One device's side of the game: its seats, its scene, its open question, history and settings."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from voicegame.dialog.commands import Commands
from voicegame.dialog.device import Device
from voicegame.dialog.history import History
from voicegame.dialog.inputs import Inputs
from voicegame.dialog.live_phrases import expectation, live_grammar
from voicegame.dialog.provisional import Seeds
from voicegame.dialog.questions import Choice, Option, Question, Questions
from voicegame.dialog.scenes import first_run
from voicegame.dialog.scenes.lobby import Lobby
from voicegame.dialog.scenes.play import Play, start
from voicegame.dialog.scenes.scene import Scene
from voicegame.engine.record import Setup
from voicegame.language.hearing import Expectation, Heard
from voicegame.language.line import Line, Message, text_of
from voicegame.language.sentences import explain, say
from voicegame.match.match import HOST, Match
from voicegame.match.store import Store
from voicegame.problem import Problem
from voicegame.settings import Settings


class Conversation:
    """One with a `device_id` is a guest at another's table."""

    def __init__(
        self,
        device: Device,
        store: Store,
        settings: Settings,
        next_seed: Callable[[], int],
        device_id: str = HOST,
    ) -> None:
        self.device, self.device_id = device, device_id
        self.store = store
        self.settings = settings
        self.next_seed = Seeds(next_seed)
        self.history = History()
        self.questions = Questions()
        self.scene = Scene(self)
        self.inputs = Inputs(self)
        self.commands = Commands(self)
        self.is_over = False

    # Ways to begin

    def open_lobby(self, may_ask: bool = True) -> None:
        """`may_ask` is false where there is no one to answer questions about the set-up."""
        with self.reply():
            self.say("talk-welcome")
            self.enter(Lobby(self, offers_resume=True))
            if may_ask:
                first_run.begin(self)
            else:
                self.prompt()

    def play(self, setup: Setup) -> None:
        with self.reply():
            start(self, setup)

    def resume(self) -> None:
        self.enter(Lobby(self))
        with self.reply():
            self.run("resume")

    def join(self, match: Match) -> None:
        self.go(Play(self, match, is_resumed=match.table.made > 0))

    def leave(self) -> None:
        self.enter(Scene(self))

    def enter(self, scene: Scene) -> None:
        self.scene.leave()
        self.questions.clear()
        self.history.forget_secrets()
        self.scene = scene
        self.device.follow(scene.match)
        scene.arrive()

    def go(self, scene: Scene) -> None:
        self.enter(scene)
        scene.begin()

    # How things stand

    @property
    def is_host(self) -> bool:
        return self.device_id == HOST

    @property
    def match(self) -> Match | None:
        return self.scene.match

    @property
    def question(self) -> Question | None:
        return self.questions.asked or self.scene.question()

    @property
    def is_private(self) -> bool:
        return self.scene.holder is not None

    @property
    def shown_seat(self) -> int | None:
        """The seat whose hand may be on this device's screen."""
        return self.scene.asker if self.scene.asker in self.scene.earshot else None

    @property
    def may_have_reader(self) -> bool:
        return bool(self.question and self.question.name == "reader" and not self.settings.set_up)

    @property
    def board(self) -> tuple[str, Any] | None:
        return (self.match.game.name, self.match.table.public) if self.match else None

    @property
    def expectation(self) -> Expectation:
        return expectation(self)

    def choices(self) -> list[Choice]:
        asked = self.questions.asked
        if self.inputs.is_paused:
            return [Choice(say("talk-carry-on"), "back")]
        if asked is None:
            return self.scene.choices()
        has_way_out = asked.picked_by("no") or asked.picked_by("cancel")
        return asked.choices + ([] if has_way_out else [Choice(say("talk-back"), "cancel")])

    def completions(self, start: str) -> list[str]:
        moves = [choice.label.lower() for choice in self.scene.choices()]
        words = dict.fromkeys([*moves, *self.scene.completions()])
        return [word for word in words if word.startswith(start) and live_grammar(self).parse(word)]

    # What comes in

    def typed(self, text: str) -> None:
        self.inputs.typed(text)

    def heard(self, heard: Heard) -> None:
        self.inputs.heard(heard)

    def wait(self, seconds: float, reminds: bool = True) -> None:
        self.inputs.wait(seconds, reminds)

    def run(self, command: str, text: str = "") -> None:
        """Obeys a command as if the player had given it."""
        self.commands.obey(command, text)

    def halt(self) -> None:
        if self.match:
            self.match.is_halted = True

    def stop(self) -> bool:
        self.inputs.settle()
        is_saved = self.scene.can_resume()
        self.scene.put_secrets_away()
        return is_saved

    @contextmanager
    def reply(self) -> Iterator[None]:
        self.history.end_reply()
        try:
            yield
        except Problem as problem:
            self.complain(problem)
            is_aside = problem.key.startswith(("settings-", "help-"))
            if not (self.scene.is_playing or self.questions.asked or is_aside):
                self.prompt()

    # What goes out

    def audible(self, message: Message) -> Message:
        """Everything that is told passes here, so a secret reaches only its own seat."""
        return tuple(line for line in message if line.audience in (None, *self.scene.earshot))

    def tell(self, message: Message, remember: bool = True) -> None:
        message = self.audible(message)
        if not message:
            return
        if remember:
            self.history.add(message)
        has_secret = any(line.audience is not None for line in message)
        self.device.tell(message, has_secret and self.is_private)
        if text := text_of(message):
            self.log("said", text=text)

    def say(self, key: str, /, **facts: str | int) -> None:
        self.say_text(say(key, **facts))

    def say_text(self, text: str, remember: bool = True) -> None:
        self.tell((Line(text),), remember)

    def complain(self, problem: Problem) -> None:
        self.say_text(explain(problem))

    def log(self, kind: str, **fields: object) -> None:
        self.device.log(kind, **fields)

    def put(self, question: Question) -> None:
        listed = [f"{n}. {option.label}" for n, option in question.options.items()]
        for text in [question.prompt, *listed * question.is_listed]:
            self.tell((Line(text, audience=question.audience),))

    def ask(self, question: Question) -> None:
        self.questions.open(question)
        self.put(question)

    def prompt(self) -> None:
        """Says what the game is waiting for."""
        if self.inputs.is_paused:
            self.say("talk-paused")
        elif self.questions.asked:
            self.put(self.questions.asked)
        else:
            self.scene.prompt()

    def option(self, label_key: str, command: str) -> Option:
        return Option(say(label_key), lambda: self.run(command))

    def change(self, **changes: object) -> None:
        before, self.settings = self.settings, self.settings.changed(**changes)
        try:
            self.device.change(self.settings, self.settings.changes_from(before, changes))
        except Problem as problem:
            self.complain(problem)
