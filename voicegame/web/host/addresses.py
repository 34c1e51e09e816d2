"""Where the game listens, and the names by which a browser may call it."""

import errno
import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

import ifaddr
from yarl import URL

from voicegame.problem import Problem
from voicegame.web.protocol import USUAL_PORTS

OWN_PAGE_PORTS = (4645, 0)  # The same one if it can be had, for what a browser keeps by port.
PUBLIC_URL = "VOICEGAME_PUBLIC_URL"  # names the proxy that stands in front of the game
# Adapters, by their names on Linux and macOS and their descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|ham|vnic)|docker|vmnet"
    r"|vbox|virtual|vmware|vethernet|hyper-v|vpn|tunnel|wireguard|wintun|tailscale|zerotier"
    r"|nordlynx|anyconnect|pangp|fortinet|bluetooth"
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11")
_LINUX_ADAPTERS = Path("/sys/class/net")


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
        *likelier, last = home_addresses()
        for address in likelier:
            with suppress(Problem):  # Windows lists the address of an adapter that is unplugged.
                return at_home(address)
        return at_home(last)
    host, _, port = listen.rpartition(":")
    if not (host and port.isascii() and port.isdecimal() and len(port) < 6 and int(port) < 65536):
        raise Problem("web-bad-listen")
    return _bound(host.strip("[]"), [int(port)], _public_url())


def at_home(address: str) -> Place:
    """Any free port will do at last, since Hyper-V can reserve all of the usual ones."""
    return _bound(address, (*USUAL_PORTS, 0), _public_url())


def home_addresses() -> list[str]:
    """The private addresses, from the one that a tablet in the house is likeliest to reach."""
    ranked = sorted(
        (_doubts(adapter, ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_private(ip.ip)
    )
    if not ranked:
        raise Problem("web-no-network")
    return list(dict.fromkeys(address for _, address in ranked))


def _is_private(address: str) -> bool:
    ip = ip_address(address)
    return ip.is_private and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _doubts(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> tuple[bool, ...]:
    """The gravest comes first."""
    name, address = adapter.nice_name.lower(), str(ip.ip)
    return (
        _is_unplugged(adapter),
        bool(_VIRTUAL.search(name)) or ip.network_prefix > 30,
        address.endswith(".1"),  # This computer is that network's router, as for virtual machines.
        not _WIRELESS.search(name),
        not address.startswith("192.168."),
    )


def _is_unplugged(adapter: ifaddr.Adapter) -> bool:
    try:
        return (_LINUX_ADAPTERS / adapter.nice_name / "operstate").read_bytes().strip() == b"down"
    except OSError:
        return False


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
    shown = home_addresses()[0] if host in ("0.0.0.0", "::") and not url else host
    cause = 0
    for port in ports:
        try:
            listening = socket.create_server(
                (host, port),
                family=socket.AF_INET6 if ":" in host else socket.AF_INET,
                dualstack_ipv6=host == "::",
            )
        except (OSError, TypeError) as error:  # TypeError is for a name that cannot be encoded.
            cause = getattr(error, "errno", 0)
            if cause in (errno.EADDRINUSE, errno.EACCES):
                continue
            raise Problem("web-not-our-address") from None
        port = listening.getsockname()[1]
        return Place(listening, url or URL.build(scheme="http", host=shown, port=port, path="/"))
    raise Problem(
        "web-port-forbidden" if cause == errno.EACCES else "web-port-taken", port=str(port)
    )
