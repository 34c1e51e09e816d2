"""Remembers how players have said their moves and answers, until the game is closed.

A child's "roll" may be like nothing in Vosk's model, but it is much like their last one.
"""

from collections import Counter, deque
from dataclasses import dataclass

from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.likeness import Shape, distance
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import frames_in

REMEMBERED = 80
COMPARED = 2  # of the latest, for each command
LONGEST = frames_in(2.6)
SAME, JUST_SO = 0.35, 0.22  # distances
AHEAD = 0.1  # by how much a match must beat other commands


@dataclass(frozen=True)
class _Saying:
    command: str
    voice: VoicePrint
    shape: Shape


class Sayings:
    def __init__(self) -> None:
        self._known: deque[_Saying] = deque(maxlen=REMEMBERED)  # the latest comes first
        self._asked: _Saying | None = None

    def note(self, hearing: Hearing, sound: Utterance, expectation: Expectation) -> None:
        """What was obeyed is kept, and so is what was asked about, once it gets a yes."""
        command = hearing.command
        if not command:
            return
        is_answer = command in ("yes", "no")
        is_wanted = (is_answer or expectation.grammar.is_move(command)) and sound.length <= LONGEST
        said = _Saying(command, VoicePrint.of(sound), Shape.of(sound)) if is_wanted else None
        if hearing.outcome == "ask" and not is_answer:
            self._asked = said
        elif hearing.outcome == "act":
            asked, self._asked = self._asked, None
            agreed = expectation.offered if command == "yes" else None
            if asked and asked.command == agreed:
                self._known.appendleft(asked)
            if said:
                self._known.appendleft(said)
            if "undo" in (command, agreed):
                self._forget_last_move()

    def recall(self, sound: Utterance, expectation: Expectation) -> tuple[str | None, bool]:
        """The legal move or answer that such a voice said in this way, and whether very nearly."""
        if not (self._known and expectation.expected) or sound.length > LONGEST:
            return None, False
        voice, shape = VoicePrint.of(sound), Shape.of(sound)
        found, compared = [], Counter[str]()
        for known in self._known:
            if compared[known.command] < COMPARED and voice.is_like(known.voice, leeway=1.5):
                compared[known.command] += 1
                found.append((distance(shape, known.shape), known.command))
        nearest, command = min(found, default=(SAME, None))
        is_clear = all(far > nearest + AHEAD for far, other in found if other != command)
        # "Pass" is so like "yes" that one may have been kept as the other.
        has_a_choice = sum(map(expectation.grammar.is_move, expectation.expected)) > 1
        is_wanted = command in expectation.expected and not (command == "yes" and has_a_choice)
        is_match = nearest < SAME and is_clear and is_wanted
        return (command, nearest < JUST_SO) if is_match else (None, False)

    def _forget_last_move(self) -> None:
        """It may have been misheard, and must not be misheard more surely the next time."""
        moves = (one.command for one in self._known if one.command not in ("yes", "no"))
        last = next(moves, None)
        self._known = deque((one for one in self._known if one.command != last), REMEMBERED)
