"""One stretch of speech while it is being spoken: its sound, its level and its pauses."""

from copy import copy

import numpy as np

from voicegame.speech.hearing.background import CLEAR, Background, Talk
from voicegame.speech.hearing.levels import (
    BANDS,
    FAR_AWAY,
    UNHEARD,
    VOICED,
    VOWELS,
    Levels,
    Marks,
    loudest,
    stands_out,
    voice,
)
from voicegame.speech.hearing.pitch import SPAN, pitches
from voicegame.speech.samples import FRAME, Samples, frames_in

LEAD = frames_in(0.3)  # kept before the first loud frame, since words can begin softly
LEAD_IN_TALK = frames_in(0.12)  # any more would be heard as words
LOOK_BACK = frames_in(1.2)
ONSET = frames_in(0.06)
RISES_IN = frames_in(0.4)  # a louder voice comes in so soon, and one voice swells more slowly
SWELLS_IN = frames_in(0.6)  # a sentence is seldom soft for longer, as it begins
VOWEL, HELD = frames_in(0.08), frames_in(0.35)
SOFTEST_SYLLABLE = 20.0  # decibels under the loudest
SQUEAL = 3  # times the pitch of words. To be wrong by an octave is a common slip.
IDLE_STEP = frames_in(0.05)  # while no one speaks, the sound is looked at only so often


class Utterance:
    """Holds the latest sound while no one speaks, and all of it once someone does."""

    def __init__(self, room: Background, pause: int, after: "Utterance | None" = None) -> None:
        """Sound that is a `pause` apart from the voice is no part of it.

        `after` is speech that may go on, whose ringing and whose room are no new speech.
        """
        self._room, self._pause = room, pause
        self._after: float = after.peak if after else UNHEARD
        self.talk: Talk = after.talk if after else room.talk  # as before the voice began
        self._talk_until = np.inf if after else UNHEARD  # the level at which that is renewed
        self.frames: list[Samples] = []
        self.levels: Levels = np.zeros((0, BANDS))
        self._new: list[Levels] = []
        self._pitches: list[float] = []
        self.loud: Marks = np.zeros(0, bool)
        self.peak: float = UNHEARD
        self.floor = UNHEARD  # of the noise under any talk
        self.ceiling: Levels = np.full(BANDS, UNHEARD)  # of the room's sound, in each band
        self.begun = False
        self.quiet = 0  # frames since the last loud one
        self.dropped = 0  # frames that have been forgotten at the start

    def __len__(self) -> int:
        return len(self.frames)

    def add(self, frame: Samples, levels: Levels) -> None:
        self.frames.append(frame)
        self._new.append(levels)
        if self.begun or len(self._new) == IDLE_STEP:
            self.levels, self._new = np.concatenate([self.levels, self._new]), []
            self._judge()

    def follows_nothing(self) -> None:
        """The speech before it is over."""
        self._after = self._talk_until = UNHEARD

    def _judge(self) -> None:
        """Earlier frames are judged afresh, as more is learnt about the room and the voice."""
        noise = self._room.noise.ceiling
        if not self.begun and (self.levels > noise).any(axis=1).sum() < ONSET:
            return self._keep_from(len(self) - LOOK_BACK)
        self.peak, self.floor = loudest(self.levels), float(noise[:VOICED].max())
        # A voice must not count as the talk that it stands out from. But a louder one may come.
        is_another = not self.begun or self.peak > self._room.talk.level + FAR_AWAY
        if self.begun and len(self) > LEAD + RISES_IN:
            self._talk_until = max(self._talk_until, loudest(self.levels[:-RISES_IN]) + CLEAR)
        if (is_another and self.peak > self._talk_until) or not self.stands_clear:
            self.talk, self._talk_until = self._room.talk, self.peak + CLEAR
        self.ceiling = noise
        if self.stands_clear:
            self.ceiling = np.maximum(noise, self.talk.ceiling_under(max(self.peak, self._after)))
        self.loud = stands_out(self.levels, self.ceiling, max(self.peak, self._after))
        loud = np.flatnonzero(self.loud)
        self.quiet = len(self) - 1 - int(loud[-1]) if len(loud) else len(self)
        if len(loud) >= ONSET:
            # What seemed to be speech turns out to be the room, once a louder voice is heard.
            starts = loud[np.diff(loud, prepend=-np.inf) > self._pause]
            strong = np.argmax(self.voice > self.peak - FAR_AWAY)
            start = max(starts[starts <= strong], default=loud[0])
            lead = LEAD
            if self.stands_clear and self.talk.swings:
                start = max(start, min(loud[loud >= strong - SWELLS_IN], default=start))
                lead = LEAD_IN_TALK
            if not self.begun or start > lead + ONSET:
                self._keep_from(int(start) - lead)
            self.begun = True
        else:
            self.begun = False
            self._keep_from(len(self) - LOOK_BACK)
        return None

    def _keep_from(self, frame: int) -> None:
        if frame > 0:
            self.dropped += frame
            del self.frames[:frame], self._pitches[:frame]
            self.levels, self.loud = self.levels[frame:], self.loud[frame:]

    def followed_by(self, later: "Utterance") -> "Utterance":
        """The two as one, without the middle of the pause between them."""
        whole = copy(later)
        whole.frames, whole._pitches = self.frames + later.frames, []
        whole.levels, whole.loud = np.r_[self.levels, later.levels], np.r_[self.loud, later.loud]
        whole.peak, whole.talk = max(self.peak, later.peak), self.talk
        return whole

    def within(self, start: int, end: int) -> "Utterance":
        piece = copy(self)
        piece.frames, piece._pitches = self.frames[start:end], self._pitches[start:end]
        piece.levels, piece.loud = self.levels[start:end], self.loud[start:end]
        piece.peak, piece.quiet = loudest(piece.levels), int(piece.loud[::-1].argmax())
        return piece

    @property
    def stands_clear(self) -> bool:
        """Whether the voice is enough louder than any steady talk to be cut out of it."""
        return self.talk.is_under(max(self.peak, self._after))

    @property
    def voice(self) -> Levels:
        """Each frame's level in the bands of a voice."""
        return voice(self.levels)

    @property
    def noise(self) -> float:
        return float(self.ceiling[:VOICED].max())

    @property
    def clearance(self) -> float:
        """How far the voice stands above the room, in decibels."""
        return self.peak - self.noise

    @property
    def length(self) -> int:
        """From the first loud frame to the last."""
        return len(self) - self.quiet - int(self.loud.argmax())

    @property
    def vowels(self) -> Marks:
        return self.loud & (self.voice > max(self.peak - VOWELS, self.noise))

    @property
    def is_drawn_out(self) -> bool:
        """Whether a vowel is held for longer than any is in plain speech."""
        return bool(np.convolve(self.vowels, np.ones(HELD)).max() > 0.9 * HELD)

    @property
    def dip(self) -> float:
        """The most decibels by which the voice falls and rises again, as between syllables."""
        is_syllable = self.loud & (self.voice > self.peak - SOFTEST_SYLLABLE)
        if self.pitch:  # A whisper has none.
            is_syllable &= self.pitches > 0
        voiced = np.where(is_syllable, self.voice, UNHEARD)
        before, after = np.maximum.accumulate(voiced), np.maximum.accumulate(voiced[::-1])[::-1]
        return float((np.minimum(before, after) - self.voice).max())

    @property
    def pitches(self) -> Levels:
        """Of each frame, in hertz. It is 0 where there is no voice."""
        if new := range(len(self._pitches), len(self)):
            sound = np.concatenate([np.zeros((SPAN - 1) * FRAME, np.float32), *self.frames])
            self._pitches += list(pitches([sound[n * FRAME : (n + SPAN) * FRAME] for n in new]))
        return np.array(self._pitches)

    @property
    def voiced(self) -> Levels:
        """The pitch of each vowel's frame that has one."""
        found: Levels = self.pitches[self.vowels]
        return found[found > 0]

    @property
    def pitch(self) -> float:
        """In hertz, or 0 for a sound with no voice in it."""
        voiced = self.voiced
        if len(voiced) < ONSET // 2:
            return 0.0
        # A squeal can outlast the word beside it, which would then be slowed until it is misheard.
        words = voiced[voiced < np.median(voiced) / SQUEAL]
        return float(np.median(words if len(words) >= VOWEL else voiced))
