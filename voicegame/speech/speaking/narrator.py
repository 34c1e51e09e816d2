"""The one owner of the speech queue. Lines are performed in order, on a thread of its own."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice

from voicegame.language.line import Line, Message
from voicegame.problem import NoSoundSystem, Problem
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import Clip, Mixer
from voicegame.speech.speaking.rendering import Renderer, effect
from voicegame.speech.speaking.voice import Voice

AHEAD = 2.0  # seconds rendered before they are due
MOST_PREPARED = 16  # replies; well within what the renderer keeps
# The least and the most seconds between looks at the mixer, whose audio callback must wake no one.
GLANCE, LONGEST_REST = 0.01, 0.3


class Narrator:
    """`report` and `finished` are called on the narrator's thread.

    `finished` follows the last sound of the queue, or a `stop` that emptied it.
    """

    def __init__(
        self,
        voice: Voice | None,
        mixer: Mixer,
        report: Callable[[Problem], None],
        finished: Callable[[], None],
    ) -> None:
        self.voiced = True
        self._renderer = Renderer(voice)
        self._mixer = mixer
        self._report = report
        self._finished = finished
        # Each keeps the settings that it was told under, as the next player may have others.
        self._lines: deque[tuple[Line, Settings]] = deque()
        self._likely: deque[Line] = deque()
        self._is_rendering = False
        self._speaking = False
        self._owes_finished = False
        # Counts stops, so that a sentence which was being rendered during one is dropped.
        self._stops = 0
        self._reported = ""
        self._closed = False
        self._change = threading.Condition()
        threading.Thread(target=self._run, name="narrator", daemon=True).start()
        threading.Thread(target=self._prepare, name="preparing", daemon=True).start()

    @property
    def speaking(self) -> bool:
        """True from `say` until its last sound has gone to the speaker."""
        return self._speaking

    def configure(self, settings: Settings) -> None:
        self._mixer.settings = settings
        self._renderer.forget()  # Some may be in a voice that stood in for the chosen one.

    def say(self, line: Line) -> None:
        with self._change:
            if not self._closed:
                self._lines.append((line, self._mixer.settings))
                self._speaking = self._owes_finished = self._is_rendering = True
                self._change.notify_all()

    def prepare(self, messages: Iterable[Message]) -> None:
        """Renders how each begins, in spare moments, in place of those that were given before."""
        openings = (next((line for line in message if line.text), None) for message in messages)
        likely = deque(islice(filter(None, openings), MOST_PREPARED))
        with self._change:
            self._likely = likely
            self._change.notify_all()

    def cue(self, name: str) -> None:
        self._mixer.cue(Clip(effect(name), "effect"))

    def duck(self, ducked: bool) -> None:
        self._mixer.ducked = ducked

    def stop(self) -> None:
        with self._change:
            self._stops += 1
            self._lines.clear()
            self._mixer.stop()
            self._speaking = False
            self._change.notify_all()

    def wait(self, timeout: float | None = None) -> bool:
        """Whether all was said in time."""
        with self._change:
            return self._change.wait_for(lambda: not self._speaking, timeout)

    def close(self) -> None:
        """Leaves the voice open: it belongs to whoever made it."""
        with self._change:
            self._closed = True
            self.stop()

    def _run(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._owes_finished or self._closed)
                while not self._lines and (backlog := self._mixer.backlog):
                    self._rest(backlog / 2)
                if self._closed:
                    return
                stops = self._stops
                line = self._lines.popleft() if self._lines else None
                self._is_rendering = line is not None
                if line is None:
                    self._speaking = self._owes_finished = False
                    self._change.notify_all()
            if line is None:
                self._finished()
            elif self._mixer.connected:
                self._perform(*line, stops)

    def _perform(self, line: Line, settings: Settings, stops: int) -> None:
        try:
            for clip in self._renderer.clips(line, settings, self.voiced):
                with self._change:
                    if stops != self._stops or not self._mixer.connected:
                        return
                    self._mixer.play(clip)
                    while self._mixer.backlog > AHEAD:
                        self._rest(LONGEST_REST)
                    self._is_rendering = True
        except Problem as problem:
            self._report_once(problem)
        except Exception as error:  # If this thread died, the game would wait for it in silence.
            self._report_once(NoSoundSystem("sound-failed", cause=str(error)))

    def _rest(self, seconds: float) -> None:
        if self._is_rendering:
            self._is_rendering = False
            self._change.notify_all()
        self._change.wait(min(max(seconds, GLANCE), LONGEST_REST))

    def _prepare(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(
                    lambda: self._closed or (self._likely and not self._is_rendering)
                )
                if self._closed:
                    return
                line = self._likely.popleft()
            with suppress(Exception):  # It is reported if the line is ever said.
                self._renderer.prepare(line, self._mixer.settings)

    def _report_once(self, problem: Problem) -> None:
        if problem.key != self._reported and not self._closed:
            self._reported = problem.key
            self._report(problem)
