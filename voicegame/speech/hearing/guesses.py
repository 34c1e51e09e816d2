"""Remembers what the game has lately taken voices to say, and how its guesses were answered."""

from collections import deque
from dataclasses import dataclass

from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import frames_in

TRIES_AGAIN = frames_in(15)
MOST_CONFIRMED = 24


@dataclass(frozen=True)
class _Guess:
    command: str
    voice: VoicePrint
    ended: int
    was_retracted: bool = False


class Guesses:
    """Times are in frames."""

    def __init__(self) -> None:
        self._open: _Guess | None = None
        self._refused: _Guess | None = None
        self._obeyed: _Guess | None = None
        self._confirmed: deque[_Guess] = deque(maxlen=MOST_CONFIRMED)

    def note(
        self, hearing: Hearing, voice: VoicePrint, ended: int, was_retracted: bool = False
    ) -> None:
        """A retracted move was heard rightly, so a no to it must not count against the next try."""
        asked, command = self._open, hearing.command
        if hearing.outcome == "ignore":
            return
        if hearing.outcome == "ask" and command in ("yes", "no"):
            return  # The game puts its guess again.
        if hearing.outcome == "act":
            if asked and command == "yes":
                self._confirmed.append(asked)
            is_refused = asked and command == "no" and not asked.was_retracted
            self._refused = _Guess(asked.command, voice, ended) if asked and is_refused else None
        taken = _Guess(command, voice, ended, was_retracted) if command else None
        self._open = taken if hearing.outcome == "ask" else None
        self._obeyed = taken if hearing.outcome == "act" else None

    def open_for(self, voice: VoicePrint, now: int) -> str | None:
        return _if_theirs(_if_recent(self._open, now), voice)

    def is_open_for_another(self, voice: VoicePrint, now: int) -> bool:
        """Noise can hide a voice's pitch, and then it may be anyone's."""
        guess = _if_recent(self._open, now)
        return bool(guess and voice.pitch and not _if_theirs(guess, voice))

    def obeyed(self, voice: VoicePrint, now: int) -> str | None:
        return _if_theirs(_if_recent(self._obeyed, now), voice)

    def refused(self, now: int) -> str | None:
        guess = _if_recent(self._refused, now)
        return guess.command if guess else None

    def forget(self, command: str | None) -> None:
        kept = (one for one in self._confirmed if one.command != command)
        self._confirmed = deque(kept, MOST_CONFIRMED)

    def confirmed_by(self, voice: VoicePrint) -> frozenset[str]:
        return frozenset(one.command for one in self._confirmed if voice.is_like(one.voice))


def _if_theirs(guess: _Guess | None, voice: VoicePrint) -> str | None:
    """A second try is often louder and higher."""
    return guess.command if guess and voice.is_like(guess.voice, leeway=2) else None


def _if_recent(guess: _Guess | None, now: int) -> _Guess | None:
    return guess if guess and now - guess.ended < TRIES_AGAIN else None
