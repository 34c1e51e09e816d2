"""Serves the page's own files and the socket, to browsers that came by our own address."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable

from aiohttp import web

from voicegame.language.sentences import say
from voicegame.web.host.addresses import Place
from voicegame.web.host.files import page_files
from voicegame.web.host.peer import LAST_WORDS, Peer
from voicegame.web.protocol import HEARTBEAT, MOST_DEVICES

LARGEST_FRAME = 1 << 20  # up to this, a message that is too large is refused in words
MOST_SOCKETS = MOST_DEVICES * 3  # with those that are yet to be let in
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}

# Or a malformed request would put a traceback on the player's screen.
logging.getLogger("aiohttp").addHandler(logging.NullHandler())


class Server:
    """`receive` talks to one device for as long as its socket lasts."""

    def __init__(self, place: Place, receive: Callable[[Peer], Awaitable[None]]) -> None:
        self.place = place
        self._receive = receive
        self.peers: set[Peer] = set()
        self.was_reached = False
        handler = web.Server(self._answer, access_log=None, keepalive_timeout=HEARTBEAT)
        self._runner = web.ServerRunner(handler, shutdown_timeout=LAST_WORDS)
        self._starting = asyncio.create_task(self._start())

    async def _start(self) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, self.place.socket).start()

    async def close(self) -> None:
        await self._starting
        peers = list(self.peers)
        await asyncio.gather(*(peer.finish() for peer in peers))
        for peer in peers:
            peer.drop()
        await self._runner.cleanup()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        transport, headers = request.transport, request.headers
        if not transport or not self.place.admits(
            headers.get("Host", ""), headers.get("Origin"), transport.get_extra_info("sockname")[0]
        ):
            return _refusal(403, "web-foreign")
        self.was_reached = True
        file = page_files().get(request.path.removeprefix("/") or "index.html")
        if file and request.method in ("GET", "HEAD"):
            policy = _policy(headers.get("Host", ""), self.place.url.raw_authority)
            own = _HEADERS | policy | {"Content-Type": file.content_type}
            return web.Response(body=file.read(), headers=own)
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT, max_msg_size=LARGEST_FRAME, compress=False, timeout=LAST_WORDS
        )
        if request.path != "/socket" or not socket.can_prepare(request):
            return _refusal(404, "web-wrong-link")
        if len(self.peers) >= MOST_SOCKETS:
            return _refusal(503, "web-full")
        await socket.prepare(request)
        self.peers.add(peer := Peer(socket, transport))
        try:
            await self._receive(peer)
        except Exception as error:
            # aiohttp would only log it.
            asyncio.get_running_loop().call_exception_handler({"message": "", "exception": error})
        finally:
            await peer.finish()
            self.peers.discard(peer)
        return socket


def _refusal(status: int, key: str) -> web.Response:
    headers = _HEADERS | _policy()
    return web.Response(status=status, text=say(key, most=MOST_DEVICES), headers=headers)


def _policy(*hosts: str) -> dict[str, str]:
    """Safari 15 does not count a socket as 'self', so its address is spelt out."""
    plain = [host for host in dict.fromkeys(hosts) if re.fullmatch(r"[\w.-]+(:\d+)?", host, re.A)]
    sockets = "".join(f" ws://{host} wss://{host}" for host in plain)
    return {
        "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
        f"img-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    }
