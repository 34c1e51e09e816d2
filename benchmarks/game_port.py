"""All that the whole-game benchmark knows of the conversation."""

from pathlib import Path

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.live_phrases import words_for
from voicegame.dialog.ports import Output, Ports, Route
from voicegame.games import GAMES
from voicegame.language.hearing import Expectation, Heard
from voicegame.language.line import Message, text_of
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage.saves import Saves
from voicegame.table.seating import new_setup
from voicegame.table.table import Table


class GamePort(Output):
    """One person against a bot. A move is given as its command."""

    def __init__(self, home: Path, game: str, eggs: int, seed: int) -> None:
        self.told: list[str] = []  # what the game has yet to say aloud
        self.was_hushed = False
        settings = Settings(set_up=True, tutorials_offered=tuple(GAMES), reminders=False)
        self._talk = Conversation(Table(Saves(home), seed + 1), Ports(self), settings)
        self._driver = Driver(self._talk)
        self._talk.play(new_setup(GAMES[game], eggs, ["person", "bot"], "normal", seed))
        self._match = self._talk.context.game

    def tell(self, message: Message, is_secret: bool, route: Route = Route.BOTH) -> None:
        if Route.VOICE in route:
            self.told += filter(None, [text_of(message)])

    def preview(self, message: Message, is_secret: bool, route: Route) -> None:
        self.tell(message, is_secret, route)

    def hush(self) -> None:
        self.told, self.was_hushed = [], True

    def heard(self, heard: Heard) -> None:
        self._driver.heard(heard)

    def complain(self, problem: Problem) -> None:
        self._talk.complain(problem)

    def typed(self, text: str) -> None:
        self._driver.typed(text)

    def wait(self, seconds: float) -> None:
        self._driver.wait(seconds)

    def close(self) -> None:
        self._talk.close()

    @property
    def expectation(self) -> Expectation:
        return self._talk.expectation

    @property
    def is_over(self) -> bool:
        """Also if a mishearing has ended the game, or left it."""
        is_left = self._talk.is_over or self._talk.table.match is not self._match
        return is_left or bool(self._match.winners)

    @property
    def is_paused(self) -> bool:
        return self._talk.table.is_paused

    @property
    def moves_made(self) -> list[str]:
        """The person's."""
        return [" ".join(m.step.move) for m in self._match.playthrough.moments[1:] if m.seat == 0]

    def good_move(self) -> tuple[str, str]:
        """Its command, and the words that the game teaches for it."""
        table = self._match.playthrough
        command = " ".join(self._match.game.advise(table.view(table.mover))[0])
        return command, words_for(self._talk.context, command, "")

    @property
    def offered(self) -> str | None:
        """The command that a yes would agree to."""
        asked = self._talk.context.questions.asked
        yes = asked and asked.picked_by("no") and asked.picked_by("yes")
        return yes.act if yes and isinstance(yes.act, str) else None
