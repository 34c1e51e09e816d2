"""This computer as a conversation's device: it sends each message by one route."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.app.download import Download
from voicegame.app.news import CannotPrint, News, Told
from voicegame.app.sound import Sound
from voicegame.dialog.device import Device, Part
from voicegame.language.hearing import Expectation
from voicegame.language.line import Line, Message, text_of
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage import settings_file
from voicegame.storage.log import Log
from voicegame.terminal.plain_lines import Console, is_terminal
from voicegame.terminal.screen_reader import Reader

if TYPE_CHECKING:
    from voicegame.speech.speaking.voice import Voice


@dataclass
class Computer(Device):
    """`report` takes news for the live loop, to be dealt with after the reply in hand."""

    home: Path
    settings: Settings
    console: Console
    record: Log | None
    report: Callable[[News], None]
    # Asked once, because a terminal that has closed no longer says that it is one.
    has_terminal: bool = field(default_factory=is_terminal)
    sound: Sound | None = None
    model: Path | None = None
    is_listening: bool = False
    _download: Download | None = None
    _reader: Reader | None = None

    def open_sound(self, voice: "Voice") -> None:
        try:
            self.sound = Sound(voice, self.settings, self.report)
        except (ImportError, OSError):
            self.report(Problem("run-no-sound"))

    def listen(self, model: Path, expectation: Expectation) -> None:
        self.model = model
        try:
            if self.sound:
                self.sound.listen(model, expectation)
                self.is_listening = True
        except (ImportError, OSError):
            self.report(Problem("run-no-ear"))

    def take_note(self, problem: Problem) -> None:
        """A model that will not load is as good as none, so that one can be downloaded."""
        if self.sound and problem.key.startswith("hearing-model-"):
            self.model, self.is_listening = None, False
            self.sound.stop_listening()

    def tell(self, message: Message, is_secret: bool) -> None:
        text = text_of(message)
        # A line that a screen reader could read would stay in scrollback, so the game says it.
        is_whispered = is_secret and self.settings.screen_reader and self.can_speak()
        is_sent = bool(text) and self._send_to_reader(text)
        if self.sound:
            is_voiced = is_whispered or not self.settings.screen_reader
            self.sound.say(message, is_voiced and not is_sent)
        if text and not is_sent and not is_whispered:
            try:
                self.console.show(text, is_secret)
            except OSError:
                self.report(CannotPrint())
        self.report(Told())

    def murmur(self, text: str, is_secret: bool) -> None:
        """Says what is on the command line, unless a screen reader can see it there."""
        if is_secret and self._send_to_reader(text):
            return
        has_reader = self.settings.screen_reader or self._reader
        if self.sound and (is_secret or not has_reader):
            self.sound.say((Line(text),), is_voiced=True)

    def log(self, kind: str, **fields: object) -> None:
        try:
            if self.record:
                self.record.write(kind, **fields)
        except Problem as problem:
            self.report(problem)

    def hush(self) -> None:
        if self.sound:
            self.sound.hush()
        if self._reader:
            self._reader.stop()

    def conceal(self) -> None:
        self.console.conceal()

    def change(self, settings: Settings, changes: Mapping[str, object]) -> None:
        self.settings = settings
        if self.sound:
            self.sound.configure(settings)
        if "direct_output" in changes:
            self.find_reader()
        settings_file.save(self.home, changes)

    def find_reader(self) -> None:
        self._reader = None
        try:
            self._reader = Reader() if self.settings.direct_output else None
        except Problem as problem:
            self.report(problem)

    def names(self, part: Part) -> list[str]:
        return self.sound.names(part) if self.sound else []

    def can_speak(self) -> bool:
        return bool(self.sound and self.sound.can_speak)

    def can_listen(self) -> bool:
        return bool(self.sound and self.sound.can_listen)

    def can_conceal(self) -> bool:
        can_whisper = self.settings.screen_reader and self.can_speak()
        return self.console.can_conceal or bool(self._reader) or can_whisper

    def lacks_model(self) -> bool:
        is_coming = self._download and self._download.is_running
        wants_one = self.sound and self.settings.listening != "off"
        return bool(wants_one and not self.model and not is_coming)

    def download(self) -> None:
        self._download = Download(self.home, "model", self.report)

    def tap(self) -> None:
        if self.sound:
            self.sound.tap()

    def close(self) -> None:
        if self._download:
            self._download.cancel()
        if self.sound:
            self.sound.close()

    def _send_to_reader(self, text: str) -> bool:
        try:
            if self._reader:
                self._reader.output(text)
        except Problem as problem:
            self._reader = None
            self.report(problem)
        return self._reader is not None
