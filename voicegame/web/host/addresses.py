"""Where the game listens, and the names by which a browser may call it."""

import errno
import os
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr
from yarl import URL

from voicegame.problem import Problem
from voicegame.web.protocol import USUAL_PORTS

# A browser keeps a page's colours and text size only for as long as its port stays the same.
OWN_PAGE_PORTS = (4645, 0)
PUBLIC_URL = "VOICEGAME_PUBLIC_URL"  # names the proxy that stands in front of the game
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "virtual", "vmware")


@dataclass(frozen=True)
class Place:
    """A socket that is listening, and the address to give out for it."""

    socket: socket.socket
    url: URL

    @property
    def listen(self) -> str:
        host, port = self.socket.getsockname()[:2]
        return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"

    def admits(self, host: str, origin: str | None, reached: str) -> bool:
        """Any web site can aim a browser at this port, so both headers must be our own.

        `reached` is this computer's end of the connection.
        """
        try:
            called = URL(f"http://{host}").host
        except ValueError:
            return False
        own = socket.gethostname().lower()
        names = {reached, self.url.host, own, f"{own}.local"}
        if ip_address(reached).is_loopback:
            names.add("localhost")
        return called in names and origin in (None, f"http://{host}", str(self.url.origin()))


def on_loopback() -> Place:
    return _bound("127.0.0.1", OWN_PAGE_PORTS, None)


def for_guests(listen: str | None) -> Place:
    """`listen` is HOST:PORT. Without it, only the home network's address is used."""
    if listen is None:
        return _bound(home_address(ifaddr.get_adapters()), USUAL_PORTS, _public_url())
    host, _, port = listen.rpartition(":")
    if not (host and port.isascii() and port.isdecimal() and len(port) < 6 and int(port) < 65536):
        raise Problem("web-bad-listen")
    return _bound(host.strip("[]"), [int(port)], _public_url())


def home_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    """The private address that a tablet in the same house is likeliest to reach."""
    found = [
        (adapter.nice_name.lower(), ip_address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = [
        (any(word in name for word in _VIRTUAL), not str(ip).startswith("192.168."), str(ip))
        for name, ip in found
        if ip.is_private and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    if not ranked:
        raise Problem("web-no-network")
    return min(ranked)[-1]


def _public_url() -> URL | None:
    if not (text := os.environ.get(PUBLIC_URL, "").strip()):
        return None
    try:
        url = URL(text.rstrip("/") + "/")
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment:
        raise Problem("web-bad-public-url", variable=PUBLIC_URL)
    return url


def _bound(host: str, ports: Iterable[int], url: URL | None) -> Place:
    shown = home_address(ifaddr.get_adapters()) if host in ("0.0.0.0", "::") and not url else host
    for port in ports:
        try:
            listening = socket.create_server(
                (host, port),
                family=socket.AF_INET6 if ":" in host else socket.AF_INET,
                dualstack_ipv6=host == "::",
            )
        except (OSError, TypeError) as error:  # TypeError is for a name that cannot be encoded.
            cause = getattr(error, "errno", 0)
            if cause == errno.EADDRINUSE:
                continue
            raise Problem(
                "web-port-forbidden" if cause == errno.EACCES else "web-not-our-address"
            ) from None
        port = listening.getsockname()[1]
        return Place(listening, url or URL.build(scheme="http", host=shown, port=port, path="/"))
    raise Problem("web-port-taken", port=str(port))
