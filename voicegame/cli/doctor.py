"""`voicegame doctor`: checks each thing that the game needs, and says how to mend it."""

import shutil
import sys
import tempfile
import time
from argparse import Namespace
from collections import deque
from contextlib import closing
from pathlib import Path

import numpy as np

from voicegame.cli.doctor_report import write_report
from voicegame.cli.herald import Herald, Loudspeaker
from voicegame.cli.options import told_settings
from voicegame.language.line import Line, Sound
from voicegame.language.sentences import explain, say
from voicegame.problem import DeviceReplaced, NoSoundSystem, Problem, VoiceReplaced
from voicegame.settings import Settings
from voicegame.speech.models.finding import check_loads, find_model
from voicegame.speech.samples import Samples, decibels
from voicegame.storage.folders import home

LISTEN_SECONDS = 4.0
ECHO_SECONDS = 0.4  # for the game's own sound to die away in the room
QUIETEST = -45.0  # dB below full scale, in the loudest tenth of a second
MOST_CLIPPED = 0.005  # of the samples
LOWEST_VOLUME = 20
LEAST_ROOM = 5_000_000  # bytes


def main(options: Namespace) -> int:
    return run(options.model, told_settings(options), options.report)


def run(chosen: Path | None, settings: Settings, report: Path | None = None) -> int:
    """The exit status is 0 if nothing needs mending."""
    doctor = _Doctor(chosen, settings)
    with closing(doctor.herald):
        try:
            faults = doctor.examine()
            if report:
                write_report(report, faults, settings, home())
                doctor.herald.say(say("doctor-reported", file=str(report)))
            return 1 if any(faults.values()) else 0
        except Problem as problem:
            doctor.herald.say(explain(problem))
            return 1
        except KeyboardInterrupt:
            doctor.herald.stop()
            return 130


def judge_microphone(blocks: list[Samples]) -> None:
    """`blocks` are about 10 ms each, taken while the player was asked to speak."""
    if not any(block.any() for block in blocks):
        raise Problem("doctor-microphone-silent", system=sys.platform)
    tenths = [np.concatenate(blocks[at : at + 10]) for at in range(0, len(blocks), 10)]
    # Some microphones add a constant, which is not sound.
    if max(decibels(tenth - tenth.mean()) for tenth in tenths) < QUIETEST:
        raise Problem("doctor-microphone-quiet", system=sys.platform)
    if np.mean(abs(np.concatenate(blocks)) > 0.99) > MOST_CLIPPED:
        raise Problem("doctor-microphone-loud", system=sys.platform)


class _Doctor:
    """Each check returns the sentence for good news, or raises the Problem."""

    def __init__(self, chosen: Path | None, settings: Settings) -> None:
        self._chosen = chosen
        self._settings = settings
        self._heard: deque[bytes] = deque(maxlen=round(LISTEN_SECONDS * 200))
        self._output = Loudspeaker(settings, lambda samples, _: self._heard.append(samples))
        self.herald = Herald(settings, self._output)

    def examine(self) -> dict[str, Problem | None]:
        self.herald.say(say("doctor-start"))
        checks = {
            "speaker": self._speaker,
            "voice": self._voice,
            "microphone": self._microphone,
            "model": self._model,
            "folder": self._folder,
        }
        faults: dict[str, Problem | None] = dict.fromkeys(checks)
        told = set()
        for name, check in checks.items():
            try:
                self.herald.say(check())
            except Problem as problem:
                faults[name] = problem
                if problem.key not in told:  # One missing library can fail two checks.
                    told.add(problem.key)
                    self.herald.say(explain(problem))
        failed = [say(f"doctor-name-{name}") for name in faults if faults[name]]
        self.herald.say(say("doctor-end", count=len(failed), parts=", ".join(failed)))
        return faults

    def _device_trouble(self, kind: str) -> None:
        for problem in self._output.problems:
            if isinstance(problem, DeviceReplaced) and problem.facts["kind"] == kind:
                names = self._output.devices.names("speaker" if kind == "speaker" else "microphone")
                raise Problem("doctor-replaced", names=", ".join(names), **problem.facts)
            if isinstance(problem, NoSoundSystem):
                raise problem

    def _speaker(self) -> str:
        self._device_trouble("speaker")
        if not self._output.devices.speaker_ok:
            raise Problem("doctor-no-speaker", system=sys.platform)
        if self._settings.speech_volume < LOWEST_VOLUME and not self._settings.screen_reader:
            raise Problem("doctor-volume-low", volume=self._settings.speech_volume)
        self._output.narrator.say(Line("", (Sound("turn", -1), Sound("turn", 1))))
        return say("doctor-speaker", system=sys.platform)

    def _voice(self) -> str:
        if self._settings.screen_reader:
            return say("doctor-voice-off")
        voice, wanted = self._output.voice, self._settings.voice
        if not voice.render(say("doctor-voice"), wanted, self._settings.rate).any():
            raise Problem("sound-no-voice", system=sys.platform)
        for problem in self._output.problems:
            if isinstance(problem, VoiceReplaced):
                raise problem
        if wanted and wanted.casefold() not in map(str.casefold, voice.voices()):
            raise Problem("doctor-voice-unknown", name=wanted, names=", ".join(voice.voices()))
        return say("doctor-voice")

    def _microphone(self) -> str:
        devices = self._output.devices
        devices.use(self._settings.speaker, self._settings.microphone)
        devices.wait()
        try:
            self._device_trouble("microphone")
            if not devices.microphone_ok:
                raise Problem("doctor-no-microphone", system=sys.platform)
            self.herald.say(say("doctor-speak"))
            # The game cannot tell when a screen reader has finished, so it allows time.
            pause = 2 * LISTEN_SECONDS if self._settings.screen_reader else 0
            self._output.narrator.say(Line("", (Sound("open"),), pause))
            self.herald.wait()
            time.sleep(ECHO_SECONDS)
            self._heard.clear()
            time.sleep(LISTEN_SECONDS)
        finally:
            devices.use(self._settings.speaker, None)
        judge_microphone([np.frombuffer(block, np.float32) for block in list(self._heard)])
        return say("doctor-microphone")

    def _model(self) -> str:
        folder = find_model(self._chosen, home())
        if not folder:
            raise Problem("doctor-no-model")
        check_loads(folder, folder)
        return say("doctor-model")

    def _folder(self) -> str:
        folder = home()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(folder).free < LEAST_ROOM:
                raise Problem("doctor-disk-full", folder=str(folder))
            with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
                file.write(b"test")
        except OSError:
            raise Problem("doctor-folder-unwritable", folder=str(folder)) from None
        return say("doctor-folder", folder=str(folder))
