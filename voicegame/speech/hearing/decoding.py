"""Gives an utterance to Vosk as the model likes it best."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import soxr
from pywebrtc_audio import NoiseSuppressor

from voicegame.language.grammar import Grammar
from voicegame.speech.hearing.levels import NOISY
from voicegame.speech.hearing.masking import masked
from voicegame.speech.hearing.readings import Reading, Tidier
from voicegame.speech.hearing.recogniser import Recogniser
from voicegame.speech.hearing.slowing import Slowing
from voicegame.speech.hearing.utterance import LEAD, Utterance
from voicegame.speech.samples import FRAME, RATE, Samples, frames_in, quicken

PIECE = frames_in(0.06)
BEST_LEVEL, HEADROOM = -19.0, 9.0  # the model does much worse on quiet sound
STEP = 0.11  # a smaller change of slowing makes no difference
# The model never met the perfect silence of a noise gate, and does better with a faint hiss.
_HISS = np.random.default_rng(0).normal(0, 0.0007, RATE).astype(np.float32)


@dataclass(frozen=True)
class Way:
    """A way to play some speech to Vosk."""

    slowed: float
    cleaning: Callable[[Samples], Samples] | None = None
    hurried: float = 1  # with its pitch kept
    counts: float = 1  # against the first look


AS_IT_IS, HURRIED = Way(1), Way(1, hurried=1.6)


def ways_for(sound: Utterance) -> tuple[Way, Way, Way]:
    """The best comes first."""
    if sound.clearance >= NOISY:
        first, second, third = AS_IT_IS, Way(1.1), Way(0.91)
    elif sound.talk.swings:
        first, second, third = Way(1, masked), Way(1.1, _suppressed), Way(0.93, masked)
    else:
        lightly = partial(_suppressed, level=0)
        first, second, third = AS_IT_IS, Way(1.1, _suppressed, counts=2), Way(1, lightly)
    return first, second, HURRIED if sound.is_drawn_out else third


def _suppressed(sound: Samples, level: int = 2) -> Samples:
    """With less of the room's steady noise. The level is from 0 to 3."""
    suppressor = NoiseSuppressor(RATE, level=level)
    suppressor.process(np.tile(sound[: LEAD * FRAME // 2], 4))  # to learn the room
    return np.asarray(suppressor.process(sound), np.float32)


class Decoding:
    def __init__(
        self, recogniser: Recogniser, grammar: Grammar, utterance: Utterance, slowing: Slowing
    ) -> None:
        self._slowing = slowing
        self._recogniser, self.grammar, self.utterance = recogniser, grammar, utterance
        self._fed = self._dropped = self._samples = 0
        self._gain, self._slowed = BEST_LEVEL - utterance.peak, slowing.of(utterance.pitch)
        self._slower: soxr.ResampleStream | None = None
        self.wordless = 0  # frames for which Vosk has heard no more words, whatever the level

    def keep_up(self) -> None:
        """Decodes while the player speaks, so that little is left to do when they stop."""
        if len(self.utterance) >= max(self._fed + PIECE, LEAD + 3 * PIECE):
            self._catch_up()

    def read(self) -> list[Reading]:
        """The words so far, likeliest first. If the speech goes on, it is decoded afresh."""
        self._catch_up(is_last=True)
        return self._finish()

    def read_with(self, recogniser: Recogniser, way: Way) -> list[Reading]:
        """The level is the same in every look, so that the likelihoods can be compared."""
        other = Decoding(recogniser, self.grammar, self.utterance, self._slowing)
        sound = np.concatenate(self.utterance.frames)
        other._start(self._gain, self._slowed * way.slowed)
        if way.cleaning:
            sound = way.cleaning(sound)
        other._feed(quicken(sound, way.hurried, RATE), is_last=True)
        other._run_up = round(other._run_up * way.hurried)
        return other._finish(way.hurried)

    def drop(self) -> None:
        self._recogniser.forget()
        self._fed = self.wordless = 0

    def _finish(self, hurried: float = 1) -> list[Reading]:
        self._fed = self.wordless = 0
        tidier = Tidier(self.utterance, self.grammar, self._run_up)
        return [tidier.tidied(*found) for found in self._recogniser.finish(self._slowed / hurried)]

    def _catch_up(self, is_last: bool = False) -> None:
        utterance = self.utterance
        slowed = self._slowing.of(utterance.pitch)
        is_too_loud = utterance.peak + self._gain > BEST_LEVEL + HEADROOM
        is_spoilt = abs(slowed - self._slowed) > STEP or utterance.dropped != self._dropped
        if is_too_loud or is_spoilt or not self._recogniser.is_busy:
            self.drop()
            self._start(BEST_LEVEL - utterance.peak, slowed)
        new = utterance.frames[self._fed :]
        is_over = self._feed(np.concatenate([np.zeros(0, np.float32), *new]), is_last)
        self.wordless = self.wordless + PIECE if is_over else 0
        self._fed = len(utterance)

    def _start(self, gain: float, slowed: float) -> None:
        self._gain, self._slowed, self._dropped = gain, slowed, self.utterance.dropped
        self._slower = soxr.ResampleStream(RATE, RATE * slowed, 1) if slowed != 1 else None
        # Speech may begin at once, and the model needs a run-up.
        self._samples = max(1, LEAD - int(self.utterance.loud.argmax())) * FRAME
        self._recogniser.feed(_HISS[: self._samples])
        self._run_up = round(self._samples / FRAME / slowed)

    def _feed(self, sound: Samples, is_last: bool) -> bool:
        if self._slower:
            sound = self._slower.resample_chunk(sound, last=is_last)
        hiss = _HISS.take(np.arange(len(sound)) + self._samples, mode="wrap")
        self._samples += len(sound)
        return self._recogniser.feed(sound * 10 ** (self._gain / 20) + hiss)
