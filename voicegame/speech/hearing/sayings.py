"""Remembers how players have said their moves and answers, until the game is closed.

A child's "roll" may be like nothing in Vosk's model, but it is much like their last one.
"""

from collections import Counter, deque
from dataclasses import dataclass, replace
from typing import NamedTuple

from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.likeness import Shape, distance
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import frames_in

ANSWERS = ("yes", "no")
REMEMBERED = 80
COMPARED = 2  # of the latest, for each command
LONGEST = frames_in(2.6)
SAME, JUST_SO = 0.35, 0.22  # distances
AHEAD = 0.1  # by how much a match must beat other commands


@dataclass(frozen=True)
class _Saying:
    command: str  # empty, if the conversation was left to guess at it
    voice: VoicePrint
    shape: Shape
    heard_as: str


class Recall(NamedTuple):
    command: str | None = None
    is_just_as_before: bool = False  # so nearly, that even a word that rhymes is further off
    heard_as: str = ""  # what was made of it then


NOTHING = Recall()


class Sayings:
    def __init__(self) -> None:
        self._known: deque[_Saying] = deque(maxlen=REMEMBERED)  # the latest comes first
        self._doubted: _Saying | None = None

    def note(self, hearing: Hearing, sound: Utterance, expectation: Expectation) -> None:
        """What was obeyed is kept, and so is what led to a guess, once that gets a yes."""
        command, offered = hearing.command or "", expectation.offered
        if hearing.outcome != "act":
            is_for_the_game = hearing.outcome != "ignore" or hearing.is_apart
            # Whatever else is heard while a guess is open leaves it open.
            is_new_try = command not in ANSWERS and (command or not offered)
            if is_for_the_game and is_new_try:
                self._doubted = _saying(command, sound, hearing.text)
            return
        doubted, self._doubted = self._doubted, None
        agreed = offered if command == "yes" else None
        if doubted and agreed and doubted.command in ("", agreed) and _is_play(agreed, expectation):
            self._known.appendleft(replace(doubted, command=agreed))
        if _is_play(command, expectation) and (said := _saying(command, sound, hearing.text)):
            self._known.appendleft(said)

    def recall(self, sound: Utterance, expectation: Expectation) -> Recall:
        """The legal move or answer that such a voice has said in this way."""
        if not (self._known and expectation.expected) or sound.length > LONGEST:
            return NOTHING
        voice, shape = VoicePrint.of(sound), Shape.of(sound)
        found, compared = [], Counter[str]()
        for known in self._known:
            if compared[known.command] < COMPARED and voice.is_like(known.voice, leeway=1.5):
                compared[known.command] += 1
                found.append((distance(shape, known.shape), known.command, known.heard_as))
        nearest, command, heard_as = min(found, default=(SAME, None, ""))
        is_clear = all(far > nearest + AHEAD for far, other, _ in found if other != command)
        # "Pass" is so like "yes" that one may have been kept as the other.
        has_a_choice = sum(map(expectation.grammar.is_move, expectation.expected)) > 1
        is_wanted = command in expectation.expected and not (command == "yes" and has_a_choice)
        is_match = nearest < SAME and is_clear and is_wanted
        return Recall(command, nearest < JUST_SO, heard_as) if is_match else NOTHING

    def forget_last_move(self) -> str | None:
        """It may have been misheard, and must not be misheard more surely the next time."""
        moves = (one.command for one in self._known if one.command not in ANSWERS)
        last = next(moves, None)
        self._known = deque((one for one in self._known if one.command != last), REMEMBERED)
        return last


def _is_play(command: str, expectation: Expectation) -> bool:
    return command in ANSWERS or expectation.grammar.is_move(command)


def _saying(command: str, sound: Utterance, heard_as: str) -> _Saying | None:
    is_kept = sound.length <= LONGEST
    return _Saying(command, VoicePrint.of(sound), Shape.of(sound), heard_as) if is_kept else None
