"""One stretch of speech while it is being spoken: its sound, its level and its pauses."""

from copy import copy

import numpy as np

from voicegame.speech.hearing.noise import VOICED, VOWELS, Levels, Marks, loudest, stands_out, voice
from voicegame.speech.hearing.pitch import SPAN, pitches
from voicegame.speech.samples import FRAME, Samples, frames_in

LEAD = frames_in(0.3)  # kept before the first loud frame, since words can begin softly
LOOK_BACK = frames_in(1.2)
ONSET = frames_in(0.06)
IDLE_STEP = frames_in(0.05)  # while no one speaks, the sound is looked at only so often
UNHEARD = -120.0


class Utterance:
    """Holds the latest sound while no one speaks, and all of it once someone does."""

    def __init__(self, after: float = UNHEARD) -> None:
        """`after` is the level of speech that has just ended, whose ringing is no new speech."""
        self.frames: list[Samples] = []
        self._levels: list[Levels] = []
        self._pitches: list[float] = []
        self._after = after
        self._idle = 0
        self.voice: Levels = np.zeros(0)  # each frame's level in the bands of a voice
        self.loud: Marks = np.zeros(0, bool)
        self.peak = self.noise = UNHEARD
        self.begun = False
        self.quiet = 0  # frames since the last loud one
        self.dropped = 0  # frames that have been forgotten at the start

    def __len__(self) -> int:
        return len(self.frames)

    def add(self, frame: Samples, levels: Levels, noise: Levels) -> None:
        self.frames.append(frame)
        self._levels.append(levels)
        self._idle += 1
        if not self.begun and self._idle % IDLE_STEP:
            return None
        # Earlier frames are judged afresh, as more is learnt about the room and the voice.
        table = np.array(self._levels)
        if not self.begun and (table > noise).any(axis=1).sum() < ONSET:
            return self._keep_from(len(self) - LOOK_BACK)
        self.noise = float(noise[:VOICED].max())
        self.voice, self.peak = voice(table), loudest(table)
        self.loud = stands_out(table, noise, max(self.peak, self._after))
        loud = np.flatnonzero(self.loud)
        self.quiet = len(self) - 1 - int(loud[-1]) if len(loud) else len(self)
        if len(loud) >= ONSET and (not self.begun or loud[0] > 2 * LEAD):
            self.begun = True
            self._keep_from(int(loud[0]) - LEAD)
        elif not self.begun:
            self._keep_from(len(self) - LOOK_BACK)
        return None

    def _keep_from(self, frame: int) -> None:
        if frame > 0:
            self.dropped += frame
            del self.frames[:frame], self._levels[:frame], self._pitches[:frame]
            self.voice, self.loud = self.voice[frame:], self.loud[frame:]

    def followed_by(self, later: "Utterance") -> "Utterance":
        """The two as one, without the middle of the pause between them."""
        whole = copy(later)
        whole.frames, whole._pitches = self.frames + later.frames, []
        whole.voice, whole.loud = np.r_[self.voice, later.voice], np.r_[self.loud, later.loud]
        whole.peak = max(self.peak, later.peak)
        return whole

    @property
    def clearance(self) -> float:
        """How far the voice stands above the noise, in decibels."""
        return self.peak - self.noise

    @property
    def length(self) -> int:
        """From the first loud frame to the last."""
        return len(self) - self.quiet - int(self.loud.argmax())

    @property
    def vowels(self) -> Marks:
        return self.loud & (self.voice > max(self.peak - VOWELS, self.noise))

    @property
    def voiced(self) -> Levels:
        """The pitch of each vowel's frame that has one."""
        if new := range(len(self._pitches), len(self)):
            sound = np.concatenate([np.zeros((SPAN - 1) * FRAME, np.float32), *self.frames])
            self._pitches += list(pitches([sound[n * FRAME : (n + SPAN) * FRAME] for n in new]))
        found: Levels = np.array(self._pitches)[self.vowels]
        return found[found > 0]

    @property
    def pitch(self) -> float:
        """In hertz, or 0 for a sound with no voice in it."""
        voiced = self.voiced
        return float(np.median(voiced)) if len(voiced) >= ONSET // 2 else 0.0
