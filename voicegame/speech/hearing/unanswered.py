"""Remembers the speech that got no reply, so that a child who tries again gets one.

A giggle or a stammer changes a try's words, length and pitch, and ignored tries pass for talk, so
one silence leads to the next. What stays the same is a voice's level and its lowest notes.
"""

from dataclasses import dataclass

import numpy as np

from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.guesses import TRIES_AGAIN
from voicegame.speech.hearing.speakers import FEW, LONGEST_TRY, Circumstances
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import is_laughter
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import frames_in

REMEMBERED = frames_in(60)
WAITS = frames_in(0.8)  # for a reply, before trying again
LOW_NOTES = 20  # the percentile of its pitch that a giggle does not raise
OVER_OTHERS = 3.0  # decibels. Two lines of one television are seldom so far over all the rest.
MOST_TRIES = 2  # A voice that has been ignored more often than this is talking to someone else.


@dataclass(frozen=True)
class _Speech:
    voice: VoicePrint
    ended: int
    is_brief: bool
    stands_clear: bool

    @classmethod
    def of(cls, sound: Utterance, ended: int) -> "_Speech":
        voice = VoicePrint(sound.peak, float(np.percentile(sound.voiced, LOW_NOTES)))
        stands_clear = sound.talk.is_known and sound.stands_clear
        return cls(voice, ended, sound.length <= LONGEST_TRY, stands_clear)

    def is_like(self, other: "_Speech") -> bool:
        return self.is_brief and other.is_brief and self.voice.is_like(other.voice, leeway=1.5)


class Unanswered:
    """Times are in frames."""

    def __init__(self) -> None:
        self._ignored: list[_Speech] = []
        self._last_reply = 0

    def note(self, hearing: Hearing, sound: Utterance, ended: int) -> None:
        if hearing.outcome != "ignore":
            self._last_reply = ended
        if not sound.pitch or is_laughter(hearing.text):
            return
        speech, kept = _Speech.of(sound, ended), self._lately(ended)
        if hearing.outcome == "ignore":
            self._ignored = [*kept, speech]
        elif hearing.command:  # So that voice was a player's.
            self._ignored = [one for one in kept if not one.is_like(speech)]

    def is_tried_again(
        self, sound: Utterance, began: int, text: str, moment: Circumstances
    ) -> bool:
        """Whether this voice has just been ignored, and is louder than any other in the room."""
        if not sound.pitch or is_laughter(text):
            return False
        speech, lately = _Speech.of(sound, began), self._lately(began)
        own = [one for one in lately if one.is_like(speech)]
        others = [one.voice.level for one in lately if not one.is_like(speech)]
        if not 0 < len(own) <= MOST_TRIES:
            return False
        last = own[-1]
        is_waiting = last.ended > self._last_reply and WAITS < began - last.ended < TRIES_AGAIN
        level = min(sound.peak, last.voice.level)
        is_loudest = last.stands_clear and all(level > other + OVER_OTHERS for other in others)
        # A stranger's sentences, with no other voice behind them, are as likely a telephone call.
        is_a_call = not (others or moment.is_familiar) and len(text.split()) > FEW
        return is_waiting and is_loudest and not is_a_call

    def _lately(self, now: int) -> list[_Speech]:
        return [one for one in self._ignored if now - one.ended < REMEMBERED]
