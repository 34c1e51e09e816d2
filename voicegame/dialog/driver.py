"""The one piece of code that drives a conversation: its lines, its previews and its silences."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from voicegame.language.hearing import Expectation, Heard, Hearing, Sounded, TakenBack
from voicegame.problem import Problem
from voicegame.settings import Settings

LONGEST_LINE = 1000


class Dialog(Protocol):
    """A conversation, which may be on another computer."""

    @property
    def settings(self) -> Settings: ...

    @property
    def is_over(self) -> bool: ...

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

    def pressed(self, button: str) -> None: ...

    def heard(self, hearing: Hearing) -> None:
        """What the player said, now that they have finished."""

    def preview(self, hearing: Hearing) -> None:
        """Begins the reply, and changes nothing. `heard` or `drop_preview` comes next."""

    def drop_preview(self) -> None: ...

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


class Driver:
    """`excuse` turns a fault of our own into a sentence, so that play goes on. Without it, the
    fault is raised."""

    def __init__(
        self, dialog: Dialog, excuse: Callable[[BaseException], Problem] | None = None
    ) -> None:
        self.dialog, self.excuse = dialog, excuse
        # Is shown each line, hearing and silence that stands, before the dialog has it.
        self.watch: Callable[[str | Hearing | float], None] = lambda given: None
        self._provisional: Hearing | None = None

    def typed(self, text: str) -> None:
        self.settle()
        with self.guarded():
            self.watch(text)
            self.dialog.typed(text)

    def pressed(self, button: str) -> None:
        self.settle()
        with self.guarded():
            self.watch(button.partition("#")[0])
            self.dialog.pressed(button)

    def heard(self, heard: Heard) -> None:
        if isinstance(heard, Sounded):
            self.typed("")
            return
        if isinstance(heard, TakenBack):
            if self._provisional:
                self._provisional = None
                with self.guarded():
                    self.dialog.drop_preview()
            return
        self.settle()
        if isinstance(heard, Hearing) and heard.is_provisional:
            self._provisional = heard
            with self.guarded():
                self.dialog.preview(heard)
        elif isinstance(heard, Hearing):
            self._hear(heard)

    def wait(self, seconds: float, reminds: bool = True) -> None:
        """A player who may still be speaking is no silence."""
        if not self._provisional:
            with self.guarded():
                self.watch(seconds)
                self.dialog.wait(seconds, reminds)

    def settle(self) -> None:
        """Any provisional hearing now stands."""
        hearing, self._provisional = self._provisional, None
        if hearing:
            self._hear(hearing)

    def stop(self) -> bool:
        self.settle()
        return self.dialog.stop()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not self.excuse:
                raise
            self.dialog.complain(self.excuse(error))

    def _hear(self, hearing: Hearing) -> None:
        if not self.dialog.is_over:
            with self.guarded():
                self.watch(hearing)
                self.dialog.heard(hearing)
