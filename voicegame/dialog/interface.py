"""A conversation as the live loop and the terminal see it. It may be on another computer."""

from typing import Any, Protocol

from voicegame.language.hearing import Expectation, Heard
from voicegame.problem import Problem
from voicegame.settings import Settings

LONGEST_LINE = 1000


class Dialog(Protocol):
    settings: Settings
    is_over: bool

    @property
    def is_private(self) -> bool:
        """Whether a private hand is open, so that what is typed may give it away."""

    @property
    def may_have_reader(self) -> bool:
        """True while the game has yet to learn whether there is a screen reader."""

    @property
    def board(self) -> tuple[str, Any] | None:
        """The game's name and its public view, for a picture."""

    @property
    def expectation(self) -> Expectation: ...

    def typed(self, text: str) -> None: ...

    def heard(self, heard: Heard) -> None: ...

    def wait(self, seconds: float, reminds: bool = True) -> None:
        """That long has passed with nothing said on either side."""

    def completions(self, start: str) -> list[str]: ...

    def say_text(self, text: str, remember: bool = True) -> None: ...

    def complain(self, problem: Problem) -> None: ...

    def change(self, **changes: object) -> None: ...

    def halt(self) -> None:
        """Makes any long work stop soon. A signal's handler may call it."""

    def stop(self) -> bool:
        """Puts secrets away as the program ends, and says whether a game can be resumed."""
