"""The live game's host: sends each message by one route, and owns the devices behind them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.app.download import Fetching
from voicegame.dialog.device import Host, Part
from voicegame.dialog.history import is_secret
from voicegame.language.line import Line, Message, text_of
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage import settings_file
from voicegame.storage.log import Log
from voicegame.terminal.plain_lines import Console, is_terminal
from voicegame.terminal.screen_reader import Reader

if TYPE_CHECKING:
    from voicegame.app.sound import Stage
    from voicegame.language.grammar import Grammar
    from voicegame.speech.speaking.voice import Voice


@dataclass
class Outlets(Host):
    """`report` takes news for the live loop, to be dealt with after the reply in hand."""

    home: Path
    settings: Settings
    console: Console
    record: Log | None
    report: Callable[[object], None]
    # Asked once, because a terminal that has closed no longer says that it is one.
    has_terminal: bool = field(default_factory=is_terminal)
    stage: "Stage | None" = None
    model: Path | None = None
    fetching: Fetching | None = None
    _reader: Reader | None = None

    def open_stage(self, voice: "Voice") -> None:
        try:
            from voicegame.app.sound import Stage
        except (ImportError, OSError):
            self.report(Problem("run-no-sound"))
        else:
            self.stage = Stage(voice, self.settings, self.report)

    def open_ear(self, model: Path, grammar: "Grammar") -> None:
        self.model = model
        try:
            if self.stage:
                self.stage.open_ear(model, grammar)
        except (ImportError, OSError):
            self.report(Problem("run-no-ear"))

    def take_note(self, problem: Problem) -> None:
        """A model that will not load is as good as none, so that one can be downloaded."""
        if self.stage and problem.key.startswith("hearing-model-"):
            self.model = None
            self.stage.close_ear()

    def tell(self, message: Message) -> None:
        text, secret = text_of(message), is_secret(message)
        # A line that a screen reader could read would stay in scrollback, so the game says it.
        is_whispered = secret and self.settings.screen_reader and self.can_speak()
        is_sent = bool(text) and self._send_to_reader(text)
        if self.stage:
            is_voiced = is_whispered or not self.settings.screen_reader
            self.stage.perform(message, is_voiced and not is_sent)
        if text and not is_sent and not is_whispered:
            try:
                self.console.show(text, secret)
            except OSError as error:
                self.report(error)

    def murmur(self, text: str, is_secret: bool) -> None:
        """Says what is on the command line, unless a screen reader can see it there."""
        if is_secret and self._send_to_reader(text):
            return
        has_reader = self.settings.screen_reader or self._reader
        if self.stage and (is_secret or not has_reader):
            self.stage.perform((Line(text),), is_voiced=True)

    def log(self, kind: str, **fields: object) -> None:
        try:
            if self.record:
                self.record.write(kind, **fields)
        except Problem as problem:
            self.report(problem)

    def hush(self) -> None:
        if self.stage:
            self.stage.narrator.stop()
        if self._reader:
            self._reader.stop()

    def conceal(self) -> None:
        self.console.conceal()

    def change(self, before: Settings, after: Settings) -> None:
        self.settings = after
        if self.stage:
            self.stage.configure(after)
        if before.direct_output != after.direct_output:
            self.find_reader()
        settings_file.save(self.home, before, after)

    def find_reader(self) -> None:
        self._reader = None
        try:
            self._reader = Reader() if self.settings.direct_output else None
        except Problem as problem:
            self.report(problem)

    def names(self, part: Part) -> list[str]:
        if not self.stage:
            return []
        return self.stage.voice.voices() if part == "voice" else self.stage.devices.names(part)

    def can_speak(self) -> bool:
        return bool(self.stage and self.stage.can_speak)

    def can_listen(self) -> bool:
        return bool(self.stage and self.stage.can_listen)

    def can_conceal(self) -> bool:
        can_whisper = self.settings.screen_reader and self.can_speak()
        return self.console.can_conceal or bool(self._reader) or can_whisper

    def lacks_model(self) -> bool:
        is_coming = self.fetching and self.fetching.is_running
        wants_one = self.stage and self.settings.listening != "off"
        return bool(wants_one and not self.model and not is_coming)

    def download(self) -> None:
        self.fetching = Fetching(self.home, self.report)

    def tap(self) -> None:
        if self.stage and self.stage.ear:
            self.stage.ear.tap()

    def close(self) -> None:
        if self.fetching:
            self.fetching.cancel()
        if self.stage:
            self.stage.close()

    def _send_to_reader(self, text: str) -> bool:
        try:
            if self._reader:
                self._reader.output(text)
        except Problem as problem:
            self._reader = None
            self.report(problem)
        return self._reader is not None
