"""Stands in for a conversation that runs on another computer. Only text crosses the network."""

import asyncio
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args, get_type_hints

from msgspec import ValidationError, convert, structs
from yarl import URL

from voicegame.dialog.commands.declaration import declarations_of
from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import LONGEST_LINE
from voicegame.dialog.live_phrases import is_answer, keymap
from voicegame.dialog.ports import Part, Ports
from voicegame.dialog.scenes.between import AwaitingHost
from voicegame.engine.record import clean_name
from voicegame.games import GAMES
from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.hearing import Expectation, Hearing
from voicegame.language.line import Line, Message, text_of
from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.speaking.choosing import EFFECTS
from voicegame.storage.saves import Saves
from voicegame.table.table import Table
from voicegame.web import protocol
from voicegame.web.guest.dialling import Dialler
from voicegame.web.protocol import Hello, Said, Spoken, TerminalScreen, Typed, Update

# The host is not told these, and cannot change them.
OWN_SETTINGS = (*get_args(Part), "set_up", "tutorials_offered")
LOGGED = ("typed", "heard", "move", "undo", "result")


class _Elsewhere(AwaitingHost):
    """The game is on the host, so this computer's own questions lead back to nothing."""

    def prompt(self) -> None:
        pass


class Client:
    is_private = may_have_reader = False

    def __init__(
        self, ports: Ports, settings: Settings, home: Path, url: URL, key: str, name: str
    ) -> None:
        self._output, self._hardware = ports.output, ports.hardware
        self._own = Conversation(Table(Saves(home), 0), ports, settings)
        self._own.context.scene_of = _Elsewhere
        self._key, self._name = key, name
        self._dialler = Dialler(url, home, self._hello, self._update, self._lose)
        self._screen = TerminalScreen()
        self._is_lost = False
        self.board: tuple[str, Any] | None = None
        self.is_over = self.was_refused = False

    def connect(self) -> None:
        self._running = asyncio.create_task(self._run())

    async def finish(self) -> None:
        """Waits for the answers to lines that came down a pipe."""
        while not (self.is_over or self._is_lost or self._dialler.is_idle):
            await asyncio.sleep(0.02)

    @property
    def settings(self) -> Settings:
        return self._own.settings

    @property
    def expectation(self) -> Expectation:
        if self._own.question:
            return self._own.expectation
        screen = self._screen
        return Expectation(
            self._grammar,
            expected=screen.expected,
            final=screen.final,
            question=screen.question,
            is_alone=screen.is_alone,
            wants_name=screen.wants_name,
            yes_is_a_move=screen.yes_is_a_move,
            is_asking=screen.is_asking,
            offered=screen.offered,
            undos=screen.undos,
            forgettings=screen.forgettings,
        )

    def typed(self, text: str) -> None:
        if len(text) > LONGEST_LINE:
            return self.complain(Problem("talk-line-too-long", most=LONGEST_LINE))
        key = text.strip().lower()
        line = keymap(self.settings).get(key, text) if len(key) == 1 else text
        command = self.expectation.grammar.parse(line)
        if self._is_local(command):
            return self._own.typed(text)
        text = text.encode(errors="replace").decode()
        return self._send(Typed(id=secrets.token_hex(8), turn="", text=text), command)

    def pressed(self, button: str) -> None:
        self.typed(button)

    def heard(self, hearing: Hearing) -> None:
        if hearing.outcome == "ignore":
            return self._output.log("heard", text=hearing.text, command=None)
        if self._is_local(hearing.command):
            return self._own.heard(hearing)
        if hearing.command:
            self._output.hush()
        text = self._words_for(hearing)
        line = Spoken(id=secrets.token_hex(8), turn="", text=text, outcome=hearing.outcome)
        return self._send(line, hearing.command if hearing.outcome == "act" else None)

    def _words_for(self, hearing: Hearing) -> str:
        """The host reads only words. Misheard ones may be table talk, which stays in this room."""
        grammar, command = self._grammar, hearing.command
        if not command:
            return ""
        tried = (hearing.text, grammar.wording(command) or "", *grammar.plainest.get(command, ()))
        return next((text for text in tried if grammar.parse(text, spoken=True) == command), "")

    def preview(self, hearing: Hearing) -> None:
        """Only the host can work out a reply, and it is told nothing until the breath ends."""
        if hearing.command:
            self._output.hush()

    def drop_preview(self) -> None:
        pass

    def wait(self, seconds: float, reminds: bool = True) -> None:
        """The host keeps the table's time."""
        self._own.wait(seconds, reminds=False)

    def completions(self, start: str) -> list[str]:
        words = self._screen.completions
        return [w for w in map(clean_name, words) if w.startswith(start) and self._grammar.parse(w)]

    def say_text(self, text: str, remember: bool = True) -> None:
        self._tell((Line(text),))

    def complain(self, problem: Problem) -> None:
        self.say_text(explain(problem))

    def change(self, **changes: object) -> None:
        self._own.change(**changes)

    def halt(self) -> None:
        pass

    def stop(self) -> bool:
        return False

    @property
    def _grammar(self) -> Grammar:
        screen = self._screen
        return grammar_for(*screen.contexts, extra=screen.extra, names=screen.names)

    async def _run(self) -> None:
        try:
            farewell = await self._dialler.run()
            text, self.was_refused = clean_name(farewell.text), farewell.is_refusal
        except Problem as problem:
            text, self.was_refused = explain(problem), True
        finally:
            self.is_over = True
        self.say_text(text)

    def _hello(self) -> Hello:
        usual = structs.asdict(Settings())
        own = structs.asdict(self.settings).items()
        settings = {n: value for n, value in own if value != usual[n] and n not in OWN_SETTINGS}
        if len(protocol.encode(settings)) > protocol.LARGEST_MESSAGE // 2:
            settings = {n: value for n, value in settings.items() if not isinstance(value, dict)}
        return Hello(
            version=protocol.VERSION,
            key=self._key,
            name=self._name,
            is_page=False,
            can_speak=self._hardware.can_speak(),
            settings=settings,
        )

    def _is_local(self, command: str | None) -> bool:
        """What has to do with this computer's own sound is dealt with here."""
        if command and self._own.question and (is_answer(command) or command == "cancel"):
            return True
        return any(declared.is_local for declared, _ in declarations_of(command or "none"))

    def _send(self, line: Typed | Spoken, command: str | None) -> None:
        self._own.context.questions.close_own()
        if self._is_lost and command == "quit":
            self.is_over = True
            self.say_text(say("talk-goodbye"))
        elif self._is_lost:
            self.say_text(say("web-still-lost"))
        else:
            self._dialler.send(line)

    def _lose(self) -> None:
        self._is_lost = True
        self.say_text(say("web-lost"))

    def _update(self, update: Update) -> None:
        """The host is another's computer, so nothing that it sends is trusted to be harmless."""
        self._screen = screen = update.terminal or TerminalScreen()
        self.board = None
        with suppress(ValidationError):
            if game := GAMES.get(screen.game):
                kind = get_type_hints(game.rules.public)["return"]
                self.board = game.name, convert(screen.board, kind)
        with suppress(ValidationError):
            if update.changes:
                self.change(**_applied(self.settings, update.changes))
        for entry in update.log:
            if entry.get("kind") in LOGGED:
                self._output.log(**entry)
        if update.said:  # A yes would now be for whatever the host has said.
            self._own.context.close_unanswered(lambda question: True, "talk-question-gone")
        if "hush" in update.orders:
            self._output.hush()
        if self._is_lost:
            self._is_lost = False
            self.say_text(say("web-found"))
        messages: list[list[Line]] = []
        for said in (said for said in update.said if not said.is_stale):
            if not (messages and (said.continues or not text_of(tuple(messages[-1])))):
                messages.append([])
            messages[-1].append(_line(said))
        for message in messages:
            self._tell(tuple(message))
        if messages and self.settings.braille:
            self._output.rest(clean_name(screen.resting_row))

    def _tell(self, message: Message) -> None:
        self._output.tell(message, False)
        if text := text_of(message):
            self._output.log("said", text=text)


def _applied(settings: Settings, changes: dict[str, Any]) -> dict[str, object]:
    """Of a table only what differs is sent, with None for an entry that has gone."""
    values = {name: new for name, new in changes.items() if name not in OWN_SETTINGS}
    for name, new in values.items():
        if isinstance(new, dict) and isinstance(old := getattr(settings, name, None), dict):
            values[name] = {key: value for key, value in (old | new).items() if value is not None}
    return values


def _line(said: Said) -> Line:
    known = {file.stem for file in EFFECTS.iterdir()} if said.sounds else set()
    sounds = tuple(s for s in said.sounds if s.name in known and s.count < 99 and abs(s.pan) <= 1)
    return Line(
        clean_name(said.text),
        sounds,
        min(abs(said.pause), 5),
        character=said.character,
        spoken=clean_name(said.spoken),
    )
