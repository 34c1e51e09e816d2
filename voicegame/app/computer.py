"""This computer as a conversation's device: it sends each message by one route."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.app.download import Download
from voicegame.app.news import CannotPrint, News, Told
from voicegame.app.sound import SoundSystem
from voicegame.dialog.ports import Hardware, Output, Part, Ports, Route, SettingsStore, Sharing
from voicegame.language.hearing import Expectation
from voicegame.language.line import Line, Message, text_of
from voicegame.problem import BadModel, Problem
from voicegame.settings import Settings
from voicegame.speech import natural_voice
from voicegame.speech.models.offers import Wanted, offer
from voicegame.storage import settings_file
from voicegame.storage.log import Log, note_fault
from voicegame.terminal.plain_lines import Console, is_terminal
from voicegame.terminal.screen_reader import ScreenReader

if TYPE_CHECKING:
    from voicegame.web.host.channel import Channel


@dataclass
class Computer(Output, Hardware, SettingsStore):
    """`report` takes news for the live loop, to be dealt with after the reply in hand."""

    home: Path
    settings: Settings
    console: Console
    record: Log | None
    report: Callable[[News], None]
    # Asked once, because a terminal that has closed no longer says that it is one.
    has_terminal: bool = field(default_factory=is_terminal)
    sound: SoundSystem | None = None
    model: Path | None = None
    is_listening: bool = False
    page: "Channel | None" = None  # this computer's own, which is told all that the terminal is
    logs: list[Callable[[str, Mapping[str, object]], None]] = field(default_factory=list)
    _downloads: dict[Wanted, Download] = field(default_factory=dict)
    _reader: ScreenReader | None = None

    def use_sound(self, sound: SoundSystem | Problem) -> None:
        if isinstance(sound, Problem):
            self.report(sound)
        else:
            self.sound = sound
            sound.report_to(self.report)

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
        if self.sound and isinstance(problem, BadModel):
            self.model, self.is_listening = None, False
            self.sound.stop_listening()

    def ports(self, sharing: Sharing | None = None) -> Ports:
        return Ports(self, self, self, sharing or Sharing(), is_attended=self.has_terminal)

    def excuse(self, error: BaseException) -> Problem:
        return note_fault(self.home, error)

    def tell(self, message: Message, is_secret: bool, route: Route = Route.BOTH) -> None:
        text = text_of(message)
        is_whispered = is_secret and self._whispers
        if self.sound and Route.VOICE in route:
            is_voiced = is_whispered or not self.settings.screen_reader
            self.sound.say(message, is_voiced and not self._reader)
        if text and Route.TEXT in route:
            self._show(text, is_secret, is_whispered)
        if self.page and Route.TEXT in route:
            self.page.tell(message)
        self.report(Told())

    def preview(self, message: Message, is_secret: bool, route: Route) -> None:
        self.tell(message, is_secret, route)

    def rest(self, row: str, secret_row: str = "") -> None:
        if self.page:
            self.page.resting_row = secret_row or row
        if self._reader:
            self._reader.rest(secret_row or row)
            return
        is_secret = bool(secret_row) and not self._whispers
        try:
            self.console.rest(secret_row if is_secret else row)
        except OSError:
            self.report(CannotPrint())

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

    def murmur(self, text: str, is_secret: bool) -> None:
        """Says what is on the command line, unless a screen reader can see it there."""
        if is_secret and self._send_to_reader(text, lambda: self.murmur(text, is_secret)):
            return
        has_reader = self.settings.screen_reader or self._reader
        if self.sound and (is_secret or not has_reader):
            self.sound.say((Line(text),), is_voiced=True)

    def log(self, kind: str, **fields: object) -> None:
        for log in self.logs:
            log(kind, fields)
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
        if self.page:
            self.page.order("hush")

    def conceal(self) -> None:
        self.console.conceal()
        if self.page:
            self.page.order("conceal")

    def keep(self, before: Settings, now: Settings, named: Collection[str]) -> None:
        settings_file.save(self.home, now.changes_from(before, named), before)

    def use(self, settings: Settings, named: Collection[str]) -> None:
        self.settings = settings
        if self.sound:
            self.sound.configure(settings)
        if "direct_output" in named:
            self.find_reader()
        if "picture" in named and settings.picture:
            self.console.picture_wanted()

    def find_reader(self) -> None:
        self._reader = None
        try:
            self._reader = ScreenReader(self._lose_reader) if self.settings.direct_output else None
        except Problem as problem:
            self.report(problem)

    def names(self, part: Part) -> list[str]:
        return self.sound.names(part) if self.sound else []

    def can_speak(self) -> bool:
        return bool(self.sound and self.sound.can_speak)

    def can_listen(self) -> bool:
        return bool(self.sound and self.sound.can_listen)

    def can_conceal(self) -> bool:
        return self.console.can_conceal or bool(self._reader) or self._whispers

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

    @property
    def _whispers(self) -> bool:
        """A secret printed for a screen reader would stay in scrollback, so the game says it."""
        return self.settings.screen_reader and self.can_speak()

    def _is_coming(self, what: Wanted) -> bool:
        return what in self._downloads and self._downloads[what].is_running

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

    def _send_to_reader(self, text: str, instead: Callable[[], None]) -> bool:
        if self._reader:
            self._reader.output(text, instead, self.settings.braille)
        return self._reader is not None

    def _lose_reader(self, problem: Problem) -> None:
        self._reader = None
        self.report(problem)
