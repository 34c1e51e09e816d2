"""A device that speaks the protocol bare, and a host in this process. Both use loopback only."""

import asyncio
import json
import secrets

import aiohttp

from harness.programs import PATIENCE
from harness.table import Room
from voicegame.dialog.ports import Route
from voicegame.web.guest.dialling import read_link
from voicegame.web.host.sharing import SharedTable
from voicegame.web.protocol import VERSION


class Wire:
    """Keeps every frame that it is sent."""

    def __init__(self, session, link, **hello):
        self._session = session
        self.url, key = read_link(link)
        self.hello = {"kind": "hello", "version": VERSION, "key": key, **hello}
        self.frames, self.messages = [], []
        self.last, self.answers = {}, 0
        self._changed = asyncio.Event()

    async def open(self, **options):
        """Returns at the first update, or the refusal."""
        self.socket = await self._session.ws_connect(self.url, **options)
        self.is_closed, start = False, len(self.messages)
        self._reading = asyncio.create_task(self._read())
        await self.socket.send_json(self.hello)
        await self.until(lambda: any(m["kind"] != "welcome" for m in self.messages[start:]))
        return self

    async def drop(self):
        """As a phone does: with no goodbye, and whatever was on its way is lost."""
        self._reading.cancel()
        await asyncio.wait([self._reading])
        await self.socket.close()

    def line(self, text):
        return {
            "kind": "typed",
            "id": secrets.token_hex(4),
            "turn": self.last["turn"],
            "text": text,
        }

    async def send(self, message):
        """What was said in answer."""
        start, answers = len(self.messages), self.answers
        await self.socket.send_str(message if isinstance(message, str) else json.dumps(message))
        await self.until(lambda: self.answers > answers or self.is_closed)
        return self.said(start)

    async def type(self, *lines):
        return [await self.send(self.line(text)) for text in lines][-1]

    async def press(self, button):
        return await self.send(self.line("") | {"kind": "pressed", "button": button["id"]})

    async def until(self, holds):
        try:
            async with asyncio.timeout(PATIENCE):
                while not holds():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"Gave up waiting. It was told:\n{self.said()}") from None

    async def expect(self, text):
        await self.until(lambda: text in self.said())

    def said(self, since=0):
        lines = (line for m in self.messages[since:] for line in m.get("said", [m]))
        return " ".join(line["text"] for line in lines if line.get("text"))

    @property
    def choices(self):
        return [button["command"] for button in self.last["page"]["choices"]]

    async def _read(self):
        async for frame in self.socket:
            if frame.type != aiohttp.WSMsgType.TEXT:
                break
            if frame.data == '{"kind":"alive"}':
                continue
            self.frames.append(frame.data)
            self.messages.append(message := json.loads(frame.data))
            if message["kind"] == "welcome":
                self.hello["token"] = message["token"]
            elif message["kind"] == "update":
                self.last = message
                self.answers += message["is_answer"]
                self.hello["seen"] = max([self.hello.get("seen", 0), *_numbers(message)])
            self._changed.set()
        self.is_closed = True
        self._changed.set()


def _numbers(update):
    return (said["number"] for said in update["said"])


class Host(Room):
    """A room that can be shared, joined to `SharedTable` as the live game's computer is."""

    def __init__(self, home, listen="127.0.0.1:0", **settings):
        super().__init__(home, **settings)
        self.sharing = SharedTable(self.conversation, self.driver, home, self.show, listen)
        self.context.ports.sharing = self.sharing
        self.shown = []

    async def __aenter__(self):
        self.session = aiohttp.ClientSession()
        return self

    async def __aexit__(self, *_):
        await self.sharing.close()
        await self.session.close()
        self.conversation.close()

    @property
    def link(self):
        return [entry["link"] for entry in self.entries if entry["kind"] == "shared"][-1]

    async def guest(self, name="", link=None, **hello):
        return await Wire(self.session, link or self.link, name=name, **hello).open()

    def show(self, text, is_picture):
        self.shown.append(text)

    def tell(self, message, is_secret, route=Route.BOTH):
        super().tell(message, is_secret)
        self.sharing.channel.tell(message)

    def conceal(self):
        self.sharing.channel.order("conceal")
