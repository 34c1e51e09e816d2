"""Home networks, with made-up adapters. Only loopback is ever listened on."""

import errno
import socket

import ifaddr
import pytest

from harness.devices import Host
from voicegame.problem import Problem
from voicegame.web.host import addresses
from voicegame.web.host.sharing import LONELY

UNUSABLE = {"lo": "127.0.0.1", "eth1": "169.254.3.4", "eth2": "8.8.8.8"}


def plug_in(monkeypatch, ips):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)


@pytest.mark.parametrize(
    "rival",
    [
        *("virbr0", "bridge100", "utun3", "wg0", "tailscale0", "enp9s0"),
        *("Hyper-V Virtual Ethernet Adapter", "TAP-Windows Adapter V9", "Realtek PCIe GbE"),
    ],
)
def test_the_wifi_comes_first(rival, monkeypatch):
    for wifi in ("wlan9", "en0", "Intel(R) Wi-Fi 6 AX201"):
        plug_in(monkeypatch, UNUSABLE | {rival: "192.168.0.9", wifi: "10.0.0.7"})
        assert addresses.home_addresses() == ["10.0.0.7", "192.168.0.9"]


def test_an_adapter_that_is_down_comes_last_and_none_is_said_so(monkeypatch, tmp_path):
    (tmp_path / "wlan0").mkdir()
    (tmp_path / "wlan0" / "operstate").write_text("down\n", "utf-8")
    monkeypatch.setattr(addresses, "_LINUX_ADAPTERS", tmp_path)
    plug_in(monkeypatch, {"wlan0": "192.168.0.9", "eth0": "10.0.0.7"})
    assert addresses.home_addresses()[0] == "10.0.0.7"
    plug_in(monkeypatch, UNUSABLE)
    with pytest.raises(Problem, match="no-network"):
        addresses.home_addresses()


def test_a_dead_address_and_reserved_ports_are_passed_over(monkeypatch):
    create = socket.create_server

    def as_on_windows(address, **options):
        if address[0] != "127.0.0.1" or address[1]:
            raise OSError(errno.EACCES if address[0] == "127.0.0.1" else errno.EADDRNOTAVAIL, "")
        return create(address, **options)

    monkeypatch.setattr(socket, "create_server", as_on_windows)
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["192.168.0.9", "127.0.0.1"])
    place = addresses.for_guests(None)
    place.socket.close()
    assert place.url.host == "127.0.0.1"


@pytest.mark.linux
async def test_a_lonely_host_hears_what_to_check_and_can_try_another_address(home, monkeypatch):
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["127.0.0.1", "127.0.0.2"])
    monkeypatch.setattr(addresses, "USUAL_PORTS", ())
    monkeypatch.delenv("NO_COLOR", raising=False)
    async with Host(home, listen=None) as host:
        host.play("dragon").type("invite someone")
        assert all(row.startswith("\x1b[97;40m") for row in host.shown[-1].splitlines())
        host.sharing.wait(LONELY)
        assert "same Wi-Fi" in host.said() and "also at 127.0.0.2" in host.said()
        assert "127.0.0.2" in host.type("invite someone")
        assert "Welcome" in (await host.guest()).said()
        host.sharing.wait(LONELY)
        assert host.said().count("Nobody has connected") == 1
