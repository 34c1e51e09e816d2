"""A script's steps that make a sound. Imports are late, so typed scripts need no audio library."""

import re
from collections.abc import Callable
from operator import methodcaller
from typing import TYPE_CHECKING

from voicegame.dialog.driver import Driver
from voicegame.language.hearing import Expectation, Heard
from voicegame.language.line import Line
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.scripting.equipment import Equipment
from voicegame.scripting.format import NOISE, SOUNDING, Script, ScriptStep
from voicegame.scripting.preflight import recording_in

if TYPE_CHECKING:
    from voicegame.scripting.simulated_room import SimulatedRoom
    from voicegame.speech.hearing.listener import Listener
    from voicegame.speech.samples import Samples
    from voicegame.speech.speaking.recording import Recording

SPEAKING_RATE = 150  # words a minute; synthetic speech is understood best a little slow


class SpeechSteps:
    def __init__(
        self,
        script: Script,
        equipment: Equipment,
        record: Callable[[Callable[["Recording"], None]], None],
        warnings: list[str],
    ) -> None:
        self._script, self._equipment, self._record = script, equipment, record
        self._warnings = warnings
        self._has_sound = any(step.word in SOUNDING for step in script.steps)
        self._voice = ""
        self._noise: Samples | None = None
        self._interrupts_at: float | None = None

    def begin(self, driver: Driver) -> None:
        self._driver, self._dialog = driver, driver.dialog
        self._listener: Listener | None = None
        self._room: SimulatedRoom | None = None
        self._is_tapped = False

    def arrange(self, step: ScriptStep) -> None:
        if step.word == "voice":
            self._voice = step.text
        elif step.word == "interrupt":
            self._interrupts_at = step.seconds
        else:
            self._noise = self._noise_of(step)

    def speak(self, step: ScriptStep, narration: list[Line]) -> None:
        from voicegame.scripting.wordless import SOUNDS
        from voicegame.speech.devices.mixer import RATE as VOICE_RATE
        from voicegame.speech.samples import RATE

        if step.word == "clip" and recording_in(step):
            samples, rate = self._read(step)
        elif step.word == "make":
            samples, rate = SOUNDS[step.value.lower().partition("|")[0].strip()](), RATE
        else:
            words = step.text.removeprefix("|")
            samples = self._equipment.voice.render(words, self._voice, SPEAKING_RATE)
            rate = VOICE_RATE
        if self._script.format == 1:
            self._record(methodcaller("add_clip", samples, rate))
            return self._hear_alone(samples, rate)
        room = self._ready_room()
        if self._interrupts_at is not None:
            self._interrupt(room, narration, self._interrupts_at)
        # The reply comes while the room still sounds, but must follow the player in a recording.
        self._record(methodcaller("add_clip", room.with_noise(samples, rate), RATE))
        return room.speak(samples, rate, self._dialog.settings)

    def wait(self, seconds: float) -> None:
        if self._has_sound and not self._equipment.is_typed:
            self._ready_room().wait(seconds)

    def tap(self) -> None:
        self._is_tapped = True

    def hush(self) -> None:
        if self._room:
            self._room.mixer.stop()

    def _hear_alone(self, samples: "Samples", rate: int) -> None:
        """Format 1 knows no room: each clip is heard by itself, whatever the listening mode."""
        from voicegame.speech.hearing.listener import Listener, hear_clip

        self._listener = self._listener or Listener(self._equipment.model, self._dialog.expectation)
        self._listener.patience = self._dialog.settings.patience
        self._listener.listen_for(self._dialog.expectation)
        for hearing in hear_clip(self._listener, samples, rate):
            self._driver.heard(hearing)

    def _ready_room(self) -> "SimulatedRoom":
        from voicegame.scripting.simulated_room import SimulatedRoom

        dialog = self._dialog
        room = self._room or SimulatedRoom(self._equipment.model, dialog.expectation, self._heard)
        self._room, room.mixer.settings = room, dialog.settings
        room.modes.configure(dialog.settings.listening, dialog.settings.patience)
        room.modes.listen_for(dialog.expectation)
        room.set_noise(self._noise)
        if self._is_tapped:
            self._is_tapped = False
            room.modes.tap()
        return room

    def _heard(self, heard: Heard | Problem) -> Expectation:
        if isinstance(heard, Problem):
            self._dialog.complain(heard)
        else:
            self._driver.heard(heard)
        return self._dialog.expectation

    def _interrupt(self, room: "SimulatedRoom", narration: list[Line], seconds: float) -> None:
        self._interrupts_at = None
        renderer, settings = self._equipment.renderer, self._dialog.settings
        clips = (clip for line in narration for clip in renderer.clips(line, settings))
        if not room.narrate(narration, clips, seconds):
            raise Problem("script-too-late")

    def _noise_of(self, step: ScriptStep) -> "Samples | None":
        from voicegame.scripting.simulated_room import at_level, hiss

        level = re.fullmatch(NOISE, step.value.lower())
        if not (level and level[2]):
            return None
        if not recording_in(step):
            return hiss(float(level[2]))
        return at_level(*self._read(step), float(level[2]))

    def _read(self, step: ScriptStep) -> "tuple[Samples, int]":
        from voicegame.speech.audio_files import read_clip, silence_warning

        file = self._script.file(recording_in(step))
        samples, rate = read_clip(file)
        if silent := silence_warning(file, samples):
            if step.word == "noise":
                raise Problem("script-silent-noise")
            self._warnings.append(explain(silent))
        return samples, rate
