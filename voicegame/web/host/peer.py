"""One device's socket, with its limits. Sending never waits, so no guest can hold up the table."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import WSMsgType, web

from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.web import protocol
from voicegame.web.allowance import Allowance
from voicegame.web.protocol import HEARTBEAT, LINES_A_SECOND, Alive, Farewell, FromDevice, FromHost

MOST_UNSENT = 100  # messages; a device that is this far behind is dropped, and can come back
MOST_REFUSED = 50  # messages in ten seconds, after which the device is sent away
LAST_WORDS = 1  # seconds for a farewell to get through


class Peer:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._unsent = asyncio.Queue[FromHost]()
        self._lines = Allowance(LINES_A_SECOND, 1)
        self._reports = Allowance(LINES_A_SECOND * 4, 1)  # Each line may stop and start a voice.
        self._refusals = Allowance(MOST_REFUSED, 10)
        self._is_leaving = False
        self._has_greeted = False
        self._writing = asyncio.create_task(self._write())
        self._beat = asyncio.get_running_loop().call_later(HEARTBEAT, self._show_life)

    def send(self, message: FromHost) -> None:
        if self._unsent.qsize() >= MOST_UNSENT:
            self.drop()
        elif not self._is_leaving:
            self._unsent.put_nowait(message)

    def send_away(self, text: str, is_refusal: bool = False, takes_code: bool = False) -> None:
        self.send(Farewell(text, is_refusal, takes_code))
        self._is_leaving = True
        asyncio.get_running_loop().call_later(LAST_WORDS, self.drop)

    def drop(self) -> None:
        """With no farewell, so that the device tries again."""
        self._is_leaving = True
        self._writing.cancel()
        self._beat.cancel()
        self._transport.abort()

    async def finish(self) -> None:
        if self._is_leaving:
            await asyncio.wait([self._writing], timeout=LAST_WORDS)
        self._writing.cancel()
        self._beat.cancel()

    async def messages(self) -> AsyncIterator[FromDevice | Problem]:
        """Each message, or why it was refused, until the socket closes."""
        async for frame in self._socket:
            if self._is_leaving or frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                return
            message = self._read(frame.data)
            if isinstance(message, Problem) and not self._refusals.take():
                self.send_away(say("web-flood"), is_refusal=True)
                return
            yield message
            await asyncio.sleep(0)  # Frames that came together would be read without a break.

    def _read(self, data: bytes | str) -> FromDevice | Problem:
        try:
            message = protocol.from_device(data.encode() if isinstance(data, str) else data)
        except Problem as problem:
            return problem
        if isinstance(message, protocol.Hello) == self._has_greeted:
            return Problem("web-unreadable")
        allowance = self._reports if isinstance(message, protocol.Speaking) else self._lines
        if not self._has_greeted or allowance.take():
            self._has_greeted = True
            return message
        return Problem("web-too-fast", most=LINES_A_SECOND)

    def _show_life(self) -> None:
        self._beat = asyncio.get_running_loop().call_later(HEARTBEAT, self._show_life)
        self.send(Alive())

    async def _write(self) -> None:
        with suppress(OSError):
            while True:
                message = await self._unsent.get()
                await self._socket.send_frame(protocol.encode(message), WSMsgType.TEXT)
                if isinstance(message, Farewell):
                    await self._socket.close()
                    return
