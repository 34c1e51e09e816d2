"""What a conversation needs from its device. The defaults suit one that has only text."""

from collections.abc import Callable, Collection, Iterable
from enum import Flag, auto
from typing import Literal

from msgspec import Struct, field

from voicegame.language.line import Message
from voicegame.problem import Problem
from voicegame.settings import Settings

Part = Literal["voice", "microphone", "speaker"]


class Route(Flag):
    VOICE = auto()
    TEXT = auto()
    BOTH = VOICE | TEXT


class Output:
    def tell(self, message: Message, is_secret: bool, route: Route = Route.BOTH) -> None:
        """A secret message must not stay where the next player could find it.

        `route` leaves out any that a preview has already taken.
        """
        raise NotImplementedError

    def preview(self, message: Message, is_secret: bool, route: Route) -> None:
        """The start of a reply to a player who may not have finished. No other device gets it."""

    def rest(self, row: str, secret_row: str = "") -> None:
        """Ends a reply with a row for a braille display to rest on. It may be empty.

        `secret_row` takes its place wherever a secret message would be shown.
        """

    def log(self, kind: str, **fields: object) -> None:
        pass

    def hush(self) -> None:
        pass

    def conceal(self) -> None:
        """Takes any private hand off the screen."""

    def can_conceal(self) -> bool:
        return False


class Hardware:
    """The voice, the loudspeaker and the microphone."""

    def can_speak(self) -> bool:
        return False

    def can_listen(self) -> bool:
        return False

    def tap(self) -> None:
        pass

    def prepare(self, replies: Iterable[Message]) -> None:
        """These may be told next, likeliest first. They are worked out only if they are read."""

    def names(self, part: Part) -> list[str]:
        return []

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


class SettingsStore:
    def keep(self, before: Settings, now: Settings, named: Collection[str]) -> None:
        """Stores the device's own settings that are named or differ. May raise Problem."""

    def use(self, settings: Settings, named: Collection[str]) -> None:
        """These hold now. They may be one person's."""


class Sharing:
    """The page, and the way in for other devices."""

    can_share = False

    @property
    def is_shared(self) -> bool:
        return False

    def open_page(self) -> None:
        raise Problem("talk-cannot-share")

    def invite(self) -> None:
        raise Problem("talk-cannot-share")

    def stop(self) -> None:
        raise Problem("talk-cannot-share")

    def dismiss(self, token: str) -> None:
        raise Problem("talk-cannot-share")


class Backups:
    """A device that can hand its player a file, and take one."""

    def give_file(self) -> str:
        """Gives the sentence that says where it has gone. May raise Problem."""
        raise NotImplementedError

    def ask_for_file(self) -> None:
        raise NotImplementedError


class Ports(Struct):
    output: Output
    hardware: Hardware = field(default_factory=Hardware)
    settings: SettingsStore = field(default_factory=SettingsStore)
    sharing: Sharing = field(default_factory=Sharing)
    is_attended: bool = False  # Someone is there to answer a question that no script expects.
    is_page: bool = False  # whether the player is using a page just now
    restyle: Callable[[str], None] | None = None  # changes the look of a page that is open
    backups: Backups | None = None
    has_program: bool = True  # with its terminal, voice and microphone. A browser alone has none.
