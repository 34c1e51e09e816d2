"""Joins the speaker, the narrator, the microphone and the listener, and goes on without any one.

The audio libraries are imported late, so that a game with no sound can still name these messages.
"""

import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from voicegame.language.hearing import Expectation, Heard, Hindrance
from voicegame.language.line import Line, Message, text_of
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.devices.connections import Devices, Restored

if TYPE_CHECKING:
    from voicegame.speech.hearing.thread import ListeningThread, Signal
    from voicegame.speech.speaking.voice import Voice

__all__ = ["Quiet", "Restored", "SoundNews", "SoundSystem"]

OPENING = 1.0  # seconds to wait at the start, to learn whether there is a speaker
STARTING = 0.5  # seconds for which loading gives way to the first words


class Quiet(Struct, frozen=True):
    """Speech has finished, or listening has begun or ended. A silence may start here."""


SoundNews = Heard | Problem | Restored | Quiet


class SoundSystem:
    """Making one, and `listen`, raise ImportError or OSError if a library will not load."""

    def __init__(self, voice: "Voice", settings: Settings) -> None:
        self._held: list[SoundNews] = []  # from before there was anyone to report to
        self._deliver: Callable[[SoundNews], None] = self._held.append
        self._reporting = threading.Lock()
        voice.report = report = self._report
        voice.choose(settings.voice)  # Now, so that it starts while the libraries load.
        from voicegame.speech.devices.mixer import Mixer
        from voicegame.speech.speaking.narrator import Narrator

        self._voice = voice
        self._listening: ListeningThread | None = None
        self._has_voice = True
        self._is_deaf = False
        self._settings = settings
        self._said_early = ""
        self._unheard: list[str] = []  # what was said before there was a listener to warn
        self._mixer = mixer = Mixer()
        self._narrator = Narrator(voice, mixer, self._lose_voice, lambda: report(Quiet()))
        self._devices = Devices(mixer, self._captured, self._played, report)
        self.configure(settings)

    def report_to(self, report: Callable[[SoundNews], None]) -> None:
        """It is given all the news so far, and is then called on other threads."""
        self._devices.wait(OPENING)
        with self._reporting:
            self._deliver = report
            while self._held:
                report(self._held.pop(0))

    def say_early(self, sentence: str) -> None:
        """Starts on the game's first sentence, which will be left out when the game comes to it.

        Returns once it is playing, since Python runs one thread at a time.
        """
        self._said_early = sentence
        self._narrator.say(Line(sentence))
        deadline = time.monotonic() + STARTING
        self._devices.wait(STARTING)
        while self.is_starting and time.monotonic() < deadline:
            time.sleep(0.005)

    @property
    def can_speak(self) -> bool:
        return self._has_voice and self._devices.speaker_ok

    @property
    def can_listen(self) -> bool:
        return bool(self._listening) and not self._is_deaf and self._devices.microphone_ok

    @property
    def has_natural_voice(self) -> bool:
        return self._voice.has_natural

    @property
    def is_speaking(self) -> bool:
        return self._narrator.speaking

    @property
    def is_starting(self) -> bool:
        """There is something to say, and none of it is ready yet."""
        return self._narrator.speaking and self._mixer.idle

    def names(self, part: Literal["voice", "speaker", "microphone"]) -> list[str]:
        return self._voice.voices() if part == "voice" else self._devices.names(part)

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self._narrator.configure(settings)
        self._voice.choose(settings.voice)
        if self._listening:
            self._listening.configure(settings.listening, settings.patience)
        is_listening = self._listening and settings.listening != "off"
        self._devices.use(settings.speaker, settings.microphone if is_listening else None)

    def say(self, message: Message, is_voiced: bool) -> None:
        for line in map(self._unsaid, message):
            if is_voiced or line.sounds:
                self._narrator.say(line if is_voiced else replace(line, text="", spoken=""))
        if is_voiced and self._listening:
            self._listening.narrating(text_of(message))
        elif is_voiced:
            self._unheard = [*self._unheard[-20:], text_of(message)]

    def prepare(self, messages: Iterable[Message]) -> None:
        """Takes the replies that may come next, likeliest first, so that they start at once."""
        if self.can_speak and not self._settings.screen_reader:
            self._narrator.prepare(messages)

    def hush(self) -> None:
        self._narrator.stop()

    def wait(self, seconds: float) -> None:
        """Until all has been said."""
        self._narrator.wait(seconds)

    def listen(self, model: Path, expectation: Expectation) -> None:
        from voicegame.speech.hearing.thread import ListeningThread

        self.stop_listening()
        self._listening = ListeningThread(
            model, self._from_listening, lambda: self.is_speaking, self._narrator.duck
        )
        self._listening.listen_for(expectation)
        for text in self._unheard:
            self._listening.narrating(text)
        self.configure(self._settings)

    def expect(self, expectation: Expectation) -> None:
        if self._listening:
            self._listening.listen_for(expectation)

    def tap(self) -> None:
        if self._listening:
            self._listening.tap()

    def stop_listening(self) -> None:
        listening, self._listening = self._listening, None
        if listening:
            listening.close()
        self._is_deaf = False

    def close(self) -> None:
        self._narrator.close()
        self._devices.close()
        self.stop_listening()

    def _unsaid(self, line: Line) -> Line:
        said, self._said_early = self._said_early, ""
        return replace(line, text=line.text.removeprefix(said)) if said else line

    def _report(self, news: SoundNews) -> None:
        with self._reporting:
            self._deliver(news)

    def _lose_voice(self, problem: Problem) -> None:
        self._has_voice = False
        self._report(problem)

    def _from_listening(self, news: "Heard | Problem | Signal") -> None:
        if isinstance(news, str):
            if news != "ready":
                self._narrator.cue("open" if news == "opened" else "close")
            return self._report(Quiet())
        if isinstance(news, Problem) and not isinstance(news, Hindrance):
            self._is_deaf = True
        return self._report(news)

    def _captured(self, samples: bytes, rate: int) -> None:
        if listening := self._listening:
            listening.captured(samples, rate)

    def _played(self, samples: bytes, rate: int) -> None:
        if (listening := self._listening) and self._devices.microphone_ok:
            listening.played(samples, rate)
