"""Each socket from its first message to its last: let in by token, link or code, or turned away."""

import asyncio

from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.table import events, guests
from voicegame.table.seating import short_name
from voicegame.web.host.admission import Admission, is_same, new_secret
from voicegame.web.host.channel import Channel, next_number
from voicegame.web.host.guest_device import GuestDevice, GuestDevices
from voicegame.web.host.peer import Peer
from voicegame.web.protocol import (
    FromDevice,
    Hello,
    Page,
    Pressed,
    Said,
    Speaking,
    TerminalScreen,
    Update,
)

SILENT = 10  # seconds that a socket may stay without a `Hello`
UNADMITTED = 300  # and that a visitor has to give the code


async def receive_host(peer: Peer, secret: str, channel: Channel) -> None:
    """The host's own page, which can do all that the terminal can."""
    timer = asyncio.get_running_loop().call_later(SILENT, peer.drop)
    try:
        async for message in peer.messages():
            if channel.peer is peer and not isinstance(message, Hello):
                channel.take(message)
            elif isinstance(message, Hello) and is_same(message.key, secret):
                timer.cancel()
                channel.attach(peer, message)
            else:
                problem = message if isinstance(message, Problem) else Problem("web-wrong-page")
                return peer.send_away(explain(problem), is_refusal=True)
    finally:
        timer.cancel()
        channel.detach(peer)


class Visitor:
    """One socket at a shared table, which becomes a guest's once it is let in."""

    def __init__(self, peer: Peer, admission: Admission, devices: GuestDevices) -> None:
        self._peer, self._admission, self._devices = peer, admission, devices
        self._table = devices.table
        self._hello: Hello | None = None
        self._device: GuestDevice | None = None
        self._knock: events.Request | None = None
        self._timer = asyncio.get_running_loop().call_later(SILENT, peer.drop)

    async def run(self) -> None:
        self._table.watchers.append(self._take_event)
        try:
            async for message in self._peer.messages():
                try:
                    self._take(message)
                except Problem as problem:
                    return self._turn_away(problem)
        finally:
            self._timer.cancel()
            self._table.watchers.remove(self._take_event)
            if self._device:
                self._device.detach(self._peer)
            elif self._knock:
                with self._table.act():
                    self._table.close_request(self._knock, "withdrawn")

    def _take(self, message: FromDevice | Problem) -> None:
        if isinstance(message, Hello):
            self._greet(message)
        elif device := self._device:
            if device.channel.peer is self._peer:
                device.channel.take(message)
            if device.conversation.is_over:
                self._see_off(device)
        elif isinstance(message, Problem):
            raise message
        elif isinstance(message, Speaking):
            return
        elif self._knock or isinstance(message, Pressed) or not message.text.strip():
            self._tell(say("web-asking-host" if self._knock else "web-ask-code"), True)
        else:
            try:
                self._enter(self._admission.needs_yes(message.text), is_answer=True)
            except Problem as problem:
                self._tell(explain(problem), is_answer=True)

    def _see_off(self, device: GuestDevice) -> None:
        device.detach(self._peer)
        self._peer.send_away(say("web-left"))
        with self._table.act():
            guests.mark_away(self._table, device.guest)

    def _greet(self, hello: Hello) -> None:
        self._hello = hello
        self._timer.cancel()
        if device := self._devices.with_token(hello.token):
            self._device = device
            return device.come_back(self._peer, hello)
        late = Problem("web-too-late")
        self._timer = asyncio.get_running_loop().call_later(UNADMITTED, self._turn_away, late)
        if not hello.key:
            return self._tell(say("web-ask-code"))
        try:
            needs_yes = self._admission.needs_yes(hello.key)
        except Problem as problem:
            return self._peer.send_away(explain(problem), is_refusal=True, takes_code=True)
        return self._enter(needs_yes)

    def _enter(self, needs_yes: bool, is_answer: bool = False) -> None:
        assert self._hello
        self._devices.make_room()
        if not needs_yes:
            if is_answer:
                self._tell("", is_answer)
            return self._let_in()
        with self._table.act():
            self._knock = guests.knock(self._table, short_name(self._hello.name))
        return self._tell(say("web-asking-host"), is_answer)

    def _take_event(self, event: events.Event) -> None:
        if isinstance(event, events.Answered) and event.request is self._knock:
            try:
                if event.verdict != "yes":
                    raise Problem("web-not-admitted")
                self._devices.make_room()
                self._let_in()
            except Problem as problem:
                self._turn_away(problem)

    def _let_in(self) -> None:
        assert self._hello
        self._timer.cancel()
        self._device = self._devices.add(new_secret(), self._hello.name)
        self._device.arrive(self._peer, self._hello)

    def _turn_away(self, problem: Problem) -> None:
        self._peer.send_away(explain(problem), is_refusal=True)

    def _tell(self, text: str, is_answer: bool = False) -> None:
        """A visitor sees nothing of the table."""
        page = Page(title=say("page-title"), wants_text=not self._knock)
        said = [Said(next_number(), text)]
        self._peer.send(
            Update(said=said, is_answer=is_answer, page=page, terminal=TerminalScreen())
        )
