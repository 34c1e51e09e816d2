"""The one owner of the speech queue. Lines are performed in order, on a thread of its own."""

import threading
from collections import deque
from collections.abc import Callable

from voicegame.language.line import Line
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import Clip, Mixer
from voicegame.speech.speaking.rendering import Performer, effect
from voicegame.speech.speaking.voice import Voice

AHEAD = 2.0  # seconds rendered before they are due
GLANCE = 0.01  # seconds between looks at the mixer, whose audio callback must wake no one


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
        self._performer = Performer(voice)
        self._mixer = mixer
        self._report = report
        self._finished = finished
        self._lines: deque[Line] = deque()
        self._speaking = False
        self._owes_finished = False
        # Counts stops, so that a sentence which was being rendered during one is dropped.
        self._stops = 0
        self._reported = ""
        self._closed = False
        self._change = threading.Condition()
        threading.Thread(target=self._run, name="narrator", daemon=True).start()

    @property
    def speaking(self) -> bool:
        """True from `say` until its last sound has gone to the speaker."""
        return self._speaking

    def configure(self, settings: Settings) -> None:
        self._mixer.settings = settings

    def say(self, line: Line) -> None:
        with self._change:
            if not self._closed:
                self._lines.append(line)
                self._speaking = self._owes_finished = True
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
                while not self._lines and self._mixer.backlog:
                    self._change.wait(GLANCE)
                if self._closed:
                    return
                stops = self._stops
                line = self._lines.popleft() if self._lines else None
                if line is None:
                    self._speaking = self._owes_finished = False
                    self._change.notify_all()
            if line is None:
                self._finished()
            elif self._mixer.connected:
                self._perform(line, stops)

    def _perform(self, line: Line, stops: int) -> None:
        try:
            for clip in self._performer.clips(line, self._mixer.settings, self.voiced):
                with self._change:
                    if stops != self._stops or not self._mixer.connected:
                        return
                    self._mixer.play(clip)
                    while self._mixer.backlog > AHEAD:
                        self._change.wait(GLANCE * 10)
        except Problem as problem:
            self._report_once(problem)
        except Exception as error:  # If this thread died, the game would wait for it in silence.
            self._report_once(Problem("sound-failed", cause=str(error)))

    def _report_once(self, problem: Problem) -> None:
        if problem.key != self._reported and not self._closed:
            self._reported = problem.key
            self._report(problem)
