"""Another device at this table. It has a conversation of its own, and none of the host's files."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NoReturn

from msgspec import ValidationError, convert

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.device import Device
from voicegame.engine.record import LONGEST_NAME, clean_name
from voicegame.engine.table import Table
from voicegame.language.line import Message
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.web.channel import Channel
from voicegame.web.protocol import VERSION, Hello, Page


def short_name(name: str) -> str:
    return clean_name(name)[:LONGEST_NAME].strip()


def _refuse(*_: object) -> NoReturn:
    raise Problem("talk-host-only")


class _NoFiles:
    new = open = remove = finished = feats = last_setup = clear_wins = _refuse

    def unfinished(self, complain: Callable[[Problem], None]) -> Iterator[tuple[str, Table]]:
        return iter(())

    def wins(self) -> dict[str, int]:
        return {}


class Guest(Device):
    """`name` is that of the seat that it has, or would like."""

    def __init__(
        self,
        token: str,
        name: str,
        page: Callable[[Conversation], Page],
        share: Callable[["Guest", tuple[str, ...]], None],
    ) -> None:
        self.token, self.name = token, name
        self._share = share
        self.hello = Hello(version=VERSION)
        self.talk = Conversation(self, _NoFiles(), Settings(set_up=True), _refuse, token)
        self.channel = Channel(self.talk, self.talk.typed, lambda: page(self.talk))
        self.seconds_gone = 0
        self.is_away = False  # the table has been told that it is
        self.offers_left = 0  # times that it will yet be asked which seat it would like

    @property
    def seat(self) -> int | None:
        seats = self.talk.match.seats_of(self.token) if self.talk.match else []
        return seats[0] if seats else None

    @property
    def label(self) -> str:
        state = "away" if not self.channel.peer else "watching" if self.seat is None else "seated"
        return say("web-guest", name=self.name or say("web-unnamed-listed"), state=state)

    def greet(self, hello: Hello) -> None:
        """A page has no settings of its own to bring, and keeps those that it has made here."""
        self.hello = hello
        if not hello.is_page:
            with suppress(ValidationError):
                self.talk.settings = convert(hello.settings | {"set_up": True}, Settings)

    def tell(self, message: Message, is_secret: bool) -> None:
        self.channel.tell(message)

    def log(self, kind: str, **fields: Any) -> None:
        if kind != "said":  # The device logs those as it says them.
            self.channel.log.append({"kind": kind, **fields})

    def hush(self) -> None:
        self.channel.order("hush")

    def change(self, settings: Settings, changes: Mapping[str, object]) -> None:
        self.channel.changes |= changes

    def share(self, words: tuple[str, ...]) -> None:
        self._share(self, words)

    def pause_others(self, is_paused: bool) -> None:
        self.share(("pause" if is_paused else "back",))

    def can_speak(self) -> bool:
        return self.hello.can_speak
