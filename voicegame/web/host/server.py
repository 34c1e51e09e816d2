"""Serves the page's own files and the socket, to browsers that came by our own address."""

import asyncio
import html
import logging
import re
from collections.abc import Awaitable, Callable
from functools import cache
from inspect import getfile
from pathlib import Path

from aiohttp import web

from voicegame.games import GAMES
from voicegame.language.locale import LOCALE
from voicegame.language.sentences import say
from voicegame.speech.speaking.choosing import EFFECTS
from voicegame.web.host.addresses import Place
from voicegame.web.host.peer import LAST_WORDS, Peer
from voicegame.web.host.screens import page_module
from voicegame.web.protocol import HEARTBEAT, MOST_DEVICES

PAGE = Path(__file__).parent.parent / "page"
LARGEST_FRAME = 1 << 20  # up to this, a message that is too large is refused in words
MOST_SOCKETS = MOST_DEVICES * 3  # with those that are yet to be let in
# Not the system's table of types, which on Windows may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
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
        if request.method in ("GET", "HEAD") and (file := _files().get(request.path)):
            return web.Response(body=file[0], headers=_HEADERS | {"Content-Type": file[1]})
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
    return web.Response(status=status, text=say(key, most=MOST_DEVICES), headers=_HEADERS)


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    """All that is ever served, with its type. No request is made into a path."""
    files = {"/": (_index().encode(), "text/html; charset=utf-8")}
    for path in PAGE.iterdir():
        if path.suffix in _TYPES:
            files[f"/{path.name}"] = path.read_bytes(), f"{_TYPES[path.suffix]}; charset=utf-8"
    for path in EFFECTS.glob("*.flac"):
        files[f"/effects/{path.name}"] = path.read_bytes(), "audio/flac"
    return files


def _index() -> str:
    files = {game: getfile(module) for game in GAMES if (module := page_module(game))}
    shapes = {game: Path(f).with_suffix(".svg").read_text("utf-8") for game, f in files.items()}
    art = (f'<template id="art-{game}">{svg}</template>' for game, svg in shapes.items())
    fixed = {"art": "".join(art), "language": LOCALE.name}

    def filled(blank: re.Match[str]) -> str:
        return fixed[blank[1]] if blank[1] in fixed else html.escape(say(blank[1]))

    return re.sub(r"\{([a-z-]+)\}", filled, (PAGE / "index.html").read_text(encoding="utf-8"))
