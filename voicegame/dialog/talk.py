"""What every part of the conversation shares: the scene, the open question and the way to speak."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.dialog.device import Host, Store
from voicegame.dialog.history import History
from voicegame.dialog.questions import Option, Question
from voicegame.engine.table import Table
from voicegame.language.line import Line, Message, text_of
from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.settings import Settings


class Scene:
    """Where the player is: the first run, the lobby, a game or a tutorial."""

    table: Table | None = None
    game_name: str | None = None
    may_have_reader = False  # true while the game has yet to ask

    def __init__(self, talk: "Talk") -> None:
        self.talk = talk

    @property
    def contexts(self) -> tuple[str, ...]:
        """The phrase files that are live here, beside the common one."""
        return ("lobby",)

    @property
    def is_playing(self) -> bool:
        return False

    @property
    def is_saved(self) -> bool:
        """Whether there is a game here that could be resumed."""
        return False

    def begin(self) -> None:
        self.prompt()

    def question(self) -> Question | None:
        return None

    def prompt(self) -> None:
        """Says what the game is waiting for."""
        if question := self.question():
            self.talk.put(question)

    def help(self) -> None:
        self.prompt()

    def choices(self) -> list[Option]:
        """What two-key play steps through."""
        question = self.question()
        return list(question.options.values()) if question else []

    def obey(self, command: str, text: str) -> bool:
        """Whether the command was this scene's to deal with."""
        return False

    def take_free_text(self, text: str) -> bool:
        return False

    def take_obvious_step(self) -> None:
        self.prompt()

    def words_for(self, command: str, text: str) -> str:
        """How to say a command back to the player."""
        return text


class Talk:
    def __init__(
        self,
        host: Host,
        store: Store,
        settings: Settings,
        next_seed: Callable[[], int],
        run: Callable[[str], None],
    ) -> None:
        self.host = host
        self.store = store
        self.settings = settings
        self.next_seed = next_seed
        self.run = run  # obeys a command as if the player had given it
        self.history = History()
        self.scene = Scene(self)
        self.asked: Question | None = None  # stands in front of the scene's own question
        self.is_private = False  # while a private hand is open, replies may give it away

    @property
    def question(self) -> Question | None:
        return self.asked or self.scene.question()

    def go(self, scene: Scene) -> None:
        self.conceal()
        self.asked = None
        self.scene = scene
        scene.begin()

    def tell(self, message: Message, remember: bool = True) -> None:
        if not message:
            return
        if remember:
            self.history.add(message)
        self.host.tell(message)
        if text := text_of(message):
            self.host.log("said", text=text)

    def say(self, key: str, /, **facts: str | int) -> None:
        self.say_text(say(key, **facts))

    def say_text(self, text: str, remember: bool = True) -> None:
        self.tell((Line(text, secret=self.is_private),), remember)

    def complain(self, problem: Problem) -> None:
        self.tell((Line(explain(problem)),))

    def put(self, question: Question) -> None:
        self.say_text(question.prompt)
        if question.is_listed:
            for number, option in question.options.items():
                self.say_text(f"{number}. {option.label}")

    def ask(self, question: Question) -> None:
        self.asked = question
        self.put(question)

    def prompt(self) -> None:
        if self.asked:
            self.put(self.asked)
        else:
            self.scene.prompt()

    def help(self) -> None:
        if self.asked:
            self.put(self.asked)
        else:
            self.scene.help()

    def option(self, label_key: str, command: str) -> Option:
        return Option(say(label_key), lambda: self.run(command))

    def conceal(self) -> None:
        if self.is_private:
            self.is_private = False
            self.asked = None
            self.history.forget_secrets()
            self.host.conceal()

    def change(self, **changes: object) -> None:
        before, self.settings = self.settings, self.settings.changed(**changes)
        try:
            self.host.change(before, self.settings)
        except Problem as problem:
            self.complain(problem)


def paused(message: Message, seconds: float) -> Message:
    return (replace(message[0], pause=seconds), *message[1:]) if message else ()
