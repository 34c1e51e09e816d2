"""Each socket from its first message to its last: let in by token, link or code, or turned away."""

import asyncio

from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.web.admission import Admission, is_same
from voicegame.web.channel import Channel, next_number
from voicegame.web.company import Company
from voicegame.web.guest import Guest, short_name
from voicegame.web.peer import Peer
from voicegame.web.protocol import Hello, Page, Said, Spoken, Terminal, Typed, Update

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


class Visit:
    def __init__(self, peer: Peer, admission: Admission, company: Company) -> None:
        self._peer, self._admission, self._company = peer, admission, company
        self._hello: Hello | None = None
        self._guest: Guest | None = None
        self._is_waiting = False
        self._timer = asyncio.get_running_loop().call_later(SILENT, peer.drop)

    async def run(self) -> None:
        try:
            async for message in self._peer.messages():
                try:
                    self._take(message)
                except Problem as problem:
                    return self._turn_away(problem)
        finally:
            self._timer.cancel()
            self._company.asking.withdraw(self)
            if self._guest:
                self._guest.channel.detach(self._peer)

    def _take(self, message: Hello | Typed | Spoken | Problem) -> None:
        if isinstance(message, Hello):
            self._greet(message)
        elif guest := self._guest:
            guest.channel.take(message)
            if guest.talk.is_over:
                guest.channel.detach(self._peer)
                self._peer.send_away(say("web-left"))
                self._company.miss(guest)
        elif isinstance(message, Problem):
            raise message
        elif self._is_waiting or not message.text.strip():
            self._tell(say("web-asking-host" if self._is_waiting else "web-ask-code"), True)
        else:
            try:
                self._try(message.text, is_answer=True)
            except Problem as problem:
                self._tell(explain(problem), is_answer=True)

    def _greet(self, hello: Hello) -> None:
        self._hello = hello
        self._timer.cancel()
        if guest := self._company.with_token(hello.token):
            self._guest = guest
            return self._company.readmit(guest, self._peer, hello)
        late = Problem("web-too-late")
        self._timer = asyncio.get_running_loop().call_later(UNADMITTED, self._turn_away, late)
        return self._try(hello.key) if hello.key else self._tell(say("web-ask-code"))

    def _try(self, key: str, is_answer: bool = False) -> None:
        assert self._hello
        needs_yes = self._admission.needs_yes(key)
        self._company.make_room()
        if not needs_yes:
            if is_answer:
                self._tell("", is_answer)
            return self._answered(True)
        name = short_name(self._hello.name) or say("web-unnamed")
        self._company.asking.ask(self, say("web-knock", name=name), self._answered)
        self._is_waiting = True
        return self._tell(say("web-asking-host"), is_answer)

    def _answered(self, is_yes: bool) -> None:
        assert self._hello
        self._timer.cancel()
        try:
            if not is_yes:
                raise Problem("web-not-admitted")
            self._guest = self._company.admit(self._peer, self._hello)
        except Problem as problem:
            self._turn_away(problem)

    def _turn_away(self, problem: Problem) -> None:
        self._peer.send_away(explain(problem), is_refusal=True)

    def _tell(self, text: str, is_answer: bool = False) -> None:
        """A visitor sees nothing of the table."""
        page = Page(title=say("page-title"))
        said = [Said(next_number(), text)]
        self._peer.send(Update(said=said, is_answer=is_answer, page=page, terminal=Terminal()))
