"""Follows the room's own sound: its noise, and steady talk such as a television's."""

from collections import deque

import numpy as np

from voicegame.speech.hearing.levels import (
    BANDS,
    FAR_AWAY,
    SHORTEST,
    UNHEARD,
    VOICED,
    VOWELS,
    Levels,
    Marks,
    loudest,
    voice,
)
from voicegame.speech.samples import frames_in

NOISE_MEMORY = frames_in(3)
EARLY_REVIEW, REVIEW = frames_in(0.05), frames_in(0.2)
FAINTEST = -88.0
MARGIN = 3.0  # decibels over the level that the room's sound mostly keeps under
WIDEST = 15.0  # noise is not believed to stray further than this above its low mark
# Talk comes and goes, so it is measured by the loudest moment of each short stretch.
STRETCH = frames_in(0.4)
ENOUGH, LATELY, A_WHILE, REMEMBERED = 4, 25, 50, 75  # stretches
LEARNS_IN, LOOKS_BACK = (ENOUGH + 1) * STRETCH, LATELY * STRETCH
STEADY = 4  # talk is steady if it fills one stretch in so many
SWINGS = 10.0  # decibels by which talk rises over the noise between its words
CLEAR = 4.0  # decibels over the talk, at which a voice can be cut out of it
STRAYS = (2.0, 6.0)  # the least and the most decibels by which talk may pass its loudest so far
KEPT = 9.0  # decibels of a voice that are kept, if they can be
UNBROKEN = 0.85  # the share of a while that sound must fill, to drown a player
DROWNS = 12.0  # decibels under a voice, within which noise that never stops hides it


class Noise:
    """What is left between the words."""

    def __init__(self) -> None:
        self._recent: Levels = np.zeros((0, BANDS))
        self._new: list[Levels] = []
        self.ceiling: Levels = np.zeros(BANDS)  # what the noise seldom passes
        self.lowest = UNHEARD  # what it seldom falls under, in the bands of a voice
        self.known = False  # it has been heard without speech

    def add(self, levels: Levels) -> None:
        self._new.append(levels)
        is_new_room = not self.known and len(self._recent) < NOISE_MEMORY
        if len(self._new) < (EARLY_REVIEW if is_new_room else REVIEW):
            return
        recent = self._recent = np.concatenate([self._recent, self._new])[-NOISE_MEMORY:]
        self._new.clear()
        voices = voice(recent)
        vowels = voices > loudest(recent) - VOWELS
        between = recent[~_widen(vowels, frames_in(0.25))]
        self.known = len(between) >= frames_in(0.3)
        self.lowest = float(_mark(voices, 0.1))
        high = _mark(between if self.known else recent, 0.9)
        self.ceiling = np.minimum(high + MARGIN, _mark(recent, 0.1) + WIDEST).clip(FAINTEST)


class Talk:
    """The room's sound as it was at one moment, less all that was said to the game."""

    def __init__(self, peaks: Levels, noise: float) -> None:
        """`peaks` has a row for each stretch, with the latest last."""
        self._voices = voice(peaks)
        self.is_known = len(peaks) >= ENOUGH
        lately = peaks[-LATELY:] if self.is_known else np.full((ENOUGH, BANDS), UNHEARD)
        # It must last longer than a command, unless the room has been heard for hardly longer.
        lasts = max(len(lately) // STEADY, min(ENOUGH, len(lately) - 2))
        self.level = float(np.sort(voice(lately))[-lasts])
        # Anything that stood clear of the talk was a player, or a crash.
        self._loudest: Levels = lately[voice(lately) <= self.level + CLEAR].max(axis=0)
        self.swings = self.level - noise > SWINGS

    def ceiling_under(self, level: float) -> Levels:
        """Talk strays above its loudest so far. A voice that is far louder can allow for more."""
        above, (least, most) = level - float(self._loudest[:VOICED].max()), STRAYS
        allowed = min(max(above - KEPT, least), most) if self.swings else least
        return self._loudest + min(allowed, above - VOWELS)

    def is_under(self, level: float) -> bool:
        return level > self.level + CLEAR

    def share_as_loud_as(self, level: float, at_least: int = LATELY) -> float:
        """How much of the time the room has held sound that rivals this level."""
        return int(np.sum(self._voices > level - FAR_AWAY)) / max(len(self._voices), at_least)


class Background:
    def __init__(self) -> None:
        self.noise = Noise()
        self._peaks: deque[Levels] = deque(maxlen=REMEMBERED)
        self._stretch: list[Levels] = []
        self._review()

    def add(self, levels: Levels, audible: Levels) -> None:
        """`audible` leaves out the game's own sound, which is no talk."""
        self.noise.add(levels)
        self._stretch.append(audible)
        if len(self._stretch) == STRETCH:
            # The newest stretch is left for later, since a player may just have begun in it.
            self._review()
            self._peaks.append(np.sort(self._stretch, axis=0)[-2 * SHORTEST])
            self._stretch = []

    def drowns(self, level: float) -> bool:
        """Whether a voice of this level could not be heard."""
        is_crowded = self.talk.share_as_loud_as(level + CLEAR, at_least=A_WHILE) > UNBROKEN
        return is_crowded or (len(self._peaks) > 2 * ENOUGH and self.noise.lowest > level - DROWNS)

    def forget(self, frames: int, over: float) -> None:
        """The last frames held a player, and all that was louder than `over` was theirs."""
        count = min(len(self._peaks), 1 + frames // STRETCH)
        latest = [self._peaks.pop() for _ in range(count)]
        self._peaks += (p for p in reversed(latest) if p[:VOICED].max() < over)
        self._review()

    def _review(self) -> None:
        self.talk = Talk(np.reshape(self._peaks, (-1, BANDS)), self.noise.lowest)


def _mark(levels: Levels, share: float) -> Levels:
    mark: Levels = np.sort(levels, axis=0)[int(len(levels) * share)]
    return mark


def _widen(marks: Marks, frames: int) -> Marks:
    return np.convolve(marks, np.ones(2 * frames + 1))[frames:-frames] > 0
