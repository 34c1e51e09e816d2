"""An eager child who says "roll" twice must not take the next child's turn."""

from collections import defaultdict, deque
from dataclasses import dataclass

from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import frames_in

IMPATIENT = frames_in(3)  # The game has yet to say whose turn is next.
REMEMBERED = 6  # moves of each player


@dataclass(frozen=True)
class _Move:
    command: str
    voice: VoicePrint
    player: str
    ended: int


class Movers:
    """Which voices have moved for each player. Times are in frames."""

    def __init__(self) -> None:
        self._voices: dict[str, deque[VoicePrint]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        self._last: _Move | None = None

    def note(
        self, hearing: Hearing, voice: VoicePrint, ended: int, expectation: Expectation
    ) -> None:
        if hearing.outcome != "act":
            return
        command, player = hearing.command or "", expectation.speaker
        self._last = None
        if command in (expectation.expected or ()) and expectation.grammar.is_move(command):
            self._last = _Move(command, voice, player, ended)
            self._voices[player].append(voice)

    def is_repeat(self, hearing: Hearing, voice: VoicePrint, began: int, player: str) -> bool:
        """Whether the last mover has said their move again, now that it is this player's turn."""
        last = self._last
        if not last or last.command != hearing.command or began - last.ended > IMPATIENT:
            return False
        # One grown-up may speak for everyone.
        is_theirs = player == last.player or any(map(voice.is_like, self._voices[player]))
        return voice.is_like(last.voice) and not is_theirs

    def pass_over(self) -> None:
        """It is done only once, since the next child may sound the same."""
        self._last = None
