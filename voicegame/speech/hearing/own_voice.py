"""Finds the game's own voice in what is heard. Echo gets through if the loudspeaker is moved."""

from collections import deque
from dataclasses import replace

from voicegame.language.grammar import WAKE, Grammar
from voicegame.language.hearing import Hearing
from voicegame.language.words import key_of
from voicegame.speech.hearing.echo import Echo
from voicegame.speech.hearing.vocabulary import cost_of, count_in, is_standing, takes_back

# Speech that rises and falls with the game's own sound more closely than this is that sound.
ALIKE, ALIKE_IF_SUSPECT = 0.65, 0.42
ALIKE_IF_SECOND_THOUGHT = 0.8  # A short "no" is often alike by chance, and the move would stand.
OWN_VOICE = Hearing("ignore", "", reason="echo")


class OwnVoice:
    """Each question is about the last so many `frames`.

    `is_held` says that the game has begun to act on words which may yet be taken back.
    """

    def __init__(self) -> None:
        self.echo = Echo()
        self._narration: deque[str] = deque(maxlen=8)

    def narrating(self, text: str) -> None:
        self._narration.append(" ".join(key_of(text)))

    def is_certain(self, frames: int, is_held: bool) -> bool:
        """Whatever its words are, so there is no need to find them."""
        return self.echo.likeness(frames) > (ALIKE_IF_SECOND_THOUGHT if is_held else ALIKE)

    def is_possible(self, frames: int) -> bool:
        """For sound whose words are not known."""
        return self.echo.garbled(frames) or self.echo.likeness(frames) > ALIKE

    def screen(
        self,
        hearing: Hearing,
        frames: int,
        grammar: Grammar,
        is_held: bool,
        is_same_voice: bool,
        is_awaited: bool = False,
    ) -> Hearing:
        """Words are awaited if the player has just taken a move back, or if they only repeat it."""
        # A piece of a word counts, since that is what gets through: the "no" of "snore".
        words = " ".join(key_of(hearing.text))
        just_said = any(words in sentence for sentence in self._narration)
        was_narrated = any(count_in(sentence, (words,)) for sentence in self._narration)
        is_doubtful = just_said or hearing.outcome != "act"
        garbled = self.echo.garbled(frames)
        limit = ALIKE_IF_SUSPECT if is_doubtful or garbled else ALIKE
        if hearing.outcome == "ask" and is_standing(grammar, hearing.command or WAKE):
            limit = 0.0  # over the game's own sound, only a doubtful move is worth a question
        if is_held and not garbled:
            if takes_back(hearing.text) or (is_same_voice and not just_said):
                limit = ALIKE_IF_SECOND_THOUGHT
            elif is_same_voice and is_awaited:
                limit = ALIKE
        # To lose a "not yet" would make a move, and to believe it only costs a question.
        is_needed = is_held and takes_back(hearing.text) and not was_narrated
        if self.echo.likeness(frames) > limit or (garbled and is_doubtful and not is_needed):
            return OWN_VOICE
        command = hearing.command
        is_costly = command and command != WAKE and cost_of(grammar, command) != "none"
        return replace(hearing, outcome="ask") if garbled and is_costly else hearing
