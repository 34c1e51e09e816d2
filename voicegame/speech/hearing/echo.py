"""Takes the game's own sound out of what the microphone hears, and says how much may be left."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicegame.speech.hearing.echo_delay import COMPARED, LATEST, DelayFinder, Found, Playback
from voicegame.speech.hearing.echo_filter import SIZE, STEP, Subtractor
from voicegame.speech.hearing.levels import BANDS, Levels, Meter, in_pairs, levels_of, voice
from voicegame.speech.samples import FRAME, RATE, Samples, decibels, frames_in

AUDIBLE, NO_SOUND = -60.0, -90.0
RINGS_FOR = LATEST // FRAME + frames_in(0.4)
DIES_AWAY = 1.0  # decibels in a frame, as in a bare room
EARLY = 64  # samples that the filter is given before the echo's first peak
JITTER = 6 * FRAME  # by which bursts alone can put the speaker out of step
REVIEW_EVERY, REVIEW_IF_SETTLED = frames_in(0.2), frames_in(1)
MEMORY = frames_in(4)
ENOUGH = frames_in(0.5)
WORKS = 12.0  # decibels that subtraction must remove, to be used without WebRTC's canceller
MARGIN = 8.0
SPILLS = 15.0  # a loudspeaker's distortion reaches every band, about this far down
DEEPEST = 16.0  # subtraction is never trusted to remove more than this
ADDS = 1.2
RIVALS = 12.0
SETTLES_IN = frames_in(2)
RECOVERS_IN = frames_in(0.2)
LONGEST_TURN = frames_in(8)
OUTLASTS_A_WORD = 8  # reviews. A player's voice can be like the game's by chance, but not for long.
BLOCK = 7 * STEP  # No more is cleaned at once, or a review would come late.

# A frame without the game's sound, its levels, and those under which it may still be that sound.
Cleaned = tuple[Samples, Levels, Levels | None]


class _Step(NamedTuple):
    """What became of one step of sound."""

    left: Samples  # by subtraction
    clean: Samples  # which is passed on
    is_mistaken: bool
    is_shaky: bool


class Echo:
    def __init__(self) -> None:
        self.playback = Playback()
        self._finder, self._subtractor = DelayFinder(), Subtractor()
        self._canceller = EchoCanceller(RATE)
        self._meter = Meter()
        self._waiting: Samples = np.zeros((0, FRAME), np.float32)
        self._heard: deque[Samples] = deque(
            [np.zeros(FRAME, np.float32)] * (COMPARED // FRAME), maxlen=COMPARED // FRAME
        )
        self._delay: int | None = None
        self._found_for = 0  # reviews that have found that delay
        self._found: Found | None = None  # by the last of them
        self._silent_for = RINGS_FOR
        self._frames = 0
        self._ringing: Levels = np.full(BANDS, -120.0)
        # For frames in which the game was heard: the levels before and after subtraction, and
        # those of what was passed on, against the speaker's.
        self._powers: deque[tuple[float, float, float]] = deque(maxlen=MEMORY)
        self._leaks: deque[Levels] = deque(maxlen=MEMORY)
        self._leak: Levels = np.full(BANDS, 20.0)  # until it is known, all may be echo
        self._subtraction_works = False
        self._floor = 0.0
        self._history: deque[tuple[Levels, Levels, bool, float, float]] = deque(maxlen=LONGEST_TURN)
        self._lately: deque[tuple[float, float]] = deque([(-120, -120)] * 60, maxlen=60)
        self._mistaken = False
        self._right_for = 0
        self.in_the_room = True  # False with headphones

    @property
    def _is_suspected(self) -> bool:
        """Headphones may just have been pulled out. Nothing is muted until that is sure."""
        return self.in_the_room or self._found is not None

    def keep_in_step(self, frames: int) -> None:
        """Call before `remove`."""
        if shift := self.playback.keep_in_step(len(self._waiting) + frames):
            self._finder = DelayFinder()
            # A small change is mostly for bursts, and moves the delay. A great one is for a stall,
            # and about restores it. The next review mends a wrong guess.
            if self._delay is not None and abs(shift) <= JITTER:
                self._delay = max(0, self._delay + shift)

    def remove(self, frames: Samples) -> Iterator[Cleaned]:
        """Each is noted only when it is asked for, so that `garbled` and its like keep step.

        While the game is heard, less than a step of the filter is left for the next call.
        """
        frames = np.concatenate([self._waiting, frames])
        is_silent = self._is_silent_during(len(frames))
        ready = len(frames) - (0 if is_silent else len(frames) % STEP)
        frames, self._waiting = frames[:ready], frames[ready:]
        if is_silent:
            return self._pass_on(frames)
        blocks = (frames[start : start + BLOCK] for start in range(0, ready, BLOCK))
        return chain.from_iterable(map(self._clean, blocks))

    def _is_silent_during(self, frames: int) -> bool:
        if self._silent_for < RINGS_FOR or not frames:
            return False
        return bool(abs(self.playback.coming(frames)).max() < 10 ** (AUDIBLE / 20))

    def _pass_on(self, frames: Samples) -> Iterator[Cleaned]:
        """The game is mostly silent, and then all the frames can be measured at once."""
        self.playback.advance(len(frames))
        self._history.clear()
        self._keep(frames)
        return zip(frames, self._meter.levels(frames), repeat(None))

    def _keep(self, frames: Samples) -> None:
        self._heard.extend(frames)
        # After a gap in the microphone's sound, the room's own hiss must not pass for an echo.
        if (quietest := float(_decibels(frames).min())) > NO_SOUND:
            self._floor = min(self._floor + 0.01 * len(frames), quietest)

    def _clean(self, heard: Samples) -> Iterator[Cleaned]:
        """Ten frames are measured about as quickly as one."""
        count, late = len(heard), max(0, (self._delay or 0) - EARLY)
        self.playback.advance(count)
        self._keep(heard)
        now = self.playback.last(count * FRAME).reshape(-1, SIZE)
        played = self.playback.last(count * FRAME + SIZE, late)
        pairs = in_pairs(played[SIZE - FRAME :].reshape(-1, FRAME))
        playing = levels_of(pairs)
        ringing = self._ring(playing)
        sounds = heard.reshape(-1, SIZE), now, in_pairs(played.reshape(-1, SIZE))
        rings = ringing.reshape(len(now), -1).max(axis=1) >= AUDIBLE
        steps = [self._take_out(*one) for one in zip(*sounds, rings, strict=True)]
        left = np.concatenate([step.left for step in steps]).reshape(-1, FRAME)
        clean = np.concatenate([step.clean for step in steps]).reshape(-1, FRAME)
        levels = self._meter.levels(clean)
        powers = _decibels(np.array([heard, left, pairs[:, FRAME:], clean, heard - left]))
        leaks, is_playing = levels - ringing, playing.max(axis=1) > AUDIBLE + 10
        for n, (before, after, own, passed, expected) in enumerate(powers.T.tolist()):
            step = steps[n // STEP]
            self._mistaken = step.is_mistaken
            self._history.append((levels[n], playing[n], step.is_shaky, before, expected))
            self._lately.append((before, passed))
            if is_playing[n]:
                self._note((before, after, own), leaks[n])
            leak = levels[n] if step.is_mistaken else ringing[n] + self._leak
            yield clean[n], levels[n], leak if self.in_the_room else None

    def _ring(self, playing: Levels) -> Levels:
        """For each frame, the most that is left in the room of what has been played."""
        spilt = np.maximum(playing, playing.max(axis=1, keepdims=True) - SPILLS)
        faded = DIES_AWAY * np.arange(1, len(spilt) + 1)[:, None]
        ringing: Levels = np.maximum(np.maximum.accumulate(spilt + faded), self._ringing) - faded
        self._ringing = ringing[-1]
        return ringing

    def _take_out(self, heard: Samples, now: Samples, played: Samples, rings: bool) -> _Step:
        self._silent_for = 0 if decibels(now) > AUDIBLE else self._silent_for + STEP
        # An echo that has not been found may still be on its way.
        is_known = self._delay is not None
        over = is_known and not rings
        left = self._subtractor.subtract(heard, played) if is_known and not over else heard
        clean = left if self._is_suspected else heard
        if self.in_the_room and not (self._subtraction_works or over):
            # It copes with loudspeakers that distort or drift, but also mutes much of the player.
            clean = self._canceller.process(heard, now)
        is_mistaken = clean is left and self._subtractor.astray and not over
        self._right_for = 0 if self._subtractor.astray else self._right_for + STEP
        steady = self._subtraction_works and self._right_for > RECOVERS_IN
        is_shaky = self.in_the_room and not (steady or over)
        return _Step(left, clean, is_mistaken, is_shaky)

    def _note(self, powers: tuple[float, float, float], leak: Levels) -> None:
        self._powers.append(powers)
        self._leaks.append(leak)
        self._frames += 1
        is_steady = self._subtraction_works and self._right_for > SETTLES_IN
        is_settled = is_steady and self._frames > MEMORY
        if self._frames % (REVIEW_IF_SETTLED if is_settled else REVIEW_EVERY) == 0:
            self._review()

    def someone_speaks(self) -> bool:
        """Whether a voice that rivals the game's has begun, so that the game should be lowered."""
        if not self.in_the_room or self._mistaken or self._frames < SETTLES_IN:
            return False
        heard, clean = np.array(self._lately).T
        return bool(np.sort(clean[-10:])[-4] > heard.max() - RIVALS)

    def _review(self) -> None:
        heard, left, played = np.array(self._powers).T
        recent = slice(-frames_in(2), None)
        worked = self._subtraction_works
        self._subtraction_works = bool(np.percentile((heard - left)[recent], 70) > WORKS)
        found = self._found = self._finder.find(np.concatenate(self._heard), self.playback)
        moved = found and (self._delay is None or abs(found.delay - self._delay) > EARLY // 2)
        if moved or (worked and not self._subtraction_works):
            self._subtractor.doubt(10 ** (np.median(heard - played) / 10))
        if found and moved:
            self._delay, self._found_for = found.delay, 0
        self._found_for += bool(found)
        if len(heard) >= ENOUGH:
            usual = np.percentile(self._leaks, 60, axis=0)
            self._leak = np.maximum(usual + MARGIN, np.median(heard - played) - DEEPEST)
        if len(heard) >= LATEST // FRAME + ENOUGH:
            is_lasting = self.in_the_room or self._found_for > OUTLASTS_A_WORD
            is_real = found and (is_lasting or found.is_certain)
            is_loud = np.percentile(heard[recent], 30) > self._floor + 6
            self.in_the_room = bool(is_loud or is_real)

    def garbled(self, frames: int) -> bool:
        """Whether the voice in the last frames came through while the echo was out of hand."""
        if not self._history:
            return False
        sides = (np.array(side)[-frames:] for side in zip(*self._history, strict=True))
        clean, _, shaky, heard, expected = sides
        strong = clean.max(axis=1) > clean.max() - 12
        # A player adds power to the room. An echo that was wrongly guessed adds none.
        powers = np.sum(10 ** (np.array([heard, expected])[:, strong] / 10), axis=1)
        adds_nothing = powers[0] < ADDS * powers[1]
        return bool(adds_nothing or shaky[strong].mean() > 0.3)

    def likeness(self, frames: int) -> float:
        """How well the last frames rise and fall with the game's own sound, from 0 to 1."""
        if len(self._history) < frames_in(0.3) or not self._is_suspected:
            return 0.0
        clean, played, *_ = (np.array(side) for side in zip(*self._history, strict=True))
        frames = min(frames, len(clean))
        played = np.vstack([np.full((LATEST // FRAME, BANDS), -120.0), played])
        lags = range(3) if self._delay is not None else range(0, LATEST // FRAME, 2)
        ends = (len(played) - lag for lag in lags)
        shape = _shape(clean[-frames:])
        return max(0.0, *(float(np.sum(shape * _shape(played[n - frames : n]))) for n in ends))


def _decibels(frames: Samples) -> Levels:
    """The mean power of each."""
    powers: Levels = 10 * np.log10(np.square(frames).sum(axis=-1) / FRAME + 1e-12)
    return powers


def _shape(levels: Levels) -> Levels:
    """The top 25 decibels, with the colour of the loudspeaker taken out, at length 1."""
    top = np.maximum(levels, np.maximum(levels.max(axis=0) - 25, voice(levels).max() - 45))
    top -= top.mean(axis=0)
    shape: Levels = top / (np.linalg.norm(top) + 1e-9)
    return shape
