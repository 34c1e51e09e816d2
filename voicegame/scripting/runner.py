"""Plays one audio script, through the same conversation as live play."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from operator import methodcaller
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import TYPE_CHECKING

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.device import Device
from voicegame.dialog.own_words import keymap
from voicegame.engine.record import clean_name
from voicegame.language.hearing import Hearing
from voicegame.language.line import Message
from voicegame.language.sentences import say
from voicegame.match.match import Match
from voicegame.problem import Problem
from voicegame.scripting.checks import Reply, judge
from voicegame.scripting.equipment import Equipment
from voicegame.scripting.format import CHECKS, ROOM, Launch, Script, Step
from voicegame.scripting.reports import Result
from voicegame.scripting.setup import DEFAULTS, settings_for, setup_for
from voicegame.scripting.speech_steps import SpeechSteps
from voicegame.settings import Settings
from voicegame.storage import settings_file
from voicegame.storage.saves import Saves

if TYPE_CHECKING:
    from voicegame.speech.speaking.recording import Recording


class Runner(Device):
    """It has a home folder of its own, and leaves the player's alone."""

    def __init__(self, script: Script, equipment: Equipment, result: Result) -> None:
        self._script, self._equipment, self._result = script, equipment, result
        self.sounds: list[Callable[[Recording], None]] = []  # for the recording of a failure
        self.matches: list[tuple[int, Match]] = []  # each with the line at which it began
        self.line = 0
        self._reply = Reply()
        self._held: list[Callable[[], None]] | None = None
        self._speech = SpeechSteps(script, equipment, self._record, result.warnings)

    def run(self) -> None:
        """Stops at the first check that fails."""
        with TemporaryDirectory() as folder:
            for launch in self._script.launches:
                if launch.how == "fresh":
                    self._home, self._seeds = Path(mkdtemp(dir=folder)), count()
                self._launch(launch)
                try:
                    if not all(map(self._take, launch.steps)):
                        return
                finally:
                    self.conversation.leave()

    def _launch(self, launch: Launch) -> None:
        script = self._script
        self.line, self._reply = launch.line, Reply()
        before = DEFAULTS[script.format] if launch.how == "fresh" else self._saved_settings()
        settings = settings_for(script, launch, before)
        saved = Settings() if launch.how == "fresh" else before
        self.change(settings, settings.changes_from(saved, ()))
        if seed := launch.given("seed"):
            self._seeds = count(int(seed.value))
        seed_of_game = next(self._seeds) if launch.given("game") else 0
        setup = setup_for(script, launch, settings, seed_of_game)
        self.conversation = Conversation(self, Saves(self._home), settings, self._seeds.__next__)
        self._speech.begin(self.conversation)
        if setup:
            self.conversation.play(setup)
        elif launch.how == "resume":
            self.conversation.resume()
        else:
            self.conversation.open_lobby()

    def _saved_settings(self) -> Settings:
        settings, problem = settings_file.load(self._home)
        if problem:
            raise problem
        return settings

    def _take(self, step: Step) -> bool:
        self.line = step.line
        try:
            if step.word in CHECKS:
                return self._check(step)
            if step.word in ROOM:
                if not self._equipment.is_typed:
                    self._speech.arrange(step)
            elif self.conversation.is_over:
                return self._fail(step, "over", None)
            else:
                self._give(step)
        except Problem as problem:
            raise self._script.mistake(step.line, problem) from None
        return True

    def _give(self, step: Step) -> None:
        talk, narration = self.conversation, [line for line, _ in self._reply.lines]
        self._reply = Reply()
        self._result.transcript.append(f"> {step.word}: {step.text}")
        match step.word:
            case "clip" | "say" if not self._equipment.is_typed:
                self._speech.speak(step, narration)
                talk.inputs.settle()
            case "clip" | "say":
                self._stand_in(step.text.partition("|")[2] if step.word == "clip" else step.text)
            case "key":
                meanings = keymap(talk.settings) | {"enter": ""}
                if step.value.lower() not in meanings:
                    raise Problem("script-no-key")
                talk.typed(meanings[step.value.lower()])
            case "heard" | "unsure":
                text, bar, command = (part.strip() for part in step.text.partition("|"))
                meant = command if bar else talk.expectation.grammar.parse(text, spoken=True)
                hearing = Hearing("ask" if step.word == "unsure" else "act", text, meant)
                talk.heard(hearing if meant else Hearing("missed", text))
            case "wait":
                self._wait(step.seconds)
            case _:
                talk.typed(step.text)

    def _stand_in(self, words: str) -> None:
        """Later formats take the words as heard, since the game says a spoken name back."""
        talk, words = self.conversation, words.strip()
        if not words:
            raise Problem("script-no-words")
        if self._script.format == 1:
            return talk.typed(words)
        grammar = talk.expectation.grammar
        command = grammar.parse(words, spoken=True) or grammar.parse(words)
        return talk.heard(Hearing("act" if command else "ignore", words, command))

    def _wait(self, seconds: float) -> None:
        self._speech.wait(seconds)
        # A second at a time, so that all which falls due comes in its order.
        while seconds > 0:
            self.conversation.wait(min(seconds, 1))
            seconds -= 1

    def _check(self, step: Step) -> bool:
        # The game ignores table talk, but answers every typed line.
        if step.word == "silent" and self._equipment.is_typed and self._script.format == 1:
            return True
        reply, match, question = self._reply, self.conversation.match, self.conversation.question
        reply.question = question.name if question else None
        if match:
            reply.seats, reply.winners = match.seats, tuple(match.table.winners)
            reply.mover = None if reply.winners else match.table.mover
        holds, facts = judge(step, reply)
        return holds or self._fail(step, "not" if step.is_negated else step.word, facts)

    def _fail(self, step: Step, check: str, facts: list[str] | None) -> bool:
        nothing, text = say("script-nothing"), clean_name(step.text)
        written = f"{'not ' * step.is_negated}{step.word}: {text}".strip()
        where = {"file": str(self._script.path), "text": text, "written": written}
        self._result.failure = [
            say("script-failed", line=step.line, check=check, **where),
            *([] if facts is None else [say("script-found", text=", ".join(facts) or nothing)]),
            say("script-heard", text=clean_name(", ".join(self._reply.heard)) or nothing),
            say("script-said", text=self._reply.said() or nothing),
        ]
        return False

    def _record(self, add: Callable[["Recording"], None]) -> None:
        if self._equipment.recording:
            add(self._equipment.recording)
        if self._equipment.keep:
            self.sounds.append(add)

    # What the conversation asks of its device

    def tell(self, message: Message, is_secret: bool) -> None:
        holder = self.conversation.scene.holder if is_secret else None
        self._once_it_stands(partial(self._note_message, message, holder))

    def log(self, kind: str, **fields: object) -> None:
        self._once_it_stands(partial(self._note_entry, kind, fields))

    def hold(self) -> None:
        self._held = []

    def settle(self, stands: bool) -> None:
        held, self._held = self._held or [], None
        for note in held if stands else []:
            note()

    def _once_it_stands(self, note: Callable[[], None]) -> None:
        if self._held is None:
            note()
        else:
            self._held.append(note)

    def _note_message(self, message: Message, holder: int | None) -> None:
        for line in message:
            self._reply.lines.append((line, holder))
            self._record(methodcaller("add_line", line))

    def _note_entry(self, kind: str, fields: Mapping[str, object]) -> None:
        if self._equipment.log:
            self._equipment.log.write(kind, **fields)
        if kind == "said":
            self._result.transcript.append(str(fields["text"]))
        elif kind == "move":
            self._reply.moves.append((str(fields["player"]), str(fields["command"])))
        elif kind in ("typed", "heard"):
            self._reply.heard.append(str(fields["text"]))
            self._reply.commands += [str(fields["command"])] if fields["command"] else []

    def change(self, settings: Settings, changes: Mapping[str, object]) -> None:
        if len(self._script.launches) > 1:
            settings_file.save(self._home, changes)

    def follow(self, match: Match | None) -> None:
        if match:
            self.matches.append((self.line, match))

    def hush(self) -> None:
        self._speech.hush()

    def tap(self) -> None:
        self._speech.tap()

    def can_speak(self) -> bool:
        return self._script.format > 1

    can_listen = can_conceal = can_speak
