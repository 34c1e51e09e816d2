"""Another device at this table. It has a conversation of its own, joined to a socket."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any

from msgspec import ValidationError, convert

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.ports import Hardware, Output, Ports, Route, SettingsStore
from voicegame.language.line import Message
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.table import guests
from voicegame.table.table import Cover, Guest, Table
from voicegame.web.host.admission import is_same
from voicegame.web.host.channel import Channel, Link, Rota
from voicegame.web.host.remembered import Remembered
from voicegame.web.protocol import MOST_DEVICES, Hello, Welcome


class GuestDevice(Output, Hardware, SettingsStore):
    def __init__(
        self,
        table: Table,
        guest: Guest,
        excuse: Callable[[BaseException], Problem] | None,
        rota: Rota,
    ) -> None:
        self._table, self.guest = table, guest
        self._can_speak = False
        ports = Ports(self, self, self)
        self.conversation = Conversation(table, ports, Settings(set_up=True), guest.token)
        self.driver = Driver(self.conversation, excuse)
        self.channel = Channel(self.conversation, self.driver, rota=rota)

    def arrive(self, peer: Link, hello: Hello) -> None:
        self._attach(peer, hello)
        self.conversation.arrive()

    def come_back(self, peer: Link, hello: Hello) -> None:
        was_away, has_missed = self.guest.is_away, self._attach(peer, hello)
        with self._table.act():
            guests.come_back(self._table, self.guest)
            if not has_missed and (was_away or not hello.seen or hello.is_page):
                self.conversation.context.history.end_reply()
                self.conversation.context.prompt()

    def detach(self, peer: Link) -> None:
        self.channel.detach(peer)
        if not self.channel.peer:
            guests.drop(self.guest)

    def wait(self, seconds: float) -> None:
        if self.channel.is_speaking:
            return
        front = self.conversation.context.questions.front
        self.driver.wait(seconds, reminds=self.guest.is_connected)
        if self.conversation.context.questions.front is not front:
            self.channel.refresh()

    def _attach(self, peer: Link, hello: Hello) -> bool:
        """A page has no settings of its own to bring, and keeps those that it has made here."""
        context = self.conversation.context
        context.is_over = False
        self.guest.is_in_room, self._can_speak = hello.is_in_room, hello.can_speak
        if not hello.is_page:
            with suppress(ValidationError):
                context.usual = convert(hello.settings | {"set_up": True}, Settings)
        peer.send(Welcome(self.guest.token))
        return self.channel.attach(peer, hello)

    # What the conversation asks of its device

    def tell(self, message: Message, is_secret: bool, route: Route = Route.BOTH) -> None:
        self.channel.tell(message)

    def rest(self, row: str, secret_row: str = "") -> None:
        self.channel.resting_row = secret_row or row

    def log(self, kind: str, **fields: Any) -> None:
        if kind != "said":  # The device logs those as it says them.
            self.channel.log.append({"kind": kind, **fields})

    def hush(self) -> None:
        self.channel.order("hush")

    def keep(self, before: Settings, now: Settings, named: Collection[str]) -> None:
        self.channel.changes |= now.changes_from(before, named)

    def use(self, settings: Settings, named: Collection[str]) -> None:
        """What the host has chosen for this device's person becomes the device's own."""
        self.channel.changes |= settings.changes_from(self.conversation.context.usual, ())

    def can_speak(self) -> bool:
        return self._can_speak


class GuestDevices:
    """The devices of a table's guests, by token."""

    def __init__(
        self, table: Table, excuse: Callable[[BaseException], Problem] | None = None
    ) -> None:
        self.table, self._excuse = table, excuse
        self._devices: dict[str, GuestDevice] = {}
        self._rota = Rota()

    def __iter__(self) -> Iterator[GuestDevice]:
        return iter(list(self._devices.values()))

    def add(self, token: str, name: str, person: str = "") -> GuestDevice:
        guest = guests.add(self.table, token, name, person)
        self._devices[token] = GuestDevice(self.table, guest, self._excuse, self._rota)
        return self._devices[token]

    def roster(self) -> tuple[dict[str, str], dict[str, str], dict[str, Cover]]:
        """What `restore` needs after the host has started again."""
        here = self.table.guests.items()
        return (
            {token: "" if guest.person else guest.name for token, guest in here},
            {token: guest.person for token, guest in here},
            {token: guest.cover for token, guest in here},
        )

    def restore(self, kept: Remembered) -> list[GuestDevice]:
        """Those who are not at the table already."""
        restored = []
        here = {*self._devices, *(guest.person for guest in self.table.guests.values())} - {""}
        for token, name in kept.guests.items():
            person_id = (kept.people or {}).get(token, "")
            if here.isdisjoint([token, person_id]):
                person = self.table.household.with_id(person_id)
                device = self.add(token, person.name if person else name, person_id)
                device.guest.cover = kept.covers.get(token, "")
                if kept.people is None:
                    guests.restore(self.table, device.guest)
                restored.append(device)
        return restored

    def with_token(self, token: str) -> GuestDevice | None:
        return next((device for device in self if is_same(token, device.guest.token)), None)

    def make_room(self) -> None:
        if len(self._devices) < MOST_DEVICES:
            return
        gone = [device for device in self if not device.guest.is_connected]
        idle = [device for device in gone if guests.place_of(self.table, device.guest) is None]
        if not idle:
            raise Problem("web-full", most=MOST_DEVICES)
        self.remove(max(idle, key=lambda device: device.guest.seconds_gone))

    def remove(self, device: GuestDevice, farewell: str = "") -> None:
        del self._devices[device.guest.token]
        device.conversation.close()
        if peer := device.channel.peer:
            device.detach(peer)
            peer.send_away(farewell)
        with self.table.act():
            guests.remove(self.table, device.guest)

    def clear(self) -> None:
        """For guests who never came back to a match that has been left. Nobody is told."""
        for device in self:
            device.conversation.close()
        self._devices.clear()
        guests.clear(self.table)

    def wait(self, seconds: float) -> None:
        with self.table.act():
            for device in self:
                device.wait(seconds)
            guests.wait(self.table, seconds)
