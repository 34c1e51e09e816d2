"""The live loop. Keys, hearings and device news all arrive here, on the one thread that plays."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicegame.app.computer import Outlets
from voicegame.app.download import Progress
from voicegame.app.signals import catch_signals
from voicegame.app.silence import Silence
from voicegame.dialog.conversation import Conversation
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.models.finding import find_model
from voicegame.storage.log import Log, note_fault
from voicegame.storage.saves import Saves
from voicegame.terminal.plain_lines import Console

if TYPE_CHECKING:
    from voicegame.speech.speaking.voice import Voice

LAST_WORDS = 12  # seconds; enough for the longest farewell at the slowest speed


@dataclass(frozen=True)
class Launch:
    home: Path
    settings: Settings
    voice: "Voice | None"  # None for no sound at all
    model: Path | None
    log: Log | None
    next_seed: Callable[[], int]
    begin: Callable[[Conversation], None]
    problem: Problem | None  # found on the way here, and still to be told


def run(launch: Launch) -> tuple[int, str]:
    """The exit status, and a last sentence if it could not be printed."""
    # A thinking bot must not keep the audio callbacks waiting for the default 5 ms at a time.
    sys.setswitchinterval(0.001)
    return asyncio.run(Live(launch).run())


class Live:
    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._silence = Silence(self._lapse, self._remind)
        self._ended = asyncio.Event()
        self._status = 0
        self._unprinted = ""
        self._saves = Saves(launch.home)
        self._host = Outlets(launch.home, launch.settings, Console(self), launch.log, self._post)
        self.conversation = Conversation(self._host, self._saves, launch.settings, launch.next_seed)

    async def run(self) -> tuple[int, str]:
        host = self._host
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(self._stray_fault)
        catch_signals(self._signalled)
        try:
            if self._launch.voice:
                host.open_stage(self._launch.voice)
            await self._play()
            # Piped input waits for nothing, unless it has been cut short.
            if host.stage and (host.has_terminal or self._status):
                await asyncio.to_thread(host.stage.narrator.wait, LAST_WORDS)
        finally:
            self._saves.close()
            host.close()
        return self._status, self._unprinted

    def typed(self, text: str) -> None:
        if not self._ended.is_set():
            with self._turn():
                self._silence.end(by_player=True)
                self.conversation.typed(text)

    def key_pressed(self) -> None:
        # Not the screen reader: it stops by itself, and may now be echoing that key.
        if self._host.stage and not self._ended.is_set():
            self._host.stage.narrator.stop()
        self._silence.end(by_player=True)
        self._time_silence()

    def murmur(self, text: str) -> None:
        self._host.murmur(text, self.conversation.talk.is_private)

    def end(self, key: str | None, status: int = 0) -> None:
        if self._ended.is_set():
            return
        self._ended.set()
        self._status = status
        self._silence.end()
        if key:
            talk = self.conversation.talk
            self._host.hush()
            talk.conceal()
            talk.say_text(self._farewell(key))

    def _farewell(self, key: str) -> str:
        return say(key, saved="yes" if self.conversation.talk.scene.is_saved else "no")

    def _signalled(self, key: str, status: int) -> None:
        # A closing terminal signals more than once, and must not cut its own farewell short.
        if self._ended.is_set() and key != "run-closed":
            self._host.hush()
        self.end(key, status)

    async def _play(self) -> None:
        host, talk = self._host, self.conversation.talk
        with self._turn():
            host.find_reader()
            problems = [self._launch.problem, self._find_model()]
            for problem in filter(None, problems):
                talk.complain(problem)
            self._launch.begin(self.conversation)
            if host.lacks_model() and not problems[1] and not self.conversation.will_offer_model:
                talk.say("setup-no-model")
        await self._let_first_words_out()
        if host.has_terminal:
            from voicegame.terminal.prompt import Terminal

            host.console = Terminal(self)
        reading = asyncio.create_task(host.console.read())
        reading.add_done_callback(self._input_ended)
        with self._turn():
            if host.model:
                host.open_ear(host.model, self.conversation.grammar)
        await self._ended.wait()
        reading.cancel()
        await asyncio.wait([reading])

    async def _let_first_words_out(self) -> None:
        """Loading the rest would hold up the narrator, since Python runs one thread at a time."""
        stage = self._host.stage
        for _ in range(50):
            if not (stage and stage.narrator.speaking and stage.mixer.idle):
                return
            await asyncio.sleep(0.01)

    def _find_model(self) -> Problem | None:
        try:
            if self._host.stage:
                self._host.model = find_model(self._launch.model, self._launch.home)
        except Problem as problem:
            return problem
        return None

    def _input_ended(self, reading: "asyncio.Task[None]") -> None:
        error = None if reading.cancelled() else reading.exception()
        self.end("run-closed" if self._host.has_terminal or error else None)

    def _post(self, news: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._receive, news)

    def _receive(self, news: object) -> None:
        host, talk = self._host, self.conversation.talk
        if self._ended.is_set():
            return
        with self._turn():
            match news:
                case OSError():
                    key = "run-closed" if host.has_terminal else "run-cannot-print"
                    self.end(key, 1)
                    self._unprinted = self._farewell(key)
                case Problem():
                    host.take_note(news)
                    talk.complain(news)
                case Progress():
                    talk.say_text(news, remember=False)
                case Path():
                    talk.say("model-ready")
                    host.open_ear(news, self.conversation.grammar)
                case "opened" | "closed" if host.stage:
                    host.stage.narrator.cue("open" if news == "opened" else "close")
                case str():
                    pass  # The narrator has finished, or the ear is ready: a silence may begin.
                case _:
                    self._from_stage(news)

    def _from_stage(self, news: object) -> None:
        from voicegame.speech.devices.connections import Restored

        if isinstance(news, Restored):
            return self.conversation.talk.say(news.key)
        from voicegame.speech.hearing.listener import Hearing

        assert isinstance(news, Hearing)
        # Table talk must not keep a doubtful question open.
        if news.outcome != "ignore":
            self._silence.end(by_player=True)
        return self.conversation.heard(news.outcome, news.text, news.command)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Whatever happens inside, the player is told and the game goes on."""
        history, stage = self.conversation.talk.history, self._host.stage
        said = history.count
        try:
            yield
        except Exception as error:
            self.conversation.talk.complain(note_fault(self._launch.home, error))
        if self.conversation.is_over:
            self.end(None)
        if stage and stage.ear:
            stage.ear.listen_for(self.conversation.grammar)
        self._host.console.refresh()
        if said != history.count:
            self._silence.end()
        self._time_silence()

    def _stray_fault(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """For a fault outside any turn, of which asyncio would print a traceback."""
        error = context.get("exception")
        if isinstance(error, OSError):
            self._post(error)
        elif error and not self._ended.is_set():
            self.conversation.talk.complain(note_fault(self._launch.home, error))

    def _time_silence(self) -> None:
        host = self._host
        if not (self._ended.is_set() or (host.stage and host.stage.narrator.speaking)):
            self._silence.begin(reminds=host.settings.reminders and host.has_terminal)

    def _lapse(self) -> None:
        with self._turn():
            self.conversation.lapse()

    def _remind(self) -> None:
        with self._turn():
            self.conversation.remind()
