"""What a conversation needs from its device. These defaults suit one that has only text."""

from collections.abc import Mapping
from typing import Literal

from voicegame.language.line import Message
from voicegame.match.match import Match
from voicegame.problem import Problem
from voicegame.settings import Settings

Part = Literal["voice", "microphone", "speaker"]


class Device:
    def tell(self, message: Message, is_secret: bool) -> None:
        """A secret message must not stay where the next player could find it."""
        raise NotImplementedError

    def log(self, kind: str, **fields: object) -> None:
        pass

    def hush(self) -> None:
        pass

    def conceal(self) -> None:
        """Takes any private hand off the screen."""

    def change(self, settings: Settings, changes: Mapping[str, object]) -> None:
        """Puts new settings to use, and remembers the changes. May raise Problem."""

    def follow(self, match: Match | None) -> None:
        """The conversation has entered or left a match, and has said nothing of it yet."""

    def share(self, words: tuple[str, ...]) -> None:
        """Obeys a command that has to do with other devices."""
        raise Problem("talk-cannot-share")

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
