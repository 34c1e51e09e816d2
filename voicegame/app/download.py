"""Downloads the speech model or the natural voice while a game goes on."""

import threading
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from voicegame.problem import Problem
from voicegame.speech import natural_voice
from voicegame.speech.models.offers import Wanted, download
from voicegame.speech.models.progress import Job
from voicegame.storage.log import note_fault


class Progress(Struct, frozen=True):
    sentence: str


class ModelReady(Struct, frozen=True):
    folder: Path


class VoiceReady(Struct, frozen=True):
    name: str  # for the setting


DownloadNews = Progress | ModelReady | VoiceReady | Problem


class Download:
    """Ask the player first. `report` is called on other threads."""

    def __init__(self, home: Path, what: Wanted, report: Callable[[DownloadNews], None]) -> None:
        self._report = report
        self._job = Job()
        self._thread = threading.Thread(target=self._fetch, args=[home, what], daemon=True)
        self._thread.start()
        threading.Thread(target=self._tell_progress, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._job.cancel()
        self._thread.join(1)  # time to tidy up

    def _fetch(self, home: Path, what: Wanted) -> None:
        try:
            folder = download(home, what, self._job)
            self._report(VoiceReady(natural_voice.NAME) if what == "voice" else ModelReady(folder))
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
