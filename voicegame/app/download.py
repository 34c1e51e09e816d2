"""Downloads the speech model while a game goes on."""

import threading
from collections.abc import Callable
from pathlib import Path

from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.storage.log import note_fault

PROGRESS_SECONDS = 8


class Fetching:
    """`report` gets sentences of progress, then the model's folder or a Problem."""

    def __init__(self, home: Path, report: Callable[[object], None]) -> None:
        self._report = report
        self._percent = 0
        self._cancelled = False
        self._thread = threading.Thread(target=self._fetch, args=[home], daemon=True)
        self._thread.start()
        threading.Thread(target=self._tell_progress, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled = True
        self._thread.join(1)  # time to clear away the half that has come

    def _fetch(self, home: Path) -> None:
        def note(percent: int) -> None:
            self._percent = percent

        try:
            from voicegame.speech.models.installing import download

            self._report(download(home, note, lambda: self._cancelled))
        except Problem as problem:
            self._report(problem)
        except Exception as error:  # Or the player would wait for a download that has died.
            self._report(note_fault(home, error))

    def _tell_progress(self) -> None:
        while True:
            self._thread.join(PROGRESS_SECONDS)
            if not self.is_running:
                return
            self._report(Progress(say("model-percent", percent=self._percent)))


class Progress(str):
    """A sentence about the download."""
