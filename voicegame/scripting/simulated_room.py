"""A loudspeaker, a microphone and noise, with the live listening code behind them and no clock."""

from collections.abc import Callable, Iterable

import numpy as np
import soxr

from voicegame.language.hearing import Expectation, Heard, Hearing, Stands
from voicegame.language.line import Line
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.devices import mixer
from voicegame.speech.hearing.listener import WAITS
from voicegame.speech.hearing.modes import Modes, Signal
from voicegame.speech.hearing.recogniser import Model
from voicegame.speech.samples import RATE, Samples

BLOCK = RATE // 50
QUIET = -70.0  # decibels; no real microphone gives exact silence
ECHO, ECHO_DELAY = 0.5, RATE * 8 // 100  # the share of the loudspeaker's sound that comes back
# Seconds that stand for the game's reply: the listener learns the noise in them, and stops taking
# new words for more of the last ones.
BETWEEN_STEPS = 2.0
LONGEST_WAIT = 14.0  # seconds; nothing in listening lasts longer than this


class SimulatedRoom:
    """`heard` takes each hearing and hindrance, and gives what the game then expects."""

    def __init__(
        self,
        model: Model,
        expectation: Expectation,
        heard: Callable[[Heard | Problem], Expectation],
    ) -> None:
        self.mixer = mixer.Mixer()
        self._news: list[Heard | Problem | Signal] = []
        self.modes = Modes(model, expectation, self._news.append, self._is_speaking, self._duck)
        self._heard = heard
        self._has_finished = False
        self._on_its_way = np.zeros(ECHO_DELAY, np.float32)
        self._noise = self._quiet = hiss(QUIET)
        self._now = 0  # in samples

    def set_noise(self, noise: Samples | None) -> None:
        self._noise = self._quiet if noise is None else noise

    def with_noise(self, samples: Samples, rate: int) -> Samples:
        voice: Samples = soxr.resample(samples, rate, RATE)
        return voice + np.resize(self._noise, len(voice))

    def wait(self, seconds: float) -> None:
        self._play(_silence(min(seconds, LONGEST_WAIT)))

    def narrate(self, lines: list[Line], clips: Iterable[mixer.Clip], seconds: float) -> bool:
        """Starts the narration, and lets so much of it pass. False if that is all of it."""
        self.wait(BETWEEN_STEPS)
        for line in lines:
            self.modes.narrating(line.text)
        for clip in clips:
            self.mixer.play(clip)
        is_longer = self.mixer.backlog > seconds
        if is_longer:
            self._play(_silence(seconds))
        return is_longer

    def speak(self, samples: Samples, rate: int, settings: Settings) -> None:
        """Goes on until the player has been heard out."""
        if not self._is_speaking():
            self.wait(BETWEEN_STEPS)
        self._play(soxr.resample(samples, rate, RATE))
        for _ in range(round((max(WAITS[settings.patience]) + 1) * RATE / BLOCK)):
            if self._has_finished:
                break
            self._play(_silence(BLOCK / RATE))
        self.mixer.stop()

    def _play(self, voice: Samples) -> None:
        for block in np.pad(voice, (0, -len(voice) % BLOCK)).reshape(-1, BLOCK):
            played = self.mixer.read(BLOCK * mixer.RATE // RATE).mean(axis=1)
            self.modes.played(played, mixer.RATE)
            echo = np.concatenate([self._on_its_way, played.reshape(BLOCK, -1).mean(axis=1)])
            self._on_its_way = echo[BLOCK:]
            noise = self._noise[np.arange(self._now, self._now + BLOCK) % len(self._noise)]
            self._now += BLOCK
            self._has_finished &= not block.any()
            block += echo[:BLOCK] * ECHO + noise
            self.modes.captured(block, RATE)
            self._pass_on()

    def _pass_on(self) -> None:
        while self._news:
            if not isinstance(news := self._news.pop(0), str):
                self.modes.listen_for(self._heard(news))
            # What is ignored may be the television, with the player still to be answered.
            if isinstance(news, Hearing) and news.outcome != "ignore":
                self._has_finished = not news.is_provisional
            elif isinstance(news, Stands):
                self._has_finished = True

    def _is_speaking(self) -> bool:
        return self.mixer.backlog > 0

    def _duck(self, is_ducked: bool) -> None:
        self.mixer.ducked = is_ducked


def hiss(decibels: float) -> Samples:
    """Pink noise, as of a fan, and the same on every run."""
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=4 * RATE))
    hertz = np.fft.rfftfreq(4 * RATE, 1 / RATE)
    pink = np.fft.irfft(spectrum * (hertz > 50) / np.sqrt(hertz + 1))
    return at_level(pink.astype(np.float32), RATE, decibels)


def at_level(samples: Samples, rate: int, decibels: float) -> Samples:
    sound: Samples = soxr.resample(samples, rate, RATE)
    return sound * np.float32(10 ** (decibels / 20) / sound.std())


def _silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)
