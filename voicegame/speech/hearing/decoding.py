"""Gives an utterance to Vosk as the model likes it best, and tidies the words that come back."""

from dataclasses import dataclass

import numpy as np
import soxr
from pywebrtc_audio import NoiseSuppressor

from voicegame.speech.hearing.recogniser import Recogniser, Word
from voicegame.speech.hearing.utterance import LEAD, Utterance
from voicegame.speech.hearing.vocabulary import MISTAKEN
from voicegame.speech.samples import FRAME, RATE, Samples, frames_in

PIECE = frames_in(0.06)
BEST_LEVEL, HEADROOM = -19.0, 9.0  # the model does much worse on quiet sound
FAR_AWAY = 7.0  # decibels under a voice, at which sound is someone else's
# The model knows adults. Slowing a high voice lowers it towards theirs: hertz, and by how much.
PITCHES, SLOWINGS = (180, 240, 320), (1.0, 1.2, 1.3)
STEP = 0.11  # a smaller change of slowing makes no difference
# The model never met the perfect silence of a noise gate, and does better with a faint hiss.
_HISS = np.random.default_rng(0).normal(0, 0.0007, RATE).astype(np.float32)


@dataclass(frozen=True)
class Reading:
    """One thing that the sound may have been."""

    text: str
    behind: float  # the likeliest reading, as the natural logarithm of the odds
    unexplained: int = 0  # frames of vowel that are in none of its words


class Decoding:
    def __init__(self, recogniser: Recogniser, utterance: Utterance) -> None:
        self._recogniser, self._utterance = recogniser, utterance
        self._fed = self._dropped = self._samples = 0
        self._gain, self._slowed = 0.0, 1.0
        self._slower: soxr.ResampleStream | None = None
        self.wordless = 0  # frames for which Vosk has heard no more words, whatever the level

    def keep_up(self) -> None:
        """Decodes while the player speaks, so that little is left to do when they stop."""
        if len(self._utterance) >= max(self._fed + PIECE, LEAD + 3 * PIECE):
            self._catch_up()

    def read(self) -> list[Reading]:
        """The words so far. If the speech goes on, it is decoded again from its start."""
        self._catch_up(is_last=True)
        return self._finish()

    def read_again(self) -> list[Reading]:
        """A second opinion, with less noise and a model that has met the voice.

        It is little better than the first, but its mistakes are other ones.
        """
        self.drop()
        noisy = np.concatenate(self._utterance.frames)
        denoiser = NoiseSuppressor(RATE, level=2)
        denoiser.process(np.tile(noisy[: LEAD * FRAME // 2], 4))  # to learn the room
        sound = np.asarray(denoiser.process(noisy), np.float32)
        for is_rehearsal in (True, False):
            self._start(self._slowing())
            self._feed(sound, is_last=True)
            if is_rehearsal:
                self._recogniser.feed(_HISS[: LEAD * FRAME])
                self._recogniser.forget_words()
        return self._finish()

    def drop(self) -> None:
        self._recogniser.finish()
        self._fed = self.wordless = 0

    def _slowing(self) -> float:
        return float(np.interp(self._utterance.pitch, PITCHES, SLOWINGS))

    def _catch_up(self, is_last: bool = False) -> None:
        utterance, slowed = self._utterance, self._slowing()
        is_too_loud = utterance.peak + self._gain > BEST_LEVEL + HEADROOM
        if is_too_loud or abs(slowed - self._slowed) > STEP or utterance.dropped != self._dropped:
            self.drop()
        if not self._fed:
            self._start(slowed)
        new = utterance.frames[self._fed :]
        is_over = self._feed(np.concatenate([np.zeros(0, np.float32), *new]), is_last)
        self.wordless = self.wordless + PIECE if is_over else 0
        self._fed = len(utterance)

    def _start(self, slowed: float) -> None:
        utterance = self._utterance
        self._gain, self._slowed = BEST_LEVEL - utterance.peak, slowed
        self._slower = soxr.ResampleStream(RATE, RATE * slowed, 1) if slowed != 1 else None
        self._dropped = utterance.dropped
        # Speech may begin at once, and the model needs a run-up.
        self._samples = max(0, LEAD - int(utterance.loud.argmax())) * FRAME
        self._recogniser.feed(_HISS[: self._samples])
        self._run_up = round(self._samples / FRAME / slowed)

    def _feed(self, sound: Samples, is_last: bool) -> bool:
        if self._slower:
            sound = self._slower.resample_chunk(sound, last=is_last)
        hiss = _HISS.take(np.arange(len(sound)) + self._samples, mode="wrap")
        self._samples += len(sound)
        return self._recogniser.feed(sound * 10 ** (self._gain / 20) + hiss)

    def _finish(self) -> list[Reading]:
        self._fed = self.wordless = 0
        found = self._recogniser.finish(self._slowed)
        return [self._tidied(words, found[0][1] - score) for words, score in found]

    def _tidied(self, words: list[Word], behind: float) -> Reading:
        """Leaves out words that were made of the room's noise, and notes speech that made none."""
        for edge in (0, -1):
            while words and self._is_noise(self._span(words[edge])):
                del words[edge]
        vowels = self._utterance.vowels
        for word in words:
            vowels[self._span(word, wider=3)] = False
        text = " ".join(word.text for word in words)
        return Reading(MISTAKEN.get(text, text), behind, int(vowels.sum()))

    def _span(self, word: Word, wider: int = 0) -> slice:
        return slice(*(max(0, n - self._run_up) for n in (word.start - wider, word.end + wider)))

    def _is_noise(self, span: slice) -> bool:
        utterance = self._utterance
        if not utterance.loud[span].any():
            return True
        level = np.percentile(utterance.voice[span], 80)
        return bool(level < min(utterance.peak - FAR_AWAY, utterance.noise))
