"""Plays one audio script, through the same conversation as live play."""

from collections.abc import Callable, Collection
from contextlib import ExitStack
from operator import methodcaller
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.live_phrases import keymap
from voicegame.dialog.ports import Hardware, Output, Ports, Route, SettingsStore
from voicegame.engine.record import clean_name
from voicegame.language.hearing import Hearing, Sounded
from voicegame.language.line import Message
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.scripting import luck, names
from voicegame.scripting.checks import Reply, judge
from voicegame.scripting.equipment import Equipment
from voicegame.scripting.format import CHECKS, FIXING, LUCK, ROOM, Script, ScriptStep, Sitting
from voicegame.scripting.reports import Result
from voicegame.scripting.setup import DEFAULTS, settings_for, setup_for
from voicegame.scripting.speech_steps import SpeechSteps
from voicegame.settings import Settings
from voicegame.storage import settings_file
from voicegame.storage.saves import Saves
from voicegame.table import events
from voicegame.table.match import Match
from voicegame.table.table import Table

if TYPE_CHECKING:
    from voicegame.speech.speaking.recording import Recording


class NoRoom(Problem):
    """The computer is at fault, and not the script."""


def _new_home(homes: ExitStack) -> Path:
    try:
        return Path(homes.enter_context(TemporaryDirectory()))
    except OSError:
        raise NoRoom("script-no-room") from None


class Runner(Output, Hardware, SettingsStore):
    """It has a home folder of its own, and leaves the player's alone."""

    def __init__(self, script: Script, equipment: Equipment, result: Result) -> None:
        self._script, self._equipment, self._result = script, equipment, result
        self.sounds: list[Callable[[Recording], None]] = []  # for the recording of a failure
        self.matches: list[tuple[int, Match]] = []  # each with the line at which it began
        self.line = 0
        self._reply = Reply()
        self._mistake: Problem | None = None
        self._speech = SpeechSteps(script, equipment, self._record, result.warnings)

    def run(self) -> None:
        """Stops at the first check that fails."""
        with ExitStack() as homes:
            for launch in self._script.launches:
                if launch.how == "fresh":
                    self._home, self._seed = _new_home(homes), 0
                self._launch(launch)
                try:
                    has_passed = all(not self._mistake and self._take(s) for s in launch.steps)
                    if self._mistake:
                        raise self._mistake
                    if not has_passed:
                        return
                finally:
                    self.conversation.close()
                    self._seed = self.conversation.table.seed

    def _launch(self, launch: Sitting) -> None:
        script = self._script
        self.line, self._reply = launch.line, Reply()
        before = DEFAULTS[script.format] if launch.how == "fresh" else self._saved_settings()
        settings = settings_for(script, launch, before)
        saved = Settings() if launch.how == "fresh" else before
        self.keep(saved, settings, ())
        seed = launch.given("seed")
        table = Table(Saves(self._home), int(seed.value) if seed else self._seed)
        seed_of_game = table.take_seed() if launch.given("game") else 0
        setup = setup_for(script, launch, settings, seed_of_game)
        self.conversation = Conversation(
            table, Ports(self, self, self, is_attended=script.format >= 3), settings
        )
        self._driver = Driver(self.conversation)
        self._driver.watch = self._note_ignored
        self._luck = [step for step in launch.setup if step.word in FIXING]
        table.watchers.insert(0, self._follow)  # First, so that nobody sees a deal that it changes.
        self._speech.begin(self._driver)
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

    def _take(self, step: ScriptStep) -> bool:
        self.line = step.line
        if step.word in LUCK:
            self._luck.append(step)
            self._fix_luck()
            return True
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

    def _give(self, step: ScriptStep) -> None:
        driver, narration = self._driver, [line for line, _ in self._reply.lines]
        self._reply = Reply()
        self._result.transcript.append(f"> {step.word}: {step.text}")
        match step.word:
            case "clip" | "say" | "make" if not self._equipment.is_typed:
                self._speech.speak(step, narration)
                driver.settle()
                if not (self._reply.heard or self._reply.ignored):
                    self._reply.ignored.append("unnoticed")
            case "clip" | "say":
                self._stand_in(step.text.partition("|")[2] if step.word == "clip" else step.text)
            case "make":
                if driver.dialog.expectation.any_sound:
                    driver.heard(Sounded())
                elif words := step.text.partition("|")[2]:
                    self._stand_in(words)
            case "key":
                meanings = keymap(driver.dialog.settings) | {"enter": ""}
                names.check("key", step.value.lower(), meanings)
                driver.typed(meanings[step.value.lower()])
            case "heard" | "unsure":
                text, bar, command = (part.strip() for part in step.text.partition("|"))
                meant = (
                    command if bar else driver.dialog.expectation.grammar.parse(text, spoken=True)
                )
                hearing = Hearing("ask" if step.word == "unsure" else "act", text, meant)
                driver.heard(hearing if meant else Hearing("missed", text))
            case "wait":
                self._wait(step.seconds)
            case _:
                driver.typed(step.text)

    def _stand_in(self, words: str) -> None:
        """Later formats take the words as heard, since the game says a spoken name back."""
        driver, words = self._driver, words.strip()
        if not words:
            raise Problem("script-no-words")
        if self._script.format == 1:
            return driver.typed(words)
        grammar = driver.dialog.expectation.grammar
        command = grammar.parse(words, spoken=True) or grammar.parse(words)
        return driver.heard(Hearing("act" if command else "ignore", words, command))

    def _wait(self, seconds: float) -> None:
        self._speech.wait(seconds)
        # A second at a time, so that all which falls due comes in its order.
        while seconds > 0:
            self._driver.wait(min(seconds, 1))
            seconds -= 1

    def _check(self, step: ScriptStep) -> bool:
        # The game ignores table talk, but answers every typed line.
        if step.word == "silent" and self._equipment.is_typed and self._script.format == 1:
            return True
        reply, match, question = (
            self._reply,
            self.conversation.table.match,
            self.conversation.question,
        )
        reply.question = question.name if question else None
        if match:
            reply.seats, reply.winners = match.seats, tuple(match.winners)
            reply.mover = None if reply.winners else match.mover
            reply.board = match.game, match.playthrough.public
        holds, facts = judge(step, reply)
        return holds or self._fail(step, "not" if step.is_negated else step.word, facts)

    def _fail(self, step: ScriptStep, check: str, facts: list[str] | None) -> bool:
        nothing, text = say("script-nothing"), clean_name(step.text)
        written = f"{'not ' * step.is_negated}{step.word}: {text}".strip()
        where = {"file": str(self._script.path), "text": text, "written": written}
        self._result.failure = [
            say("script-failed", line=step.line, check=check, **where),
            *([] if facts is None else [say("script-found", text=", ".join(facts) or nothing)]),
            say("script-heard", text=clean_name(", ".join(self._reply.heard)) or nothing),
            *(say("script-ignored", why=why) for why in dict.fromkeys(self._reply.ignored)),
            say("script-said", text=self._reply.said() or nothing),
        ]
        return False

    def _note_ignored(self, given: str | Hearing | float) -> None:
        if isinstance(given, Hearing) and given.reason:
            self._reply.ignored.append(given.reason)

    def _record(self, add: Callable[["Recording"], None]) -> None:
        if self._equipment.recording:
            add(self._equipment.recording)
        if self._equipment.keep:
            self.sounds.append(add)

    def _follow(self, event: events.Event) -> None:
        if isinstance(event, events.MatchChanged) and (match := self.conversation.table.match):
            self.matches.append((self.line, match))
            self._fix_luck()

    def _fix_luck(self) -> None:
        """With no game in play, it waits for the next. A mistake is kept, since the conversation
        would take it for a player's, and only say it."""
        match = self.conversation.table.match
        if self._luck and match and not (match.winners or match.lesson):
            steps, self._luck = self._luck, []
            try:
                luck.fix(match, steps, self._script)
            except Problem as problem:
                self._mistake = problem

    # What the conversation asks of its device

    def tell(self, message: Message, is_secret: bool, route: Route = Route.BOTH) -> None:
        """A preview is left out, so the whole reply is noted here."""
        for line in message:
            self._reply.lines.append(
                (line, self.conversation.context.holder if is_secret else None)
            )
            self._record(methodcaller("add_line", line))

    def log(self, kind: str, **fields: object) -> None:
        if self._equipment.log:
            self._equipment.log.write(kind, **fields)
        if kind == "said":
            self._result.transcript.append(str(fields["text"]))
        elif kind == "move":
            self._reply.moves.append((str(fields["player"]), str(fields["command"])))
        elif kind in ("typed", "heard"):
            self._reply.heard.append(str(fields["text"]))
            self._reply.commands += [str(fields["command"])] if fields["command"] else []

    def keep(self, before: Settings, now: Settings, named: Collection[str]) -> None:
        if len(self._script.launches) > 1:
            settings_file.save(self._home, now.changes_from(before, named))

    def hush(self) -> None:
        self._speech.hush()

    def tap(self) -> None:
        self._speech.tap()

    def can_speak(self) -> bool:
        return self._script.format > 1

    can_listen = can_conceal = can_speak
