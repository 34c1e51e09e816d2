"""What a run of scripts shares. Each part is loaded only if some script needs it."""

from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.models.finding import find_model
from voicegame.speech.speaking.voice import Voice
from voicegame.storage.folders import home
from voicegame.storage.log import Log

if TYPE_CHECKING:
    from voicegame.speech.hearing.recogniser import Model
    from voicegame.speech.speaking.recording import Recording
    from voicegame.speech.speaking.rendering import Renderer


class Equipment(ExitStack):
    """`keep` is the folder for the recordings of failures."""

    def __init__(self, model: Path | None, is_typed: bool, keep: Path | None = None) -> None:
        super().__init__()
        self._model = model
        self.is_typed = is_typed
        self.keep = keep
        self.log: Log | None = None
        self.recording: Recording | None = None

    @cached_property
    def model(self) -> "Model":
        from voicegame.speech.hearing.recogniser import load_model

        if folder := find_model(self._model, home()):
            return load_model(folder)
        raise Problem("run-needs-model")

    @cached_property
    def voice(self) -> Voice:
        return self.enter_context(closing(Voice()))

    @cached_property
    def renderer(self) -> "Renderer":
        from voicegame.speech.speaking.rendering import Renderer

        return Renderer(self.voice)

    def open_recording(self, path: Path) -> "Recording":
        from voicegame.speech.speaking.recording import Recording

        return Recording(path, self.voice, Settings())
