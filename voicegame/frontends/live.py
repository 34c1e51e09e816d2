"""The live loop. Keys, hearings and device news all arrive here, on the one thread that plays."""

import asyncio
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.dialog.conversation import Conversation
from voicegame.frontends.console import Console, is_terminal
from voicegame.frontends.fetching import Progress
from voicegame.frontends.log import Log
from voicegame.frontends.outlets import Outlets
from voicegame.language.line import Line
from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.model import find_model
from voicegame.storage.saves import Saves

if TYPE_CHECKING:
    from voicegame.speech.voice import Voice

# In seconds.
REMINDERS = (45, 180)  # of silence before each; then there are no more
LAPSE = 15
LAST_WORDS = 6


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
        self._timers: list[asyncio.TimerHandle] = []
        self._reminded = 0
        self._status = 0
        self._unprinted = ""

    async def run(self) -> tuple[int, str]:
        launch = self._launch
        self._loop = asyncio.get_running_loop()
        self._ended = asyncio.Event()
        self._catch_signals()
        host = Outlets(launch.home, launch.settings, Console(self), None, launch.log, self._post)
        self._host, saves = host, Saves(launch.home)
        self.conversation = Conversation(host, saves, launch.settings, launch.next_seed)
        try:
            if launch.voice:
                from voicegame.frontends.stage import Stage

                host.stage = Stage(launch.voice, launch.settings, self._post)
            await self._play()
            if host.stage and (is_terminal() or self._unprinted or self._status):
                await asyncio.to_thread(host.stage.narrator.wait, LAST_WORDS)
        finally:
            saves.close()
            host.close()
        return self._status, self._unprinted

    def typed(self, text: str) -> None:
        if self._ended.is_set():
            return
        with self._turn():
            self._reminded = 0
            self.conversation.typed(text)

    def hush(self) -> None:
        self._host.hush()

    def murmur(self, text: str) -> None:
        if self._host.stage and not self._host.settings.screen_reader:
            self._host.stage.perform((Line(text),), is_voiced=True)

    def end(self, key: str | None, status: int = 0) -> None:
        if self._ended.is_set():
            return
        self._ended.set()
        self._status = status
        if key:
            talk = self.conversation.talk
            self.hush()
            talk.conceal()
            talk.say_text(self._farewell(key))

    def _farewell(self, key: str) -> str:
        return say(key, saved="yes" if self.conversation.talk.scene.is_saved else "no")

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
        if is_terminal():
            from voicegame.frontends.terminal import Terminal

            host.console = Terminal(self)
        reading = asyncio.create_task(host.console.read())
        reading.add_done_callback(self._input_ended)
        with self._turn():
            if host.stage and host.model:
                host.stage.open_ear(host.model, self.conversation.grammar)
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
        is_piped = type(self._host.console) is Console
        self.end(None if is_piped and not error else "run-closed")

    def _catch_signals(self) -> None:
        def stop(number: int, _frame: object) -> None:
            key = "run-closed" if number == getattr(signal, "SIGHUP", None) else "run-stopped"
            if self._ended.is_set():
                self._loop.call_soon_threadsafe(self.hush)
            self._loop.call_soon_threadsafe(self.end, key, 128 + number)

        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), stop)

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
                    self.end("run-closed", 1)
                    self._unprinted = self._farewell("run-closed")
                case Problem():
                    talk.complain(news)
                case Progress():
                    talk.say_text(news, remember=False)
                case Path() if host.stage:
                    talk.say("model-ready")
                    host.model = news
                    host.stage.close_ear()
                    host.stage.open_ear(news, self.conversation.grammar)
                case _ if host.stage:
                    self._from_stage(news)

    def _from_stage(self, news: object) -> None:
        from voicegame.speech.devices import Restored

        assert self._host.stage
        if isinstance(news, Restored):
            self.conversation.talk.say(news.key)
        elif news in ("opened", "closed"):
            self._host.stage.narrator.cue("open" if news == "opened" else "close")
        elif not isinstance(news, str):
            from voicegame.speech.listener import Hearing

            assert isinstance(news, Hearing)
            if news.outcome != "ignore":
                self._reminded = 0
            self.conversation.heard(news.outcome, news.text, news.command)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Whatever happens inside, the player is told and the game goes on."""
        said = self.conversation.talk.history.count
        try:
            yield
        except Exception:
            self._note_fault()
        stage = self._host.stage
        if self.conversation.is_over:
            self.end(None)
        if stage and stage.ear:
            stage.ear.listen_for(self.conversation.grammar)
        self._host.console.refresh()
        # Table talk must not keep a doubtful question open.
        if not self._timers or said != self.conversation.talk.history.count:
            self._set_timers()

    def _note_fault(self) -> None:
        file = self._launch.home / "faults.log"
        with suppress(OSError), file.open("a", encoding="utf-8") as faults:
            traceback.print_exc(file=faults)
        self.conversation.talk.say_text(explain(Problem("run-fault", file=str(file))))

    def _set_timers(self) -> None:
        """They run from the moment that the game falls silent."""
        for timer in self._timers:
            timer.cancel()
        self._timers = []
        stage = self._host.stage
        if stage and stage.narrator.speaking:
            return
        self._timers = [self._loop.call_later(LAPSE, self._lapse)]
        if self._host.settings.reminders and self._reminded < len(REMINDERS) and is_terminal():
            self._timers.append(self._loop.call_later(REMINDERS[self._reminded], self._remind))

    def _lapse(self) -> None:
        self.conversation.lapse()
        if self._host.stage and self._host.stage.ear:
            self._host.stage.ear.listen_for(self.conversation.grammar)

    def _remind(self) -> None:
        with self._turn():
            self._reminded += 1
            self.conversation.remind()
