"""The thread that listens. Other threads only leave it messages."""

import queue
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation
from voicegame.problem import Problem
from voicegame.settings import Listening, Patience
from voicegame.speech.hearing.modes import Modes, Report, Signal
from voicegame.speech.hearing.recogniser import load_model
from voicegame.speech.samples import Samples

__all__ = ["Ear", "Report", "Signal"]

# Blocks of sound that may wait. Beyond this, a reply would come too late to make sense.
BACKLOG = 1000
# Seconds. Waking for each block of a quiet room costs more than listening to it does.
DOZE = 0.06


class Ear:
    """`report`, `speaking` and `duck` are called on the ear's own thread."""

    def __init__(
        self,
        model_path: Path,
        report: Report,
        speaking: Callable[[], bool],
        duck: Callable[[bool], None],
    ) -> None:
        self._inbox: queue.SimpleQueue[Callable[[Modes], None] | None] = queue.SimpleQueue()
        self._ready = False
        self._closed = False
        self._thread = threading.Thread(
            target=self._run, args=[model_path, report, speaking, duck], name="ear", daemon=True
        )
        self._thread.start()

    def listen_for(self, expectation: Expectation) -> None:
        self._send(lambda modes: modes.listen_for(expectation))

    def configure(self, mode: Listening, patience: Patience) -> None:
        self._send(lambda modes: modes.configure(mode, patience))

    def tap(self) -> None:
        self._send(Modes.tap)

    def narrating(self, text: str) -> None:
        """Tells the ear what the game is about to say, so that it does not obey those words."""
        self._send(lambda modes: modes.narrating(text))

    def captured(self, samples: Samples, rate: int) -> None:
        if self._ready and self._inbox.qsize() < BACKLOG:
            copy = np.array(samples, np.float32)
            self._send(lambda modes: modes.captured(copy, rate))

    def played(self, samples: Samples, rate: int) -> None:
        if self._ready and self._inbox.qsize() < BACKLOG:
            copy = np.array(samples, np.float32)
            self._send(lambda modes: modes.played(copy, rate))

    def close(self) -> None:
        self._closed = True
        self._inbox.put(None)
        # Kaldi can crash if the process ends while it is at work.
        if threading.current_thread() is not self._thread:
            self._thread.join(timeout=5)

    def _send(self, message: Callable[[Modes], None]) -> None:
        if not self._closed:
            self._inbox.put(message)

    def _run(
        self, path: Path, report: Report, speaking: Callable[[], bool], duck: Callable[[bool], None]
    ) -> None:
        try:
            modes = Modes(
                load_model(path), Expectation(grammar_for("common")), report, speaking, duck
            )
            self._send(lambda _: self._begin(report))
            while (message := self._inbox.get()) and not self._closed:
                message(modes)
                if modes.is_idle and self._inbox.empty():
                    time.sleep(DOZE)
        except Problem as problem:
            report(problem)
        except Exception as error:
            # Nothing else watches this thread, and a player cannot see that it has died.
            report(Problem("hearing-failed", cause=str(error) or type(error).__name__))
        finally:
            self._closed = True
            duck(False)

    def _begin(self, report: Report) -> None:
        self._ready = True
        report("ready")
