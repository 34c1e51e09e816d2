"""One stretch of speech while it is being spoken: its sound, its pauses and its words."""

import numpy as np

from voicegame.speech.recogniser import Reading, Recogniser
from voicegame.speech.room import BANDS, Levels, loudest, stands_out
from voicegame.speech.samples import Samples, frames_in

LEAD = frames_in(0.3)  # kept before the first loud frame, since words can begin softly
LOOK_BACK = frames_in(1.2)
LONGEST = frames_in(8)
BEST_LEVEL = -22.0  # the model does worse on much quieter sound
HEADROOM = 10.0
GAIN_DELAY = frames_in(0.08)
BACKGROUND = 8.0


class Turn:
    """Holds the latest sound while no one speaks, and all of it once someone does."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._frames: list[Samples] = []
        self._levels: Levels = np.zeros((0, BANDS))
        self._loud = np.zeros(0, bool)
        self._fed = 0
        self._gain = 0.0
        self.begun = False
        self.spoken = 0  # the frames up to the last loud one
        self.peak = 0.0
        self.stalled = False  # the recogniser hears no more words, whatever the level

    def __len__(self) -> int:
        return len(self._frames)

    @property
    def quiet(self) -> int:
        return len(self) - self.spoken

    def add(self, frame: Samples, levels: Levels, noise: Levels) -> None:
        self._frames.append(frame)
        self._levels = np.vstack([self._levels, levels])
        # Earlier frames are judged afresh, as more is learnt about the room and the voice.
        self._loud = stands_out(self._levels, noise)
        loud = np.flatnonzero(self._loud)
        if self.begun or len(loud) >= 5:
            self.spoken = int(loud[-1]) + 1 if len(loud) else 0
            self.peak = loudest(self._levels)
            if not self.begun:
                self.keep_from(int(loud[0]) - LEAD)
            self.begun = True
        else:
            self.keep_from(len(self) - LOOK_BACK)

    def keep_from(self, frame: int) -> None:
        if frame > 0:
            self.drop_words()
            del self._frames[:frame]
            self._levels, self._loud = self._levels[frame:], self._loud[frame:]
            self.spoken = max(0, self.spoken - frame)

    def use(self, recogniser: Recogniser) -> None:
        self.drop_words()
        self._recogniser = recogniser

    def drop_words(self) -> None:
        if self._fed:
            self._recogniser.finish()
        self._fed = 0
        self.stalled = False

    def keep_up(self) -> None:
        """Decodes while the player speaks, so that little is left to do when they stop."""
        if self._fed or np.count_nonzero(self._loud) >= GAIN_DELAY:
            self._feed()

    def read(self) -> list[Reading]:
        """The words so far. If the speech goes on, it is decoded again from its start."""
        self._feed()
        self._fed = 0
        self.stalled = False
        return [self._foreground(reading) for reading in self._recogniser.finish()]

    def _feed(self) -> None:
        if self.peak + self._gain > BEST_LEVEL + HEADROOM:
            self.drop_words()
        if not self._fed:
            self._gain = BEST_LEVEL - self.peak
        if self._fed < len(self):
            sound = np.concatenate(self._frames[self._fed :]) * 10 ** (self._gain / 20)
            self.stalled = self._recogniser.feed(sound)
            self._fed = len(self)

    def _foreground(self, reading: Reading) -> Reading:
        """Leaves out words that were made of the room's noise."""
        words = [w for w in reading.words if self._loud[max(0, w.start) : w.end].any()]
        return Reading(tuple(words), reading.share)
