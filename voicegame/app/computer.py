"""This computer as a conversation's device: it sends each message by one route."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.app.download import Download
from voicegame.app.news import CannotPrint, News, Told
from voicegame.app.sound import Sound
from voicegame.dialog.device import Device, Part
from voicegame.language.hearing import Expectation
from voicegame.language.line import Line, Message, text_of
from voicegame.match.match import Match
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.models import natural_voice
from voicegame.speech.models.offers import Wanted, offer
from voicegame.storage import settings_file
from voicegame.storage.log import Log
from voicegame.terminal.plain_lines import Console, is_terminal
from voicegame.terminal.screen_reader import Reader
from voicegame.web import remembered

if TYPE_CHECKING:
    from voicegame.speech.speaking.voice import Voice
    from voicegame.web.sharing import Sharing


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
    sharing: "Sharing | None" = None
    make_sharing: "Callable[[], Sharing] | None" = None  # None at another computer's table
    _downloads: dict[Wanted, Download] = field(default_factory=dict)
    _held: list[Callable[[], None]] | None = None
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
        if self.sound:
            is_voiced = is_whispered or not self.settings.screen_reader
            self.sound.say(message, is_voiced and not self._reader)
        if text:
            self._write(partial(self._show, text, is_secret, is_whispered))
        if self.sharing:
            self._write(partial(self.sharing.tell, message))
        self.report(Told())

    def hold(self) -> None:
        self._held = []

    def settle(self, stands: bool) -> None:
        held, self._held = self._held or [], None
        for write in held if stands else []:
            write()

    def prepare(self, replies: Iterable[Message]) -> None:
        # Only the natural voice is slow enough to need it.
        if self.sound and natural_voice.is_named(self.settings.voice):
            self.sound.prepare(list(replies))

    def show(self, text: str, is_picture: bool = False) -> None:
        """Prints what is not worth hearing: a link, or its QR code."""
        has_eyes = self.has_terminal and not (self.settings.screen_reader or self._reader)
        try:
            if has_eyes or not is_picture:
                self.console.show(text)
        except OSError:
            self.report(CannotPrint())

    def enter(self, text: str) -> None:
        """Takes a line from this computer's page, as if it had been typed in the terminal."""
        self.console.player.key_pressed()
        self.console.player.typed(text)

    def open_sharing(self) -> "Sharing":
        assert self.make_sharing
        self.sharing = self.sharing or self.make_sharing()
        return self.sharing

    def share(self, words: tuple[str, ...]) -> None:
        self.open_sharing().obey(words)

    def follow(self, match: Match | None) -> None:
        if self.sharing or (match and remembered.file_in(self.home).exists()):
            self.open_sharing().follow(match)

    def pause_others(self, is_paused: bool) -> None:
        if self.sharing:
            self._write(partial(self.sharing.pause_others, is_paused))

    def pass_on(self, seat: int, command: str, text: str) -> bool:
        return bool(self.sharing and self.sharing.pass_on(seat, command, text))

    def murmur(self, text: str, is_secret: bool) -> None:
        """Says what is on the command line, unless a screen reader can see it there."""
        if is_secret and self._send_to_reader(text, lambda: self.murmur(text, is_secret)):
            return
        has_reader = self.settings.screen_reader or self._reader
        if self.sound and (is_secret or not has_reader):
            self.sound.say((Line(text),), is_voiced=True)

    def log(self, kind: str, **fields: object) -> None:
        self._write(partial(self._log, kind, fields))

    def hush(self) -> None:
        if self.sound:
            self.sound.hush()
        if self._reader:
            self._reader.stop()
        if self.sharing:
            self.sharing.hush()

    def conceal(self) -> None:
        self._write(self.console.conceal)
        if self.sharing:
            self._write(self.sharing.conceal)

    def change(self, settings: Settings, changes: Mapping[str, object]) -> None:
        self.settings = settings
        if self.sound:
            self.sound.configure(settings)
        if "direct_output" in changes:
            self.find_reader()
        if changes.get("picture"):
            self.console.picture_wanted()
        settings_file.save(self.home, changes)

    def find_reader(self) -> None:
        self._reader = None
        try:
            self._reader = Reader(self._lose_reader) if self.settings.direct_output else None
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
        wants_one = self.sound and self.settings.listening != "off"
        return bool(wants_one and not self.model and not self._is_coming("model"))

    def natural_voice(self) -> str | None:
        return natural_voice.NAME if self.sound and self.sound.has_natural_voice else None

    def offer_voice(self) -> str:
        if self._is_coming("voice"):
            raise Problem("model-under-way")
        return offer("voice") if self.sound else super().offer_voice()

    def download(self, what: Wanted) -> None:
        self._downloads[what] = Download(self.home, what, self.report)

    def tap(self) -> None:
        if self.sound:
            self.sound.tap()

    def close(self) -> None:
        for download in self._downloads.values():
            download.cancel()
        if self.sound:
            self.sound.close()

    def _is_coming(self, what: Wanted) -> bool:
        return what in self._downloads and self._downloads[what].is_running

    def _write(self, write: Callable[[], None]) -> None:
        """Print and the log cannot be taken back, so they wait until a command stands."""
        if self._held is None:
            write()
        else:
            self._held.append(write)

    def _show(self, text: str, is_secret: bool, is_whispered: bool) -> None:
        def without_reader() -> None:
            if self.sound and (is_whispered or not self.settings.screen_reader):
                self.sound.say((Line(text),), is_voiced=True)
            self._show(text, is_secret, is_whispered)

        try:
            if not self._send_to_reader(text, without_reader) and not is_whispered:
                self.console.show(text, is_secret)
        except OSError:
            self.report(CannotPrint())

    def _log(self, kind: str, fields: dict[str, object]) -> None:
        try:
            if self.record:
                self.record.write(kind, **fields)
        except Problem as problem:
            self.report(problem)

    def _send_to_reader(self, text: str, instead: Callable[[], None]) -> bool:
        if self._reader:
            self._reader.output(text, instead)
        return self._reader is not None

    def _lose_reader(self, problem: Problem) -> None:
        self._reader = None
        self.report(problem)
