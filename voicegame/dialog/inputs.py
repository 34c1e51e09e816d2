"""Turns what was typed or heard, or a silence, into one reply."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog import learning, own_words
from voicegame.dialog.interface import LONGEST_LINE
from voicegame.dialog.live_phrases import is_answer, is_built_in, live_grammar, out_of_place
from voicegame.dialog.provisional import Mark
from voicegame.dialog.questions import yes_or_no
from voicegame.language.hearing import Heard, Hearing, TakenBack
from voicegame.language.sentences import say
from voicegame.language.words import phrase_file
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

REMINDERS = (45, 180)  # seconds of silence before each; then there are no more


class Inputs:
    def __init__(self, conversation: "Conversation") -> None:
        self._talk = conversation
        self._misses = 0
        self._quiet = 0.0
        self._reminded = 0
        self._mark: Mark | None = None
        self._trusted: tuple[str, str] | None = None  # a learnt mishearing that was just acted on
        self.is_paused = False
        self.was_heard = False  # whether the command in hand came through the microphone

    def typed(self, text: str) -> None:
        talk = self._talk
        self.settle()
        self._notice(was_heard=False)
        with talk.reply():
            if len(text) > LONGEST_LINE:
                talk.log("typed", text=text[:LONGEST_LINE], command=None)
                raise Problem("talk-line-too-long", most=LONGEST_LINE)
            key = text.strip().lower()
            is_key = len(key) == 1
            self._read(text, own_words.keymap(talk.settings).get(key, text) if is_key else text)

    def heard(self, heard: Heard) -> None:
        talk = self._talk
        if isinstance(heard, TakenBack) and self._mark:
            talk.device.hush()
            mark, self._mark = self._mark, None
            return talk.device.settle(stands=not mark.go_back())
        self.settle()
        if isinstance(heard, Hearing):
            if heard.is_provisional:
                self._mark = Mark(talk)
                talk.device.hold()
            self._hear(heard)
            if self._mark:
                self._mark.note_reply()
        return None

    def settle(self) -> None:
        """Any provisional command now stands."""
        if self._mark:
            self._mark = None
            self._talk.device.settle(stands=True)

    def pause(self) -> None:
        self.rest()
        self._talk.prompt()
        self._talk.device.pause_others(True)

    def rest(self) -> None:
        self.is_paused = True
        self._talk.device.hush()
        self._talk.scene.put_secrets_away()

    def come_back(self) -> None:
        self.is_paused = False
        self._talk.say("play-resumed")
        self._talk.scene.recap()
        self._talk.prompt()
        self._talk.device.pause_others(False)

    def wait(self, seconds: float, reminds: bool) -> None:
        talk = self._talk
        self._quiet += seconds
        lapsed = talk.questions.wait(seconds, talk.scene.is_playing)
        if self.is_paused:
            return
        if lapsed and lapsed.is_final:
            with talk.reply():
                talk.say("talk-lapsed")
                talk.prompt()
        is_due = self._reminded < len(REMINDERS) and self._quiet >= REMINDERS[self._reminded]
        if is_due and reminds and talk.settings.reminders and talk.scene.is_waiting:
            self._quiet, self._reminded = 0.0, self._reminded + 1
            with talk.reply():
                talk.say("talk-reminder")
                talk.prompt()

    def _notice(self, was_heard: bool) -> None:
        self._quiet, self._reminded, self.was_heard = 0.0, 0, was_heard

    def _read(self, text: str, line: str) -> None:
        talk, grammar = self._talk, live_grammar(self._talk)
        log = partial(talk.log, "typed", text=text)
        if self.is_paused:
            command = grammar.parse(line) if line.strip() else "back"
            log(command=command)
            return self._obey(command, line) if command else talk.prompt()
        if not line.strip():
            log(command=None)
            return talk.commands.stepper.take()
        if command := grammar.parse(line):
            log(command=command)
            return self._obey(command, line)
        defined = own_words.definition(line)
        command = None if defined else out_of_place(talk, line)
        log(command=command)
        if defined and (is_built_in(defined[1]) or defined[1] == phrase_file("words")["nothing"]):
            trigger, meaning = defined
            own_words.define(talk, trigger, meaning * is_built_in(meaning), is_built_in(trigger))
        elif command:
            self._obey(command, line)
        elif mended := grammar.respelled(line):
            self._check("did-you-mean", grammar.parse(mended) or "", mended)
        else:
            self._miss("talk-not-understood")
        return None

    def _hear(self, hearing: Hearing) -> None:
        talk, text, command = self._talk, hearing.text, hearing.command
        # The listener may have been a question behind.
        is_stale = bool(command and is_answer(command) and not talk.question)
        is_stale |= self.is_paused and command not in ("back", "quit")
        is_final = command in talk.expectation.final
        is_learnt = hearing.outcome == "ask" and learning.knows(talk, text, command or "")
        acts = (hearing.outcome == "act" or (is_learnt and not is_final)) and not is_stale
        talk.log("heard", text=text, command=command if acts else None)
        if hearing.outcome == "ignore" or is_stale:
            return
        self._notice(was_heard=True)
        if command:  # What was not understood may only be noise, and must not cut the story off.
            talk.device.hush()
        with talk.reply():
            if command is None:
                self._miss("talk-not-heard")
            elif acts:
                self._obey(command, text)
                self._trusted = (text, command) if is_learnt else None
            elif self.is_paused:
                talk.prompt()
            else:
                self._check("did-you-say", command, text)

    def _obey(self, command: str, text: str) -> None:
        if command == "undo" and self._trusted:
            learning.deny(self._talk, *self._trusted)
        self._misses, self._trusted = 0, None
        self.is_paused = False
        self._talk.run(command, text)

    def _check(self, name: str, command: str, text: str) -> None:
        talk, was_heard, before = self._talk, self.was_heard, self._talk.questions.front

        def answer(is_yes: bool) -> None:
            if before and before.picked_by(command):  # The doubted words were an answer to it.
                talk.questions.open(before)
            if not is_yes:
                learning.deny(talk, text, command)
                return talk.prompt()
            if was_heard:
                learning.confirm(talk, text, command)
            return self._obey(command, text)

        prompt = say(f"talk-{name}", words=talk.scene.words_for(command, text))
        question = yes_or_no(prompt, partial(answer, True), partial(answer, False), name, True)
        is_final = command in talk.expectation.final
        talk.ask(replace(question, audience=talk.scene.holder, is_final=is_final))

    def _miss(self, key: str) -> None:
        talk = self._talk
        self._misses += 1
        if self._misses == 1:
            # Not remembered: the word that was missed may have been "repeat".
            is_instant = key == "talk-not-understood" and talk.settings.instant_keys
            talk.say_text(say(f"{key}-instant" if is_instant else key), remember=False)
        else:
            talk.commands.move_on()
            talk.say(f"{key}-again")
            talk.commands.help_here()
