"""Writes a whole game to one audio file as it goes, so memory does not grow with its length."""

from pathlib import Path

import soundfile

from voicegame.language.line import Line
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.devices.mixer import RATE, Clip, silence, stereo
from voicegame.speech.samples import Samples
from voicegame.speech.speaking import shaping
from voicegame.speech.speaking.rendering import Renderer
from voicegame.speech.speaking.voice import Voice

ENDINGS = (".wav", ".flac", ".ogg", ".mp3")
AROUND_PLAYER = 0.3  # seconds


class Recording:
    def __init__(self, path: Path, voice: Voice | None, settings: Settings) -> None:
        if path.suffix.lower() not in ENDINGS:
            raise Problem("sound-recording-format", file=str(path))
        self._unwritable = Problem("sound-recording-unwritable", file=str(path))
        self._renderer = Renderer(voice)
        self._settings = settings
        try:
            self._file = soundfile.SoundFile(path, "w", RATE, channels=2)
        except soundfile.SoundFileError:
            raise self._unwritable from None

    def add_line(self, line: Line) -> None:
        """What the game says, as the speaker would have played it."""
        for clip in self._renderer.clips(line, self._settings):
            self._write(clip)

    def add_clip(self, samples: Samples, rate: int) -> None:
        """What a player says."""
        self._write(silence(AROUND_PLAYER, "rest"))
        self._write(Clip(shaping.resample(samples, rate), "speech"))
        self._write(silence(AROUND_PLAYER, "rest"))

    def close(self) -> None:
        try:
            self._file.close()
        except soundfile.SoundFileError:
            raise self._unwritable from None

    def _write(self, clip: Clip) -> None:
        # A second at a time: the Ogg encoder crashes on a large block.
        for start in range(0, len(clip.samples), RATE):
            piece = Clip(clip.samples[start : start + RATE], clip.kind, clip.pan)
            try:
                self._file.write(stereo(piece, self._settings).clip(-1, 1))
            except (soundfile.SoundFileError, AssertionError):  # It asserts that all was written.
                raise self._unwritable from None
