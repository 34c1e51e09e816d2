"""Everything that is played goes through here: one queue of clips, and small cues on top."""

import math
import threading
from collections import deque
from functools import lru_cache
from typing import Literal

import numpy as np
from msgspec import Struct

from voicegame.settings import Settings
from voicegame.speech.samples import Samples

RATE = 48_000
WIDEST = 0.7  # a sound at one side must still reach a player who hears with the other ear
DUCKED = 0.25
UNDER_SPEECH = 0.25  # a cue's gain while words are being spoken
FADE = RATE // 200  # a cut without a fade is a click
MOST_CUES = 4

# A pause is silence that is part of a line. A rest only keeps a clip apart from the next one.
Kind = Literal["speech", "effect", "pause", "rest"]


class Clip(Struct, frozen=True, eq=False):
    samples: Samples  # mono, at RATE
    kind: Kind
    pan: float = 0.0


def silence(seconds: float, kind: Kind) -> Clip:
    return Clip(np.broadcast_to(np.float32(0), round(seconds * RATE)), kind)


def stereo(clip: Clip, settings: Settings) -> Samples:
    """The clip as the player has asked to hear it: a row for each frame, left then right."""
    volume = settings.speech_volume if clip.kind == "speech" else settings.effects_volume
    return (_sides(volume, 0.0 if settings.mono else clip.pan) * clip.samples).T


@lru_cache(maxsize=16)  # The speaker asks fifty times a second.
def _sides(volume: int, pan: float) -> Samples:
    """A column of the left gain and the right one."""
    # The power makes each step of volume sound about as large as the last.
    gain = (volume / 100) ** 1.5 * math.sqrt(2)
    angle = (max(-1.0, min(1.0, pan)) * WIDEST + 1) * math.pi / 4
    return np.array([[math.cos(angle) * gain], [math.sin(angle) * gain]], np.float32)


def _split(clip: Clip, frames: int) -> tuple[Clip, Clip]:
    head, tail = clip.samples[:frames], clip.samples[frames:]
    return Clip(head, clip.kind, clip.pan), Clip(tail, clip.kind, clip.pan)


class Mixer:
    """Any thread may use it. Nothing moves until something calls `read`."""

    def __init__(self) -> None:
        self.settings = Settings()
        self.ducked = False
        self._connected = True
        self._queue: deque[Clip] = deque()
        self._cues: list[Clip] = []
        self._gain = 1.0
        self._lock = threading.Lock()

    @property
    def connected(self) -> bool:
        return self._connected

    def connect(self, connected: bool) -> None:
        """With no speaker, clips are dropped, so that nothing waits for them or piles up."""
        with self._lock:
            self._connected = connected
            if not connected:
                self._queue.clear()
                self._cues.clear()

    @property
    def backlog(self) -> float:
        """Seconds of queued sound still to be played."""
        with self._lock:
            return sum(len(clip.samples) for clip in self._queue if clip.kind != "rest") / RATE

    @property
    def idle(self) -> bool:
        return not (self._queue or self._cues)

    def play(self, clip: Clip) -> None:
        """After all that is already queued."""
        with self._lock:
            if self._connected:
                self._queue.append(clip)

    def cue(self, clip: Clip) -> None:
        """At once, over whatever is playing."""
        with self._lock:
            if self._connected:
                self._cues = [*self._cues, clip][-MOST_CUES:]

    def stop(self) -> None:
        """Empties the queue. Cues are short, and answer the very key that stops the speech."""
        with self._lock:
            if self._queue and self._queue[0].samples[:FADE].any():
                clip = self._queue[0]
                end = clip.samples[:FADE]
                fade = np.linspace(self._gain, 0, len(end), dtype=np.float32)
                self._cues.append(Clip(end * fade, clip.kind, clip.pan))
            self._queue.clear()

    def read(self, frames: int) -> Samples:
        """The next `frames` rows of stereo output."""
        out = np.zeros((frames, 2), np.float32)
        with self._lock:
            queued = self._take(frames)
            cues = [_split(cue, frames) for cue in self._cues]
            self._cues = [rest for _, rest in cues if len(rest.samples)]
        at = 0
        for clip in queued:
            if clip.kind in ("speech", "effect"):
                out[at : at + len(clip.samples)] = stereo(clip, self.settings)
            at += len(clip.samples)
        before, self._gain = self._gain, DUCKED if self.ducked else 1.0
        if before != self._gain:
            out *= np.linspace(before, self._gain, frames, dtype=np.float32)[:, None]
        elif self._gain != 1:
            out *= self._gain
        gain = self._cue_gain() if any(clip.kind == "speech" for clip in queued) else 1.0
        for cue, _ in cues:
            out[: len(cue.samples)] += stereo(cue, self.settings) * gain
        return out.clip(-1, 1, out=out) if cues else out

    def _cue_gain(self) -> float:
        # Measured against the speech, so that it holds when effects are set the louder.
        speech, effects = self.settings.speech_volume, max(self.settings.effects_volume, 1)
        return UNDER_SPEECH * math.pow(min(1.0, speech / effects), 1.5) * self._gain

    def _take(self, frames: int) -> list[Clip]:
        taken = []
        while frames and self._queue:
            head, tail = _split(self._queue.popleft(), frames)
            if len(tail.samples):
                self._queue.appendleft(tail)
            taken.append(head)
            frames -= len(head.samples)
        return taken
