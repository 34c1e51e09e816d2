"""Sends a command to whoever should deal with it, and deals with those that work everywhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog import help, preferences
from voicegame.dialog.questions import Act, Choice, confirm
from voicegame.dialog.scenes import first_run
from voicegame.dialog.scenes.lobby import Lobby, is_for_lobby
from voicegame.dialog.understanding import is_answer
from voicegame.language.line import Line
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

# These leave open even a question that lapses.
_ASIDES = {"repeat", "stop", "step", "step back", "earlier", "later", "talk", "wake"}
_ASIDES |= {"louder", "quieter"}


class Commands:
    def __init__(self, conversation: "Conversation") -> None:
        self._talk = talk = conversation
        self._stepped: tuple[list[Choice], int] | None = None  # the choices, and the one reached
        self._everywhere: dict[str, Callable[[], None]] = {
            "repeat": self._repeat,
            "earlier": partial(self._walk, -1),
            "later": partial(self._walk, 1),
            "step": partial(self._step, 1),
            "step back": partial(self._step, -1),
            "stop": self._hush,
            "skip": self._hush,
            "wake": partial(talk.say, "talk-listening"),
            "talk": self._tap,
            "ready": talk.prompt,
            "quit": partial(self.leave, "quit", self._quit),
        }
        if talk.is_host:
            self._everywhere |= {
                "menu": partial(self.leave, "leave", lambda: talk.go(Lobby(talk))),
                "setup": partial(first_run.set_up, talk),
                "download": partial(first_run.download, talk),
            }

    def obey(self, command: str, text: str) -> None:
        talk = self._talk
        question, asked = talk.question, talk.questions.asked
        words = tuple(command.split())
        if question and (option := question.picked_by(command)):
            self._stepped = None
            talk.questions.close()
            option.act()
            return None
        if asked and command in ("cancel", "no"):
            talk.questions.close()
            return talk.prompt()
        if command not in _ASIDES:
            self._stepped = None
            if self.move_on():
                return self.obey(command, text)
        if talk.scene.obey(command, text):
            return None
        if command in self._everywhere:
            return self._everywhere[command]()
        if words[0] in ("share", "cheer"):
            return talk.device.share(words)
        if not (preferences.obey(talk, command) or help.obey(talk, command)):
            self._out_of_place(command, text)
        return None

    def move_on(self) -> bool:
        """Drops a question that the player has passed by. An unfinished move waits for its end."""
        asked = self._talk.questions.asked
        if asked and asked.lapses and not asked.unfinished:
            self._talk.questions.close()
            return True
        return False

    def help_here(self) -> None:
        if self._talk.questions.asked:
            self._talk.prompt()
        else:
            self._talk.scene.help()

    def take(self) -> None:
        """Enter on an empty line: the choice that was stepped to, or else the obvious step."""
        talk, asked = self._talk, self._talk.questions.asked
        if self._stepped and self._stepped[0] == talk.choices():
            choices, place = self._stepped
            self._stepped = None
            self.obey(choices[place].command, "")
        elif asked and ("yes" in asked.options or not talk.scene.is_playing):
            talk.prompt()
        else:
            talk.scene.take_obvious_step()

    def leave(self, name: str, act: Act) -> None:
        """Asks first if a real game would be left, and tells the truth about its save."""
        talk, match = self._talk, self._talk.match

        def go() -> None:
            talk.stop()
            act()

        if not (talk.is_host and match and match.save and talk.scene.is_playing):
            return go()
        prompt = say(f"talk-confirm-{name}", saved="yes" if match.try_to_save() else "no")
        question = confirm(name, prompt, go, talk.prompt)
        if name == "quit":  # Said twice, it is meant.
            question.options["yes"] = replace(question.options["yes"], also=("quit",))
        return talk.ask(question)

    def _step(self, by: int) -> None:
        talk = self._talk
        choices, asked = talk.choices(), talk.questions.asked
        is_going_on = self._stepped and self._stepped[0] == choices
        place = (self._stepped[1] + by if self._stepped and is_going_on else min(by, 0)) % len(
            choices
        )
        self._stepped = choices, place
        text = say("talk-step", label=choices[place].label, place=place + 1, count=len(choices))
        talk.tell((Line(text, audience=asked.audience if asked else talk.shown_seat),), False)

    def _repeat(self) -> None:
        talk = self._talk
        reply = [message for message in talk.history.reply if talk.audible(message)]
        for message in reply:
            talk.tell(message, remember=False)
        if not reply:
            talk.prompt()

    def _walk(self, by: int) -> None:
        talk = self._talk
        if message := talk.history.walk(by, talk.audible):
            talk.tell(message, remember=False)
        else:
            talk.say_text(say("talk-oldest" if by < 0 else "talk-newest"), remember=False)

    def _hush(self) -> None:
        talk = self._talk
        talk.device.hush()
        # With no voice to cut off, no answer would seem to be a hang.
        if talk.settings.screen_reader or not talk.device.can_speak():
            talk.say_text(say("talk-stopped"), remember=False)

    def _tap(self) -> None:
        if self._talk.device.can_listen():
            self._talk.device.tap()
        else:
            self._talk.say("talk-cannot-listen")

    def _quit(self) -> None:
        self._talk.say("talk-goodbye")
        self._talk.is_over = True

    def _out_of_place(self, command: str, text: str) -> None:
        talk, scene = self._talk, self._talk.scene
        is_hosts = is_for_lobby(command) or command in ("again", "menu", "setup", "download")
        if is_hosts and not talk.is_host:
            talk.say("talk-host-only")
        elif is_for_lobby(command) and (command.startswith("tutorial") or not scene.is_playing):
            self.leave("leave", partial(self._to_lobby, command, text))
        elif command.isdecimal() and talk.question is None and scene.is_playing:
            talk.run("moves")
        elif is_answer(command) or command == "cancel":
            talk.say("talk-not-an-answer" if talk.question else "talk-no-question")
            talk.prompt()
        elif not scene.is_playing:
            talk.say("talk-no-game")
            talk.prompt()
        else:
            talk.say("talk-in-a-game" if is_hosts else "talk-other-game")
            self.help_here()

    def _to_lobby(self, command: str, text: str) -> None:
        talk, match = self._talk, self._talk.match
        talk.enter(Lobby(talk, last=match.table.setup if match else None))
        talk.run(command, text)
