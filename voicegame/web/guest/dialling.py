"""A guest computer's socket: it finds the host, keeps its token, and tries again after a break."""

import asyncio
import ssl
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import aiohttp
from filelock import FileLock
from msgspec.structs import replace
from yarl import URL

from voicegame.engine.record import sound_of
from voicegame.problem import Problem
from voicegame.storage.files import read_at_most, write_private
from voicegame.web import protocol
from voicegame.web.allowance import Allowance
from voicegame.web.protocol import Alive, Farewell, Hello, Spoken, Typed, Update, Welcome

PATIENCE = 8  # seconds, for the host to answer the call
SHORTEST_WAIT, LONGEST_WAIT = 0.05, 2.0  # seconds between tries
_REFUSALS = {403: "web-foreign", 404: "web-wrong-link", 503: "web-full"}


def read_link(link: str) -> tuple[URL, str]:
    """The socket's address, and the secret or code. A bare address does for a link."""
    address, _, key = link.strip().strip("<>\"'").replace("#", " ", 1).partition(" ")
    try:
        url = URL(address if "://" in address else f"http://{address}")
        if "://" not in address and url.explicit_port is None:
            url = url.with_port(protocol.USUAL_PORTS[0])
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or len(key) > 200:
        raise Problem("web-not-a-link")
    return url.with_query(None) / "socket", key.replace("%20", " ")


@contextmanager
def _token_file(home: Path, url: URL, hello: Hello) -> Iterator[Path | None]:
    """None if it cannot be had, as when another copy on this computer is at the same table."""
    place = f"{url} {hello.key} {sound_of(hello.name)}"
    digest = sha256(place.encode(errors="replace")).hexdigest()[:16]
    file = home / "tables" / f"{digest}.token"
    lock = FileLock(file.with_suffix(".lock"), blocking=False)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    try:
        yield file if lock.is_locked else None
    finally:
        lock.release()


class Dialler:
    """Sends one line at a time, and that line again if the socket closes before its answer."""

    def __init__(
        self,
        url: URL,
        home: Path,
        hello: Callable[[], Hello],
        updated: Callable[[Update], None],
        lost: Callable[[], None],
    ) -> None:
        self._url, self._home = url, home
        self._file: Path | None = None
        self._hello, self._updated, self._lost = hello, updated, lost
        self._token = self._turn = ""
        self._seen = self._tries = 0
        self._lines = deque[Typed | Spoken]()
        self._is_answered = asyncio.Event()
        self._has_lines = asyncio.Event()
        # A little under the host's limit, so that a pipe full of lines loses none.
        self._pace = Allowance(protocol.LINES_A_SECOND - 1, 1.1)
        self.has_connected = self.is_connected = False

    @property
    def is_idle(self) -> bool:
        return self.has_connected and not self._lines

    def send(self, line: Typed | Spoken) -> None:
        """A line that is typed ahead is meant for whichever turn the line before it leads to."""
        self._lines.append(replace(line, turn=self._turn))
        self._has_lines.set()

    async def run(self) -> Farewell:
        """Raises Problem if the host cannot be reached to begin with."""
        with _token_file(self._home, self._url, self._hello()) as self._file:
            with suppress(OSError):
                kept = self._file and read_at_most(self._file, 200)
                self._token = (kept or b"").decode(errors="replace")
            return await self._keep_calling()

    async def _keep_calling(self) -> Farewell:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session:
            while True:
                try:
                    if farewell := await self._call(session):
                        return farewell
                    failure = None
                except (aiohttp.ClientError, OSError, UnicodeError) as error:
                    failure = error
                if not self.has_connected:
                    raise _why(failure)
                # A break that mends at the first try is not worth a word.
                if self._tries == 1:
                    self._lost()
                await asyncio.sleep(min(SHORTEST_WAIT * 2 ** min(self._tries, 9), LONGEST_WAIT))
                self._tries += 1

    async def _call(self, session: aiohttp.ClientSession) -> Farewell | None:
        trusted = _trusted() if self._url.scheme == "https" else True
        async with session.ws_connect(
            self._url, heartbeat=protocol.HEARTBEAT, ssl=trusted
        ) as socket:
            hello = replace(self._hello(), token=self._token, seen=self._seen)
            await socket.send_frame(protocol.encode(hello), aiohttp.WSMsgType.TEXT)
            sending = None
            try:
                async for frame in socket:
                    if frame.type != aiohttp.WSMsgType.TEXT:
                        break
                    message = protocol.from_host(frame.data)
                    if isinstance(message, Farewell):
                        return message
                    if not isinstance(message, Alive):
                        self._receive(message)
                    if self.is_connected:
                        sending = sending or asyncio.create_task(self._send_lines(socket))
            finally:
                self.is_connected = False
                if sending:
                    sending.cancel()
        return None

    def _receive(self, message: Welcome | Update) -> None:
        if isinstance(message, Welcome):
            if self._file and message.token != self._token:
                with suppress(OSError):  # Then only this run can take the seat back.
                    write_private(self._file, message.token.encode(errors="replace"))
            self._token = message.token
            return
        self._turn, self._tries = message.turn, 0
        self._seen = max([self._seen, *(said.number for said in message.said)])
        if message.is_answer and self._lines:
            self._lines.popleft()
            self._is_answered.set()
        if self._lines and (message.is_answer or not self.has_connected):
            self._lines[0] = replace(self._lines[0], turn=self._turn)
        self.has_connected = self.is_connected = True
        self._updated(message)

    async def _send_lines(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(aiohttp.ClientError, OSError):
            while True:
                if not self._lines:
                    self._has_lines.clear()
                    await self._has_lines.wait()
                while not self._pace.take():
                    await asyncio.sleep(0.02)
                self._is_answered.clear()
                await socket.send_frame(protocol.encode(self._lines[0]), aiohttp.WSMsgType.TEXT)
                await self._is_answered.wait()


@cache
def _trusted() -> ssl.SSLContext:
    """The system's certificates and those that come with requests: a Mac's Python may have none."""
    from requests.utils import DEFAULT_CA_BUNDLE_PATH  # slow to load

    context = ssl.create_default_context()
    context.load_verify_locations(DEFAULT_CA_BUNDLE_PATH)
    return context


def _why(error: Exception | None) -> Problem:
    if isinstance(error, aiohttp.WSServerHandshakeError):
        return Problem(_REFUSALS.get(error.status, "web-no-table"), most=protocol.MOST_DEVICES)
    return Problem("web-untrusted" if isinstance(error, aiohttp.ClientSSLError) else "web-no-table")
