"""Turns each line of input into one reply, whether it was heard, typed or scripted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog import own_words as keys
from voicegame.dialog.commands import Commands
from voicegame.dialog.device import Host, Store
from voicegame.dialog.questions import Question, yes_or_no
from voicegame.dialog.scenes.first_run import FirstRun, offer_download
from voicegame.dialog.scenes.lobby import Lobby
from voicegame.dialog.scenes.play import Play
from voicegame.dialog.talk import Talk
from voicegame.dialog.understanding import is_built_in, live_grammar, out_of_place
from voicegame.engine.record import Setup
from voicegame.engine.table import Table
from voicegame.games import GAMES
from voicegame.language.sentences import say
from voicegame.language.words import phrase_file
from voicegame.problem import Problem
from voicegame.settings import Settings

if TYPE_CHECKING:
    from voicegame.language.grammar import Grammar

LONGEST_LINE = 1000


class Conversation:
    def __init__(
        self, host: Host, store: Store, settings: Settings, next_seed: Callable[[], int]
    ) -> None:
        self.talk = Talk(host, store, settings, next_seed, lambda command: self._obey(command, ""))
        self._commands = Commands(self.talk)
        self._misses = 0
        self._doubt: Question | None = None
        self.will_offer_model = False

    @property
    def is_over(self) -> bool:
        return self._commands.has_quit

    @property
    def grammar(self) -> "Grammar":
        return live_grammar(self.talk)

    def open_lobby(self, may_ask: bool = True) -> None:
        """`may_ask` is false where there is no one to answer questions about the set-up."""
        talk = self.talk
        self.will_offer_model = may_ask

        def lobby() -> None:
            talk.go(Lobby(talk, offers_resume=True))

        with self._reply():
            talk.say("talk-welcome")
            if may_ask and not talk.settings.set_up:
                talk.go(FirstRun(talk, lobby))
            elif may_ask and talk.host.lacks_model():
                talk.scene = Lobby(talk, offers_resume=True)
                talk.ask(offer_download(talk, talk.prompt))
            else:
                lobby()

    def play(self, setup: Setup) -> None:
        with self._reply():
            self.talk.go(Play(self.talk, Table(GAMES[setup.game].rules, setup)))

    def resume(self) -> None:
        self.talk.scene = Lobby(self.talk)
        with self._reply():
            self._obey("resume", "")

    def typed(self, text: str) -> None:
        with self._reply():
            if len(text) > LONGEST_LINE:
                self.talk.host.log("typed", text=text[:LONGEST_LINE], command=None)
                raise Problem("talk-line-too-long", most=LONGEST_LINE)
            line = keys.keymap(self.talk.settings).get(text.strip().lower(), text)
            is_key = len(text.strip()) == 1
            self._typed(text, line if is_key else text)

    def heard(self, outcome: str, text: str, command: str | None) -> None:
        """`outcome` is the listener's: act, ask, missed or ignore."""
        # The listener may have been a question behind.
        is_live = command is not None and self._is_live(command, text)
        acts = outcome == "act" and is_live
        self.talk.host.log("heard", text=text, command=command if acts else None)
        if outcome == "ignore" or (command and not is_live):
            return
        if command:  # What was not understood may only be noise, and must not cut the story off.
            self.talk.host.hush()
        with self._reply():
            if isinstance(self.talk.scene, FirstRun):
                self.talk.scene.was_heard = True
            if command is None:
                self._miss("talk-not-heard")
            elif acts:
                self._obey(command, text)
            else:
                self._confirm("talk-did-you-say", command, text)
                self._doubt = self.talk.asked

    def remind(self) -> None:
        with self._reply():
            self.talk.say("talk-reminder")
            self.talk.prompt()

    def lapse(self) -> None:
        """Closes a "did you say" that has gone unanswered for too long to trust a yes."""
        if self.talk.asked is self._doubt:
            self._commands.lapse()

    def completions(self, start: str) -> list[str]:
        moves = [choice.label.lower() for choice in self.talk.scene.choices()]
        words = dict.fromkeys([*moves, *say("talk-completions").split(", ")])
        return [word for word in words if word.startswith(start) and self.grammar.parse(word)]

    @contextmanager
    def _reply(self) -> Iterator[None]:
        self.talk.history.end_reply()
        try:
            yield
        except Problem as problem:
            self.talk.complain(problem)
            is_aside = problem.key.startswith(("settings-", "help-"))
            if not (self.talk.scene.is_playing or self.talk.asked or is_aside):
                self.talk.prompt()

    def _typed(self, text: str, line: str) -> None:
        talk = self.talk
        if isinstance(talk.scene, FirstRun):
            talk.scene.was_heard = False
        log = partial(talk.host.log, "typed", text=text)
        if not line.strip():
            log(command=None)
            return self._commands.take()
        if command := self.grammar.parse(line):
            log(command=command)
            return self._obey(command, line)
        defined = keys.definition(line)
        command = None if defined else out_of_place(talk, line)
        log(command=command)
        if defined and (is_built_in(defined[1]) or defined[1] == phrase_file("words")["nothing"]):
            trigger, meaning = defined
            keys.define(talk, trigger, meaning * is_built_in(meaning), is_built_in(trigger))
        elif command and (command.isdecimal() or command in ("yes", "no")):
            self._obey(command, line)
        elif not talk.asked and talk.scene.take_free_text(text):
            self._misses = 0
        elif command:
            self._obey(command, line)
        elif mended := self.grammar.respelled(line):
            self._confirm("talk-did-you-mean", self.grammar.parse(mended) or "", mended)
        else:
            self._miss("talk-not-understood")
        return None

    def _is_live(self, command: str, text: str) -> bool:
        is_answer = command.isdecimal() or command in ("yes", "no")
        return not is_answer or self.grammar.parse(text, spoken=True) is not None

    def _obey(self, command: str, text: str) -> None:
        self._misses = 0
        self._commands.obey(command, text)

    def _confirm(self, key: str, command: str, text: str) -> None:
        words = self.talk.scene.words_for(command, text)
        yes = partial(self._obey, command, text)
        self._commands.interrupt(yes_or_no(say(key, words=words), yes, self.talk.prompt, True))

    def _miss(self, key: str) -> None:
        self._misses += 1
        if self._misses == 1:
            # Not remembered: the word that was missed may have been "repeat".
            is_instant = key == "talk-not-understood" and self.talk.settings.instant_keys
            self.talk.say_text(say(f"{key}-instant" if is_instant else key), remember=False)
        else:
            self.lapse()
            self.talk.say(f"{key}-again")
            self.talk.help()
