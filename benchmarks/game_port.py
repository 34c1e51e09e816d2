"""All that the whole-game benchmark knows of the conversation."""

from itertools import count
from pathlib import Path

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.device import Device
from voicegame.dialog.family.seating import new_setup
from voicegame.games import GAMES
from voicegame.language.hearing import Expectation, Heard
from voicegame.language.line import Message, text_of
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage.saves import Saves


class GamePort(Device):
    """One person against a bot. A move is given as its command."""

    def __init__(self, home: Path, game: str, eggs: int, seed: int) -> None:
        self.told: list[str] = []  # what the game has yet to say aloud
        self.was_hushed = False
        settings = Settings(set_up=True, tutorials_offered=tuple(GAMES), reminders=False)
        self._talk = Conversation(self, Saves(home), settings, count(seed).__next__)
        self._talk.play(new_setup(GAMES[game], eggs, ["person", "bot"], "normal", seed))
        assert self._talk.match
        self._match = self._talk.match

    def tell(self, message: Message, is_secret: bool) -> None:
        self.told += filter(None, [text_of(message)])

    def hush(self) -> None:
        self.told, self.was_hushed = [], True

    def heard(self, heard: Heard) -> None:
        self._talk.heard(heard)

    def complain(self, problem: Problem) -> None:
        self._talk.complain(problem)

    def typed(self, text: str) -> None:
        self._talk.typed(text)

    def wait(self, seconds: float) -> None:
        self._talk.wait(seconds)

    def close(self) -> None:
        self._talk.leave()

    @property
    def expectation(self) -> Expectation:
        return self._talk.expectation

    @property
    def is_over(self) -> bool:
        """Also if a mishearing has ended the game, or left it."""
        is_left = self._talk.is_over or self._talk.match is not self._match
        return is_left or bool(self._match.table.winners)

    @property
    def moves_made(self) -> list[str]:
        """The person's."""
        return [" ".join(m.step.move) for m in self._match.table.moments[1:] if m.seat == 0]

    def good_move(self) -> tuple[str, str]:
        """Its command, and the words that the game teaches for it."""
        table = self._match.table
        command = " ".join(self._match.game.advise(table.view(table.mover))[0])
        return command, self._talk.scene.words_for(command, "")

    @property
    def asks_yes_or_no(self) -> bool:
        asked = self._talk.questions.asked
        return bool(asked and asked.picked_by("yes") and asked.picked_by("no"))
