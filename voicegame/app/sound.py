"""Joins the speaker, the narrator, the microphone and the ear, and keeps going without any one."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.language.line import Message, text_of
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.devices.connections import Devices
from voicegame.speech.devices.mixer import Mixer
from voicegame.speech.samples import Samples
from voicegame.speech.speaking.narrator import Narrator
from voicegame.speech.speaking.voice import Voice

if TYPE_CHECKING:
    from voicegame.language.grammar import Grammar
    from voicegame.speech.hearing.thread import Ear


class Stage:
    """`report` gets hearings, problems and signals, on other threads."""

    def __init__(self, voice: Voice, settings: Settings, report: Callable[[object], None]) -> None:
        self.voice = voice
        self.ear: Ear | None = None
        self.has_voice = True
        self._is_deaf = False
        self._settings = settings
        self._report = report
        self._unheard: list[str] = []  # what was said before there was an ear to warn
        self.mixer = mixer = Mixer()
        self.narrator = Narrator(voice, mixer, self._lose_voice, lambda: report("finished"))
        self.devices = Devices(mixer, self._captured, self._played, report)
        self.configure(settings)
        self.devices.wait(1)

    @property
    def can_speak(self) -> bool:
        return self.has_voice and self.devices.speaker_ok

    @property
    def can_listen(self) -> bool:
        return bool(self.ear) and not self._is_deaf and self.devices.microphone_ok

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self.narrator.configure(settings)
        if self.ear:
            self.ear.configure(settings.listening, settings.patience)
        is_listening = self.ear and settings.listening != "off"
        self.devices.use(settings.speaker, settings.microphone if is_listening else None)

    def open_ear(self, model: Path, grammar: "Grammar") -> None:
        from voicegame.speech.hearing.thread import Ear

        self.close_ear()
        narrator = self.narrator
        self.ear = Ear(model, self._from_ear, lambda: narrator.speaking, narrator.duck)
        self.ear.listen_for(grammar)
        for text in self._unheard:
            self.ear.narrating(text)
        self.configure(self._settings)

    def close_ear(self) -> None:
        ear, self.ear = self.ear, None
        if ear:
            ear.close()
        self._is_deaf = False

    def perform(self, message: Message, is_voiced: bool) -> None:
        for line in message:
            if is_voiced or line.sounds:
                self.narrator.say(line if is_voiced else replace(line, text=""))
        if is_voiced and self.ear:
            self.ear.narrating(text_of(message))
        elif is_voiced:
            self._unheard = [*self._unheard[-20:], text_of(message)]

    def close(self) -> None:
        self.narrator.close()
        self.devices.close()
        self.close_ear()

    def _lose_voice(self, problem: Problem) -> None:
        self.has_voice = False
        self._report(problem)

    def _from_ear(self, news: object) -> None:
        # The ear outlives no problem but a silent microphone.
        if isinstance(news, Problem) and news.key != "hearing-only-silence":
            self._is_deaf = True
        self._report(news)

    def _captured(self, samples: Samples, rate: int) -> None:
        if ear := self.ear:
            ear.captured(samples, rate)

    def _played(self, samples: Samples, rate: int) -> None:
        if (ear := self.ear) and self.devices.microphone_ok:
            ear.played(samples, rate)
