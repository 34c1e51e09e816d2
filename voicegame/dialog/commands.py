"""Sends a command to whoever should deal with it, and deals with those that work everywhere."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog import feelings, help, learning, preferences
from voicegame.dialog.browsing import Stepper, repeat, walk
from voicegame.dialog.family import house, players
from voicegame.dialog.family.seating import moved_to
from voicegame.dialog.leaving import leave, leave_if_saved
from voicegame.dialog.live_phrases import is_answer, out_of_place
from voicegame.dialog.rewards import commands as rewards
from voicegame.dialog.scenes import first_run
from voicegame.dialog.scenes.lobby import Lobby, game_chosen, is_for_lobby
from voicegame.dialog.scenes.play import start
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

# These leave open even a question that lapses.
_ASIDES = {"repeat", "stop", "step", "step back", "earlier", "later", "talk", "wake"}
_ASIDES |= {"louder", "quieter"}

_LEAVING = ("tutorial", "resume", "saves")  # the lobby's, but they work in a game too

_FOR_ALL = (preferences.obey, help.obey, feelings.obey, learning.obey, rewards.obey)
_FOR_HOST = (*_FOR_ALL, players.obey, house.obey)
_FOR_GUEST = (*_FOR_ALL, players.obey_guest)


class Commands:
    def __init__(self, conversation: "Conversation") -> None:
        self._talk = talk = conversation
        self.stepper = Stepper(talk)
        self._everywhere: dict[str, Callable[[], None]] = {
            "repeat": partial(repeat, talk),
            "earlier": partial(walk, talk, -1),
            "later": partial(walk, talk, 1),
            "step": partial(self.stepper.step, 1),
            "step back": partial(self.stepper.step, -1),
            "stop": self._hush,
            "skip": self._skip,
            "pause": talk.inputs.pause,
            "back": talk.inputs.come_back,
            "okay": talk.prompt,
            "why": self.help_here,
            "wake": partial(talk.say, "talk-listening"),
            "talk": self._tap,
            "ready": talk.prompt,
            "quit": partial(leave, talk, self._quit, "quit"),
        }
        if talk.is_host:
            self._everywhere |= {
                "menu": partial(leave, talk, self._to_menu),
                "setup": partial(first_run.set_up, talk),
                "download": partial(first_run.download, talk),
                "download voice": partial(first_run.download_voice, talk),
            }

    def obey(self, command: str, text: str) -> None:
        talk = self._talk
        first, _, second = command.partition("; ")
        if second:
            self.obey(first, text)
            return self.obey(second, text)
        if command not in _ASIDES:
            self.stepper.forget()
        if self._answer(command):
            return None
        # No option is called so, but "the easy one" may mean something of itself.
        if (
            command.startswith("option ")
            and (plain := out_of_place(talk, text) or command) != command
        ):
            return self.obey(plain, text)
        if command not in _ASIDES and self.move_on():
            return self.obey(command, text)
        if talk.scene.obey(command, text):
            return None
        if command in self._everywhere:
            return self._everywhere[command]()
        if command.split()[0] in ("share", "cheer"):
            return talk.device.share(tuple(command.split()))
        handlers = (
            _FOR_GUEST if not talk.is_host else _FOR_ALL if talk.scene.is_lesson else _FOR_HOST
        )
        if not any(obey(talk, command) for obey in handlers):
            self._out_of_place(command, text)
        return None

    def _answer(self, command: str) -> bool:
        talk, asked = self._talk, self._talk.questions.asked
        for question in filter(None, (talk.questions.front, talk.question)):
            if option := question.picked_by(command):
                talk.questions.withdraw(question)
                option.act()
                return True
        verb, _, name = command.partition(" ")
        if asked and asked.on_name and verb in ("name", "maybe"):
            talk.questions.withdraw(asked)
            asked.on_name(name, verb == "name")
        elif asked and command in ("cancel", "no"):
            talk.questions.withdraw(asked)
            talk.prompt()
        else:
            return False
        return True

    def move_on(self) -> bool:
        """Drops a question that the player has passed by. An unfinished move waits for its end."""
        question = self._talk.questions.front
        if question and question.lapses and not question.unfinished:
            self._talk.questions.withdraw(question)
            return True
        return False

    def help_here(self) -> None:
        if self._talk.questions.asked:
            self._talk.prompt()
        else:
            self._talk.scene.help()

    def _hush(self) -> None:
        talk = self._talk
        talk.device.hush()
        # With no voice to cut off, no answer would seem to be a hang.
        if talk.settings.screen_reader or not talk.device.can_speak():
            talk.say_text(say("talk-stopped"), remember=False)

    def _skip(self) -> None:
        """Cuts the story short, but not whose turn it is."""
        self._talk.device.hush()
        self._talk.prompt()

    def _tap(self) -> None:
        if self._talk.device.can_listen():
            self._talk.device.tap()
        else:
            self._talk.say("talk-cannot-listen")

    def _to_menu(self) -> None:
        self._talk.go(Lobby(self._talk, last=self._talk.scene.table_to_keep()))

    def _quit(self) -> None:
        self._talk.say("talk-goodbye")
        self._talk.is_over = True

    def _out_of_place(self, command: str, text: str) -> None:
        talk, scene, verb = self._talk, self._talk.scene, command.split()[0]
        is_move = any(verb in game.verbs for game in GAMES.values()) or verb in ("can", "whynot")
        if command.isdecimal() and talk.question is None and scene.is_playing:
            talk.run("moves")
        elif is_answer(command) or verb in ("cancel", "option", "spell"):
            talk.say("talk-not-an-answer" if talk.question else "talk-no-question")
            talk.prompt()
        elif is_move and scene.is_playing:
            talk.say("talk-other-game")
            self.help_here()
        elif not talk.is_host and (talk.match or not is_move):
            talk.say("talk-host-only")
        elif talk.match and (choice := game_chosen(command, scene.game_name)):
            self._change_game(*choice)
        elif talk.match and is_for_lobby(command) and (verb in _LEAVING or not scene.is_playing):
            leave(talk, partial(self._to_lobby, command, text))
        elif scene.is_lesson:
            talk.say("play-lesson-first")
        else:
            talk.say("talk-in-a-game" if scene.is_playing else "talk-no-game")
            self.help_here() if scene.is_playing else talk.prompt()

    def _change_game(self, game: Game, version: int | None) -> None:
        """One step, since nothing is lost: the table stays, and so does a game that is saved."""
        talk, table = self._talk, self._talk.scene.table_to_keep()
        if table is None:  # a tutorial
            return self._to_lobby(f"game {game.name}", "")
        if (
            game.name == table.game
            and talk.scene.is_playing
            and version in (None, game.version_of(table.parts))
        ):
            talk.say("talk-this-game")
            return talk.prompt()
        setup = moved_to(table, game, version, talk.settings, talk.next_seed())
        return leave_if_saved(talk, partial(start, talk, setup))

    def _to_lobby(self, command: str, text: str) -> None:
        talk = self._talk
        talk.enter(Lobby(talk, last=talk.scene.table_to_keep(), game=talk.scene.game_name))
        talk.run(command, text)
