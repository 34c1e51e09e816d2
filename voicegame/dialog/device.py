"""What a conversation needs from its device. These defaults suit one that has only text."""

from collections.abc import Iterable, Mapping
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

    def hold(self) -> None:
        """What comes next may be taken back: speak it, but print and log nothing yet."""

    def settle(self, stands: bool) -> None:
        """Ends a hold."""

    def prepare(self, replies: Iterable[Message]) -> None:
        """These may be told next, likeliest first. They are worked out only if they are read."""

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

    def pause_others(self, is_paused: bool) -> None:
        """This device has paused or come back, and any others at its table should too."""

    def pass_on(self, seat: int, command: str, text: str) -> bool:
        """Hands a move to the seat's own device, if its player is in this room."""
        return False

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

    def natural_voice(self) -> str | None:
        """Its name, if it has been downloaded."""
        return None

    def offer_voice(self) -> str:
        """The question that asks consent to download it."""
        raise Problem("setup-no-voice-here")

    def download(self, what: Literal["model", "voice"]) -> None:
        pass

    def tap(self) -> None:
        pass
