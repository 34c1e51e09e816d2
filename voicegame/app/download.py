"""Downloads the speech model while a game goes on."""

import threading
from collections.abc import Callable
from pathlib import Path

from voicegame.problem import Problem
from voicegame.speech.models.offers import download
from voicegame.speech.models.progress import Job
from voicegame.storage.log import note_fault


class Fetching:
    """`report` gets sentences of progress, then the model's folder or a Problem."""

    def __init__(self, home: Path, report: Callable[[object], None]) -> None:
        self._report = report
        self._job = Job()
        self._thread = threading.Thread(target=self._fetch, args=[home], daemon=True)
        self._thread.start()
        threading.Thread(target=self._tell_progress, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._job.cancel()
        self._thread.join(1)  # time to clear away the half that has come

    def _fetch(self, home: Path) -> None:
        try:
            self._report(download(home, "model", self._job))
        except Problem as problem:
            self._report(problem)
        except Exception as error:  # Or the player would wait for a download that has died.
            self._report(note_fault(home, error))

    def _tell_progress(self) -> None:
        while True:
            self._thread.join(self._job.next_report)
            if not self.is_running:
                return
            self._report(Progress(self._job.sentence()))


class Progress(str):
    """A sentence about the download."""
