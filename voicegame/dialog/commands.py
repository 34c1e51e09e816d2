"""Sends a command to whoever should deal with it, and deals with those that work everywhere."""

from collections.abc import Callable
from functools import partial

from voicegame.dialog import help as helping
from voicegame.dialog import preferences
from voicegame.dialog.questions import Act, Option, Question, yes_or_no
from voicegame.dialog.scenes.first_run import FirstRun, offer_download
from voicegame.dialog.scenes.lobby import Lobby
from voicegame.dialog.scenes.tutorial import Tutorial
from voicegame.dialog.talk import Talk
from voicegame.language.sentences import say

# These leave even a fleeting question open.
_ASIDES = ("repeat", "stop", "step", "earlier", "later", "talk", "wake", "louder", "quieter")
_LOBBY_VERBS = ("game", "eggs", "people", "bots", "token", "resume", "saves", "forget", "tutorial")


class Commands:
    def __init__(self, talk: Talk) -> None:
        self.talk = talk
        self.has_quit = False
        self._interrupted: Question | None = None  # the question behind a fleeting one
        self._stepped: tuple[list[str], int] | None = None  # the choices, and the one reached
        self._everywhere: dict[str, Callable[[], None]] = {
            "repeat": self._repeat,
            "earlier": partial(self._walk, -1),
            "later": partial(self._walk, 1),
            "step": self._step,
            "stop": self._hush,
            "skip": self._hush,
            "wake": partial(talk.say, "talk-listening"),
            "talk": self._tap,
            "ready": talk.prompt,
            "quit": partial(self._leave, "talk-confirm-quit", self._quit),
            "menu": partial(self._leave, "talk-confirm-leave", lambda: talk.go(Lobby(talk))),
            "setup": self._set_up,
            "download": self._download,
        }

    def obey(self, command: str, text: str) -> None:
        talk = self.talk
        question = talk.question
        if command not in _ASIDES:
            self._stepped = None
        if question and (option := question.picked_by(command)):
            return self._pick(option)
        if talk.asked and talk.asked.is_fleeting and command not in _ASIDES:
            is_twice = command == "quit" and talk.asked.prompt == say("talk-confirm-quit")
            self.lapse()
            return self._quit() if is_twice else self.obey(command, text)
        if talk.asked and command in ("cancel", "no"):
            talk.asked = None
            return talk.prompt()
        if talk.scene.obey(command, text):
            return None
        if command in self._everywhere:
            return self._everywhere[command]()
        if not (preferences.obey(talk, command) or helping.obey(talk, command)):
            self._out_of_place(command, text)
        return None

    def take(self) -> None:
        """Enter on an empty line: the choice that was stepped to, or else the obvious step."""
        choices = self._choices()
        if self._stepped and self._stepped[0] == [choice.label for choice in choices]:
            stepped, self._stepped = self._stepped, None
            self._pick(choices[stepped[1]])
        elif self.talk.asked and (self.talk.asked.is_fleeting or not self.talk.scene.is_playing):
            self.talk.prompt()
        else:
            self.talk.scene.take_obvious_step()

    def interrupt(self, question: Question) -> None:
        self.lapse()
        self._interrupted = self.talk.asked
        self.talk.ask(question)

    def lapse(self) -> None:
        if self.talk.asked and self.talk.asked.is_fleeting:
            self.talk.asked, self._interrupted = self._interrupted, None

    def _pick(self, option: Option) -> None:
        if self.talk.asked and self.talk.asked.is_fleeting:
            self.lapse()
        else:
            self.talk.asked = None
        option.act()

    def _choices(self) -> list[Option]:
        asked = self.talk.asked
        if asked is None:
            return self.talk.scene.choices()
        options = list(asked.options.values())
        has_way_out = "no" in asked.options or options[-1].label == say("talk-back")
        return options if has_way_out else [*options, Option(say("talk-back"), self.talk.prompt)]

    def _step(self) -> None:
        labels = [choice.label for choice in self._choices()]
        is_going_on = self._stepped and self._stepped[0] == labels
        place = (self._stepped[1] + 1) % len(labels) if self._stepped and is_going_on else 0
        self._stepped = labels, place
        step = say("talk-step", label=labels[place], place=place + 1, count=len(labels))
        self.talk.say_text(step, remember=False)

    def _repeat(self) -> None:
        for message in self.talk.history.reply:
            self.talk.tell(message, remember=False)

    def _walk(self, by: int) -> None:
        if message := self.talk.history.walk(by):
            self.talk.tell(message, remember=False)
        else:
            self.talk.say_text(say("talk-oldest" if by < 0 else "talk-newest"), remember=False)

    def _hush(self) -> None:
        self.talk.host.hush()
        # With no voice to cut off, no answer would seem to be a hang.
        if self.talk.settings.screen_reader or not self.talk.host.can_speak():
            self.talk.say_text(say("talk-stopped"), remember=False)

    def _tap(self) -> None:
        if self.talk.host.can_listen():
            self.talk.host.tap()
        else:
            self.talk.say("talk-cannot-listen")

    def _leave(self, key: str, act: Act) -> None:
        if self.talk.scene.is_playing and not isinstance(self.talk.scene, Tutorial):
            self.interrupt(yes_or_no(say(key), act, self.talk.prompt, is_fleeting=True))
        else:
            act()

    def _quit(self) -> None:
        self.talk.conceal()
        self.talk.say("talk-goodbye")
        self.has_quit = True

    def _set_up(self) -> None:
        talk, scene = self.talk, self.talk.scene

        def come_back() -> None:
            talk.scene = scene
            scene.prompt()

        if isinstance(scene, FirstRun):
            scene.prompt()
        else:
            talk.go(FirstRun(talk, come_back))

    def _download(self) -> None:
        if self.talk.host.lacks_model():
            self.talk.ask(offer_download(self.talk, self.talk.prompt))
        else:
            self.talk.say("setup-nothing-to-download")

    def _out_of_place(self, command: str, text: str) -> None:
        talk, scene = self.talk, self.talk.scene
        verb = command.split()[0]
        if verb in _LOBBY_VERBS and (verb == "tutorial" or not scene.is_playing):
            if command == "tutorial" and scene.game_name:
                command = f"tutorial {scene.game_name}"
            self._leave("talk-confirm-leave", partial(self._to_lobby, command, text))
        elif command.isdecimal() and talk.question is None:
            talk.run("moves")
        elif command.isdecimal() or command in ("yes", "no", "cancel"):
            talk.say("talk-not-an-answer" if talk.question else "talk-no-question")
            talk.prompt()
        elif not scene.is_playing:
            talk.say("talk-no-game")
            talk.prompt()
        else:
            talk.say("talk-in-a-game" if verb in (*_LOBBY_VERBS, "again") else "talk-other-game")
            talk.help()

    def _to_lobby(self, command: str, text: str) -> None:
        if isinstance(self.talk.scene, FirstRun):
            self.talk.change(set_up=True)
        self.talk.conceal()
        self.talk.asked = None
        self.talk.scene = Lobby(self.talk)
        self.talk.scene.obey(command, text)
