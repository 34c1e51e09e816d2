"""What the conversation needs from the world outside it."""

from collections.abc import Callable, Iterator
from typing import Literal, Protocol

from voicegame.engine.table import Table
from voicegame.language.line import Message
from voicegame.problem import Problem
from voicegame.settings import Settings

Part = Literal["voice", "microphone", "speaker"]


class Store(Protocol):
    """Holds one game open at a time. Any method may raise Problem."""

    def unfinished(self, complain: Callable[[Problem], None]) -> Iterator[tuple[str, Table]]:
        """Newest first, each with its name in the store."""

    def open(self, name: str) -> Table: ...

    def keep(self, table: Table) -> None:
        """Saves the open game, or a new one if none is open."""

    def close(self) -> None: ...

    def remove(self, name: str) -> None: ...

    def wins(self) -> dict[str, int]: ...


class Host:
    """A front end. These defaults suit one that has no devices."""

    def tell(self, message: Message) -> None:
        raise NotImplementedError

    def log(self, kind: str, **fields: object) -> None:
        pass

    def hush(self) -> None:
        pass

    def conceal(self) -> None:
        """Takes any private hand off the screen."""

    def change(self, before: Settings, after: Settings) -> None:
        """Puts new settings to use and remembers them. May raise Problem."""

    def names(self, part: Part) -> list[str]:
        return []

    def can_speak(self) -> bool:
        return False

    def can_listen(self) -> bool:
        return False

    def can_conceal(self) -> bool:
        return False

    def lacks_model(self) -> bool:
        return False

    def download(self) -> None:
        pass

    def tap(self) -> None:
        pass
