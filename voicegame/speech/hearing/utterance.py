"""One stretch of speech while it is being spoken: its sound, its pauses and its words."""

import numpy as np

from voicegame.speech.hearing.noise import BANDS, VOICED, VOWELS, Levels, loudest, stands_out, voice
from voicegame.speech.hearing.recogniser import Reading, Recogniser, Word
from voicegame.speech.samples import FRAME, RATE, Samples, frames_in

LEAD = frames_in(0.3)  # kept before the first loud frame, since words can begin softly
LOOK_BACK = frames_in(1.2)
ONSET = frames_in(0.06)
PIECE = frames_in(0.03)
BREAK = frames_in(0.45)
BEST_LEVEL = -16.0  # the model does much worse on quiet sound
HEADROOM = 6.0
FAR_AWAY = 7.0
UNEXPLAINED = frames_in(0.16)
# The model never met the perfect silence of a noise gate, and does better with a faint hiss.
_HISS = np.random.default_rng(0).normal(0, 0.0007, RATE).astype(np.float32)


class Turn:
    """Holds the latest sound while no one speaks, and all of it once someone does."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        # Speech may begin at once, and the model needs a run-up.
        self._frames: list[Samples] = [np.zeros(FRAME, np.float32)] * LEAD
        self._denoised = list(self._frames)
        self._levels: Levels = np.full((LEAD, BANDS), -120.0)
        self._loud = np.zeros(LEAD, bool)
        self._fed = 0
        self._gain = 0.0
        self._noise = 0.0
        self.begun = False
        self.quiet = 0  # frames since the last loud one
        self.peak = 0.0
        self.wordless = 0  # frames for which Vosk has heard no more words, whatever the level

    def __len__(self) -> int:
        return len(self._frames)

    @property
    def clearance(self) -> float:
        """How far the voice stands above the noise, in decibels."""
        return self.peak - self._noise

    def add(self, frame: Samples, denoised: Samples, levels: Levels, noise: Levels) -> None:
        self._frames.append(frame)
        self._denoised.append(denoised)
        self._levels = np.concatenate([self._levels, levels[None]])
        self._noise = float(noise[:VOICED].max())
        # Earlier frames are judged afresh, as more is learnt about the room and the voice.
        self.peak = loudest(self._levels)
        self._loud = stands_out(self._levels, noise, self.peak)
        loud = np.flatnonzero(self._loud)
        self.quiet = len(self) - 1 - int(loud[-1]) if len(loud) else len(self)
        if len(loud) >= ONSET and (not self.begun or loud[0] > 2 * LEAD):
            self.begun = True
            self._keep_from(int(loud[0]) - LEAD)
        elif not self.begun:
            self._keep_from(len(self) - LOOK_BACK)

    def skip_to_last_part(self) -> float | None:
        """Forgets all before the last long pause, if there was one, and says how loud that was."""
        loud = np.flatnonzero(self._loud)
        breaks = np.flatnonzero(np.diff(loud) > BREAK)
        if not len(breaks):
            return None
        start = int(loud[breaks[-1] + 1]) - LEAD
        before = loudest(self._levels[:start])
        self._keep_from(start)
        self.peak = loudest(self._levels)
        return before

    def _keep_from(self, frame: int) -> None:
        if frame > 0:
            self.drop_words()
            del self._frames[:frame], self._denoised[:frame]
            self._levels, self._loud = self._levels[frame:], self._loud[frame:]

    def use(self, recogniser: Recogniser) -> None:
        self.drop_words()
        self._recogniser = recogniser

    def drop_words(self) -> None:
        if self._fed:
            self._recogniser.finish()
        self._fed = self.wordless = 0

    def keep_up(self) -> None:
        """Decodes while the player speaks, so that little is left to do when they stop."""
        if len(self) - self._fed >= PIECE:
            self._feed()

    def _feed(self) -> None:
        if self.peak + self._gain > BEST_LEVEL + HEADROOM:
            self.drop_words()
        if not self._fed:
            self._gain = BEST_LEVEL - self.peak - HEADROOM / 2
        if self._fed < len(self):
            sound = self._for_the_model(self._frames[self._fed :])
            self.wordless = self.wordless + PIECE if self._recogniser.feed(sound) else 0
            self._fed = len(self)

    def _for_the_model(self, frames: list[Samples]) -> Samples:
        sound: Samples = np.concatenate(frames) * 10 ** (self._gain / 20)
        return sound + _HISS.take(np.arange(len(sound)) + self._fed * FRAME, mode="wrap")

    def read(self) -> list[Reading]:
        """The words so far. If the speech goes on, it is decoded again from its start."""
        self._feed()
        self._fed = self.wordless = 0
        return [self._foreground(reading) for reading in self._recogniser.finish()]

    def read_again(self) -> list[Reading]:
        """A second opinion, with less noise and a model that has met the voice.

        It is no better than the first, but its mistakes are different ones.
        """
        sound = self._for_the_model(self._denoised)
        self._recogniser.prime(sound)
        self._recogniser.feed(sound)
        return [self._foreground(reading) for reading in self._recogniser.finish()]

    def _foreground(self, reading: Reading) -> Reading:
        """Leaves out words that were made of the room's noise, and notes speech that made none."""
        words = list(reading.words)
        for edge in (0, -1):
            while words and self._is_noise(words[edge]):
                del words[edge]
        vowels = self._loud & (voice(self._levels) > max(self.peak - VOWELS, self._noise))
        for word in words:
            vowels[max(0, word.start - 3) : word.end + 3] = False
        return Reading(tuple(words), reading.share, int(vowels.sum()) < UNEXPLAINED)

    def _is_noise(self, word: Word) -> bool:
        span = slice(max(0, word.start), word.end)
        if not self._loud[span].any():
            return True
        return loudest(self._levels[span]) < min(self.peak - FAR_AWAY, self._noise)
