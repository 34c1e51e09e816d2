"""Remembers speech that was not for the game, to tell more of it from a player who is trying."""

from difflib import SequenceMatcher

from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.decoding import FAR_AWAY
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.samples import frames_in

LINGERS = frames_in(2)
TRIES_AGAIN = frames_in(10)
SHORT = frames_in(1.3)  # most commands are said in this time, and few sentences
FEW = 3  # words
ALIKE, ALIKE_IF_ALONE = 0.7, 0.4


def is_short(utterance: Utterance, text: str) -> bool:
    return utterance.length <= SHORT and len(text.split()) <= FEW


class TableTalk:
    """Times are in frames."""

    def __init__(self) -> None:
        self._talk_ended, self._talk_level = -LINGERS, 0.0
        self._missed_at, self._missed = -TRIES_AGAIN, ""

    def surrounds(self, utterance: Utterance, began: int) -> bool:
        """Someone much louder than the talk, such as a player before a television, is not in it."""
        return began - self._talk_ended < LINGERS and utterance.peak < self._talk_level + FAR_AWAY

    def is_repeated(self, text: str, began: int, is_alone: bool) -> bool:
        """A player who gets no answer says the same again."""
        if began - self._missed_at >= TRIES_AGAIN:
            return False
        alike = SequenceMatcher(None, self._missed, text).ratio()
        if began - self._talk_ended < LINGERS or len(text.split()) > FEW:
            return alike > ALIKE and text != "[unk]"
        return alike > (ALIKE_IF_ALONE if is_alone else ALIKE)

    def note(self, hearing: Hearing, utterance: Utterance, began: int, ended: int) -> None:
        self._missed = ""
        if hearing.outcome == "ignore":
            if self.surrounds(utterance, began) or not is_short(utterance, hearing.text):
                self._talk_ended, self._talk_level = ended, utterance.peak
            self._missed_at, self._missed = ended, hearing.text
