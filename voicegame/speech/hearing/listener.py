"""Finds where a player's turn ends, and what they said in it. It has no thread and no clock."""

from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache

import numpy as np
from pywebrtc_audio import NoiseSuppressor

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.settings import Patience
from voicegame.speech.hearing.decision import LONGEST_TRY, Scored, judge, meaning, refuses
from voicegame.speech.hearing.noise import Levels, Meter, Room
from voicegame.speech.hearing.recogniser import Model, Recogniser, load_model
from voicegame.speech.hearing.utterance import FAR_AWAY, LEAD, Turn
from voicegame.speech.hearing.vocabulary import HARMLESS, phrase_list
from voicegame.speech.samples import RATE, Framer, Samples, frames_in

__all__ = ["Listener", "hear_clip", "load_model"]

# Seconds of quiet that end a turn: after a clear command, after a doubtful one, and after words
# that could go on.
WAITS: dict[Patience, tuple[float, float, float]] = {
    "normal": (0.12, 0.35, 1.2),
    "long": (0.5, 0.9, 2.0),
    "longest": (1.0, 1.6, 3.5),
}
# Noise hides the soft parts of words, so a voice that is less clear of it is given longer.
CLEAR = 14.0
FAINT = 2.0  # a voice that is no clearer than this is one of the room's
PLAIN = 0.8  # the share of the readings with which a command needs no second look
LONGEST = frames_in(7)
LONGEST_TWICE = frames_in(3.5)  # hearing a longer turn again would take too long
# Two opinions are averaged. In noise each counts for more, as one often misses a command outright.
NOISY, WEIGHT = 25.0, 0.7
AGREED = 0.85  # the sum of its two shares that a command needs if it changes anything
WORDLESS = frames_in(0.5)
LONGEST_AMID_TALK = frames_in(4.5)
TALK = 7  # words
TALK_LINGERS = frames_in(2)
AFTERTHOUGHT = frames_in(1.2)
TRIES_AGAIN = frames_in(10)
NOTHING = Scored("ignore", "")


# Asked for every frame of a turn.
_could_go_on = lru_cache(maxsize=8)(Grammar.could_go_on)


class Listener:
    def __init__(
        self, model: Model, expectation: Expectation, patience: Patience = "normal"
    ) -> None:
        grammar = expectation.grammar
        self.patience = patience
        self.invited = False  # the player has asked for the game's ear, so this is not table talk
        self._grammar = grammar
        self._recogniser_for = lru_cache(maxsize=8)(
            lambda grammar: Recogniser(model, phrase_list(model, grammar))
        )
        self._turn = Turn(self._recogniser_for(grammar))
        self.reset()

    def reset(self) -> None:
        """Forgets the room, and all that was said in it."""
        self._framer, self._meter, self._room = Framer(), Meter(), Room()
        self._denoiser = NoiseSuppressor(RATE, level=2)
        self._now = 0
        self._recording_over = False
        self.last_length = 0  # of the last turn, in frames
        self._last, self._last_grammar = NOTHING, self._grammar
        self._last_ended = self._talk_ended = -TRIES_AGAIN
        self._talk_level = 0.0
        self.drop_turn()

    def drop_turn(self) -> None:
        self._turn.drop_words()
        self._turn = Turn(self._recogniser_for(self._grammar))
        self._so_far = NOTHING
        self._read_at = self._due = 0

    def listen_for(self, expectation: Expectation) -> None:
        """Speech that is under way is heard again, with the new phrases."""
        grammar = expectation.grammar
        if grammar is not self._grammar:
            self._grammar = grammar
            self._turn.use(self._recogniser_for(grammar))
            self._read_at = 0

    @property
    def busy(self) -> bool:
        return self._turn.begun

    @property
    def attentive(self) -> bool:
        """Whether what is being said may be a command."""
        pausing = self._turn.quiet > frames_in(0.4)
        dismissed = self._rambles(self._so_far) or (pausing and not self._goes_on(self._so_far))
        return self.busy and not dismissed and not self._amid_talk()

    def hear(self, samples: Samples, rate: int) -> list[Scored]:
        return [h for frame in self._framer.cut(samples, rate) if (h := self.step(frame))]

    def hear_out(self, rate: int) -> list[Scored]:
        """Ends a recording. The silence after it must not make its noise seem to be speech."""
        self._recording_over = True
        return self.hear(np.zeros(round((WAITS[self.patience][-1] + 0.3) * rate), np.float32), rate)

    def step(self, frame: Samples, echo: Levels | None = None) -> Scored | None:
        """Sound under the levels in `echo` may be the game's own, and is no sign of a player."""
        self._now += 1
        levels = self._meter.levels(frame)
        if not (self._recording_over and self._room.known):
            self._room.add(levels)
        if echo is not None:
            levels = np.where(levels > echo, levels, -120.0)
        turn = self._turn
        denoised = np.asarray(self._denoiser.process(np.ascontiguousarray(frame)), np.float32)
        turn.add(frame, denoised, levels, self._room.noise)
        if not turn.begun:
            return None
        quick, settled, longest = (frames_in(wait) for wait in WAITS[self.patience])
        overdue = len(turn) > LONGEST + 2 * longest or turn.wordless > WORDLESS + settled
        if self._now - turn.quiet > self._read_at or not self._read_at:
            # Talk is not followed word by word, or a lively table would keep a core busy.
            unlikely = self._amid_talk() or self._rambles(self._so_far)
            hurried = quick if turn.clearance >= CLEAR else (quick + settled) // 2
            self._due = settled if unlikely else hurried
            if turn.quiet < self._due and not overdue:
                if not unlikely:
                    turn.keep_up()
                return None
            if unlikely and len(turn) > LONGEST_AMID_TALK + settled and not self.invited:
                return self._end(Scored("ignore", self._so_far.text or "[unk]"))
        elif turn.quiet < self._due:
            return None
        # The first reading comes so soon that the last word may be cut short, so there is a second.
        if self._due <= settled:
            self._so_far = self._read(twice=turn.quiet >= settled)
        self._due = self._wait_after(self._so_far)
        if turn.quiet < self._due and not overdue:
            return None
        return self._end(self._so_far if self._so_far.command else self._last_part())

    def _read(self, twice: bool) -> Scored:
        self._read_at = self._now
        readings, amid_talk = self._turn.read(), self._amid_talk()
        if self._room.known and self._turn.clearance < FAINT and not self.invited:
            return NOTHING
        first = judge(readings, self._grammar, amid_talk, self.invited)
        if not twice or first.share >= PLAIN or amid_talk or len(self._turn) > LONGEST_TWICE:
            return first
        weight = WEIGHT if self._turn.clearance < NOISY else 0.5
        both = [replace(r, share=r.share * weight) for r in readings + self._turn.read_again()]
        pooled = judge(both, self._grammar, amid_talk, self.invited)
        is_risky = pooled.command not in HARMLESS and pooled.share < AGREED * weight
        return replace(pooled, outcome="ask") if pooled.outcome == "act" and is_risky else pooled

    def _amid_talk(self) -> bool:
        """Someone much louder than the talk, such as a player before a television, is not in it."""
        recent = self._began() - self._talk_ended < TALK_LINGERS
        return recent and self._turn.peak < self._talk_level + FAR_AWAY

    def _began(self) -> int:
        return self._now - len(self._turn) + LEAD

    def _goes_on(self, hearing: Scored) -> bool:
        return bool(hearing.text) and _could_go_on(self._grammar, hearing.text)

    def _rambles(self, hearing: Scored) -> bool:
        return not hearing.command and hearing.text.count(" ") > 2 and not self._goes_on(hearing)

    def _wait_after(self, hearing: Scored) -> int:
        quick, settled, longest = (frames_in(wait) for wait in WAITS[self.patience])
        goes_on = self._goes_on(hearing)
        if hearing.outcome == "act" and not goes_on:
            if self._amid_talk():
                return 2 * settled
            return quick if hearing.share >= PLAIN else settled
        if self._turn.quiet < settled or not hearing.text:
            return settled
        # A few words that make no sense may be the first half of a command, misheard.
        return longest if goes_on or len(hearing.text.split()) < TALK else settled

    def _last_part(self) -> Scored:
        """Finds the command in "Now, where was I ... roll"."""
        whole = self._so_far
        before = self._turn.skip_to_last_part()
        if before is None or refuses(whole.text):
            return whole
        apart = before < self._turn.peak - FAR_AWAY
        part = judge(self._turn.read(), self._grammar, not apart or self._amid_talk(), False)
        if part.outcome != "act":
            return whole
        # What came before may have been a part of the command, such as "joker".
        return part if apart else replace(part, outcome="ask")

    def _end(self, hearing: Scored) -> Scored | None:
        gap, ended = self._began() - self._last_ended, self._now - self._turn.quiet
        self.last_length = len(self._turn)
        amid_talk, peak = self._amid_talk(), self._turn.peak
        self.drop_turn()
        if not hearing.text:
            return None
        if gap < AFTERTHOUGHT and self._finishes_the_last(hearing):
            self._last_ended = ended
            return Scored("ignore", hearing.text)
        if hearing.outcome == "ignore":
            if amid_talk or len(hearing.text.split()) > 2 or self.last_length > LONGEST_AMID_TALK:
                self._talk_ended, self._talk_level = ended, peak
            is_apart = not amid_talk or hearing.text == self._last.text != "[unk]"
            if gap < TRIES_AGAIN and is_apart and self._repeats_the_last(hearing):
                hearing = Scored("missed", hearing.text)
        self._last, self._last_ended, self._last_grammar = hearing, ended, self._grammar
        return hearing

    def _finishes_the_last(self, hearing: Scored) -> bool:
        """The game builds as soon as it hears "build", so a late "the bridge" must do nothing."""
        whole = meaning(self._last_grammar, f"{self._last.text} {hearing.text}")
        return self._last.outcome == "act" and (
            whole == self._last.command or hearing.outcome == "ask"
        )

    def _repeats_the_last(self, hearing: Scored) -> bool:
        """A player who gets no answer says the same again."""
        short = len(hearing.text.split()) <= LONGEST_TRY
        alike = SequenceMatcher(None, self._last.text, hearing.text).ratio() >= 0.7
        return self._last.outcome == "ignore" and short and alike


def hear_clip(listener: Listener, samples: Samples, rate: int) -> list[Hearing]:
    """What the listener makes of a recording, and of the quiet after it."""
    listener.reset()
    pieces = [samples[start : start + rate] for start in range(0, len(samples), rate)]
    heard = [h for piece in pieces for h in listener.hear(piece, rate)] + listener.hear_out(rate)
    return [Hearing(h.outcome, h.text, h.command) for h in heard]
