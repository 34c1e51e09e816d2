"""The live loop. Keys, hearings and device news all arrive here, on the one thread that plays."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar, assert_never

from msgspec import Struct

from voicegame.app.computer import Computer
from voicegame.app.download import ModelReady, Progress, VoiceReady
from voicegame.app.news import CannotPrint, News, Told
from voicegame.app.signals import catch_signals
from voicegame.app.sound import STARTING, Quiet, Restored, SoundSystem
from voicegame.dialog.driver import Dialog, Driver
from voicegame.dialog.ports import Output
from voicegame.language.hearing import Hearing, Sounded, Stands, TakenBack
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.models.finding import find_model
from voicegame.storage.log import Log
from voicegame.terminal.plain_lines import Console, is_terminal

LAST_WORDS = 12  # seconds; enough for the longest farewell at the slowest speed
TICK = 0.5  # seconds between looks at whether anyone is saying anything

D = TypeVar("D", bound=Dialog)


class Launch(Struct, Generic[D], frozen=True):
    home: Path
    settings: Settings
    sound: SoundSystem | Problem | None  # or why there is none, unless none is wanted
    model: Path | None
    log: Log | None
    problem: Problem | None  # found on the way here, and still to be told
    converse: Callable[[Computer], Driver]  # The driver's dialog is what the others are given.
    begin: Callable[[D], None]
    offers_model: bool = False  # whether `begin` asks about a missing speech model
    finish: Callable[[D], Awaitable[None]] | None = None  # awaited at the end of piped input
    close: Callable[[], Awaitable[None]] | None = None


def run(launch: Launch[D]) -> tuple[int, str]:
    """The exit status, and a last sentence if it could not be printed."""
    # Windows' default loop stops listening for guests after one connection is reset.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(Live(launch).run())


class Live:
    def __init__(self, launch: Launch[Any]) -> None:
        self._launch = launch
        self._ended = asyncio.Event()
        self._status = 0
        self._unprinted = ""
        self._is_typing = False
        self.device = Computer(launch.home, launch.settings, Console(self), launch.log, self._post)
        self._driver = launch.converse(self.device)
        self.conversation = self._driver.dialog

    @property
    def output(self) -> Output:
        return self.device

    @property
    def settings(self) -> Settings:
        return self.device.settings

    async def run(self) -> tuple[int, str]:
        device = self.device
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(self._stray_fault)
        catch_signals(self.conversation.halt, self._signalled)
        try:
            if self._launch.sound:
                device.use_sound(self._launch.sound)
            await self._play()
            if self._launch.close:
                await self._launch.close()
            # Piped input waits for nothing, unless it has been cut short.
            if device.sound and (device.has_terminal or self._status):
                await asyncio.to_thread(device.sound.wait, LAST_WORDS)
        finally:
            device.close()
        return self._status, self._unprinted

    def typed(self, text: str) -> None:
        if not self._ended.is_set():
            with self._turn():
                self._driver.typed(text)

    def key_pressed(self) -> None:
        # Not the screen reader: it stops by itself, and may now be echoing that key.
        if self.device.sound and not self._ended.is_set():
            self.device.sound.hush()
        self._is_typing = True

    def murmur(self, text: str) -> None:
        self.device.murmur(text, self.conversation.is_private)

    def end(self, key: str | None, status: int = 0) -> None:
        if self._ended.is_set():
            return
        self._ended.set()
        self._status = status
        if key:
            self.device.hush()
            self.conversation.say_text(self._farewell(key))
        else:
            self._driver.stop()

    def _farewell(self, key: str) -> str:
        return say(key, saved="yes" if self._driver.stop() else "no")

    def _signalled(self, key: str, status: int) -> None:
        # A closing terminal signals more than once, and must not cut its own farewell short.
        if self._ended.is_set() and key != "run-closed":
            self.device.hush()
        self.end(key, status)

    async def _play(self) -> None:
        device, dialog = self.device, self.conversation
        with self._turn():
            device.find_reader()
            problems = [self._launch.problem, self._find_model()]
            for problem in filter(None, problems):
                dialog.complain(problem)
            self._launch.begin(dialog)
            if device.lacks_model() and not problems[1] and not self._launch.offers_model:
                dialog.say_text(say("setup-no-model"))
        await self._let_first_words_out()
        gc.freeze()  # Or the first look for garbage would cover all that has been loaded.
        # Little and often, since a look of 30 ms starves the speaker and puts its echo out of step.
        gc.set_threshold(2000, 2, 1000)
        gc.enable()
        if device.has_terminal:
            from voicegame.terminal.prompt import Terminal

            device.console = Terminal(self, device.console.last_row)
        reading = asyncio.create_task(self._read())
        reading.add_done_callback(self._input_ended)
        with self._turn():
            if device.model:
                device.listen(device.model, dialog.expectation)
        timing = asyncio.create_task(self._time_silences())
        await self._ended.wait()
        for task in (reading, timing):
            task.cancel()
        await asyncio.wait([reading, timing])

    async def _read(self) -> None:
        await self.device.console.read()
        if self._launch.finish and not self.device.has_terminal:
            await self._launch.finish(self.conversation)

    async def _let_first_words_out(self) -> None:
        """Loading the rest would hold up the narrator, since Python runs one thread at a time."""
        for _ in range(round(STARTING / 0.01)):
            if not (self.device.sound and self.device.sound.is_starting):
                return
            await asyncio.sleep(0.01)

    async def _time_silences(self) -> None:
        while True:
            self._is_typing = False
            await asyncio.sleep(TICK)
            voices = [voice for voice in (self.device.sound, self.device.page) if voice]
            if not (self._is_typing or any(voice.is_speaking for voice in voices)):
                self._driver.wait(TICK, reminds=self.device.has_terminal)
                self._expect()  # A question may have lapsed.

    def _find_model(self) -> Problem | None:
        try:
            if self.device.sound:
                self.device.model = find_model(self._launch.model, self._launch.home)
        except Problem as problem:
            return problem
        return None

    def _input_ended(self, reading: "asyncio.Task[None]") -> None:
        error = None if reading.cancelled() else reading.exception()
        self.end("run-closed" if self.device.has_terminal or error else None)

    def _post(self, news: News) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._receive, news)

    def _receive(self, news: News) -> None:
        device, dialog = self.device, self.conversation
        if self._ended.is_set():
            return
        with self._turn():
            match news:
                case Hearing() | Stands() | TakenBack() | Sounded():
                    self._driver.heard(news)
                case CannotPrint():
                    key = "run-closed" if device.has_terminal else "run-cannot-print"
                    self.end(key, 1)
                    self._unprinted = self._farewell(key)
                case Problem():
                    device.take_note(news)
                    dialog.complain(news)
                case Restored():
                    dialog.say_text(say(news.key))
                case Progress():
                    dialog.say_text(news.sentence, remember=False)
                case ModelReady():
                    dialog.say_text(say("model-ready"))
                    device.listen(news.folder, dialog.expectation)
                case VoiceReady():
                    dialog.change(voice=news.name)
                    dialog.say_text(say("model-voice-ready"))
                case Quiet() | Told():
                    pass
                case _:
                    assert_never(news)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Whatever happens inside, the player is told and the game goes on."""
        with self._driver.guarded():
            yield
        if self.conversation.is_over:
            self.end(None)
        self._expect()
        self.device.console.refresh()

    def _expect(self) -> None:
        if self.device.sound and self.device.is_listening:
            self.device.sound.expect(self.conversation.expectation)

    def _stray_fault(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """For a fault outside any turn, of which asyncio would print a traceback."""
        error = context.get("exception")
        if isinstance(error, OSError):
            # Unless the terminal has gone it is a socket's, and concerns only that device.
            if self.device.has_terminal and not is_terminal():
                self._post(CannotPrint())
        elif error and not self._ended.is_set():
            self.conversation.complain(self.device.excuse(error))
