"""The thread that listens. Other threads only leave it messages."""

import queue
import threading
from collections import deque
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

import numpy as np

from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation
from voicegame.problem import Problem
from voicegame.settings import Listening, Patience
from voicegame.speech.hearing.modes import Modes, Report, Signal
from voicegame.speech.hearing.recogniser import load_model
from voicegame.speech.samples import Samples

__all__ = ["ListeningThread", "Report", "Signal"]

# Blocks of sound that may wait. Beyond this, a reply would come too late to make sense.
BACKLOG = 1000
SAMPLE_BYTES = 4

Blocks = deque[tuple[bytes, int]]  # of 32-bit floats, each with its rate


class ListeningThread:
    """`report`, `speaking` and `duck` are called on that thread."""

    def __init__(
        self,
        model_path: Path,
        report: Report,
        speaking: Callable[[], bool],
        duck: Callable[[bool], None],
    ) -> None:
        self._inbox: queue.SimpleQueue[Callable[[Modes], None]] = queue.SimpleQueue()
        self._captured: Blocks = deque(maxlen=BACKLOG)
        self._played: Blocks = deque(maxlen=BACKLOG)
        self._expectation: Expectation | None = None
        self._rest = 0.0  # seconds of sound for which the thread need not be woken
        self._block = 0.0  # seconds in each that the microphone gives
        self._ready = False
        self._closed = False
        self._thread = threading.Thread(
            target=self._run,
            args=[model_path, report, speaking, duck],
            name="listening",
            daemon=True,
        )
        self._thread.start()

    def listen_for(self, expectation: Expectation) -> None:
        if expectation != self._expectation:  # Each message wakes the thread.
            self._expectation = expectation
            self._send(lambda modes: modes.listen_for(expectation))

    def configure(self, mode: Listening, patience: Patience) -> None:
        self._send(lambda modes: modes.configure(mode, patience))

    def tap(self) -> None:
        self._send(Modes.tap)

    def narrating(self, text: str) -> None:
        """Says what the game is about to say, so that those words are not obeyed."""
        self._send(lambda modes: modes.narrating(text))

    def captured(self, samples: bytes, rate: int) -> None:
        if self._ready:
            self._captured.append((samples, rate))
            self._block = len(samples) / SAMPLE_BYTES / rate
            if self._is_due:
                self._wake()

    def played(self, samples: bytes, rate: int) -> None:
        if self._ready:
            self._played.append((samples, rate))

    def close(self) -> None:
        self._closed = True
        self._wake()
        # Kaldi can crash if the process ends while it is at work.
        if threading.current_thread() is not self._thread:
            self._thread.join(timeout=5)

    @property
    def _is_due(self) -> bool:
        return len(self._captured) * self._block > self._rest

    def _wake(self) -> None:
        self._inbox.put(lambda _: None)

    def _send(self, message: Callable[[Modes], None]) -> None:
        if not self._closed:
            self._inbox.put(message)

    def _run(
        self, path: Path, report: Report, speaking: Callable[[], bool], duck: Callable[[bool], None]
    ) -> None:
        try:
            model = load_model(path)
            # By now the scene is usually known, and lists for no scene would only delay its own.
            grammar = self._expectation.grammar if self._expectation else grammar_for("common")
            modes = Modes(model, Expectation(grammar), report, speaking, duck)
            self._send(lambda _: self._begin(report))
            while not self._closed:
                self._rest = modes.rest
                if not (self._is_due and self._inbox.empty()):
                    self._inbox.get()(modes)
                if self._inbox.empty():
                    # In this order, so that no echo is heard before its cause is known.
                    captured = _take(self._captured)
                    for sound in _take(self._played):
                        modes.played(*sound)
                    for sound in captured:
                        modes.captured(*sound)
        except Problem as problem:
            report(problem)
        except Exception as error:
            # Nothing else watches this thread, and a player cannot see that it has died.
            report(Problem("hearing-failed", cause=str(error) or type(error).__name__))
        finally:
            self._closed, self._ready = True, False
            duck(False)

    def _begin(self, report: Report) -> None:
        self._ready = True
        report("ready")


def _take(waiting: Blocks) -> list[tuple[Samples, int]]:
    """All that is waiting, joined up."""
    blocks = [waiting.popleft() for _ in range(len(waiting))]
    runs = groupby(blocks, key=lambda block: block[1])
    joined = ((b"".join(samples for samples, _ in run), rate) for rate, run in runs)
    return [(np.frombuffer(samples, np.float32), rate) for samples, rate in joined]
