"""Who gets in, and what each refusal says."""

import re
import socket

import aiohttp
import pytest

from harness.devices import Host, Wire
from tests.web.helpers import eventually, shared
from voicegame.problem import Problem
from voicegame.web.guest.dialling import read_link
from voicegame.web.host.admission import Admission


def code_of(host):
    return re.findall(r"these words: (.*)\.", host.said())[-1]


def assert_refused(wire, text):
    assert [m["kind"] for m in wire.messages] == ["farewell"]
    assert text in wire.said()


async def test_a_wrong_secret_and_another_version_get_one_sentence_and_nothing_else(home):
    async with shared(home) as host:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[0-9a-f]{32}", host.link)
        assert_refused(await host.guest("Ben", host.link[:-1]), "That link doesn't open")
        assert_refused(await host.guest("Ben", version=2, seen="new"), "different versions")
        assert not host.table.guests


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "elsewhere.example"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
        {"Host": "[broken"},
    ],
)
async def test_a_foreign_origin_or_host_is_refused(home, headers):
    async with shared(home) as host:
        host.type("open the page")
        for link in (host.link, host.shown[-1]):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await Wire(host.session, link).open(headers=headers)
            assert (await host.session.get(link, headers=headers)).status == 403


async def test_only_the_pages_own_files_are_served_under_a_strict_policy(home):
    async with shared(home) as host:
        root = host.link.partition("#")[0]
        page = await host.session.get(root)
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "Ada" not in await page.text()
        assert (await host.session.get(f"{root}effects/roar.wav")).status == 200
        for path in ("protocol.py", "effects/..%2Fchoosing.py", "sharing.json"):
            assert (await host.session.get(root + path)).status == 404


async def test_a_guests_secret_does_not_open_the_hosts_own_page(home):
    async with shared(home) as host:
        host.type("open the page")
        own, own_secret = host.shown[-1].split("#")
        table, secret = host.link.split("#")
        assert_refused(await host.guest(link=f"{own}#{secret}"), "out of date")
        assert_refused(await host.guest(link=f"{table}#{own_secret}"), "doesn't open")


async def test_the_short_code_needs_the_hosts_yes(home):
    async with shared(home, "dragon") as host:
        address = host.link.partition("#")[0]
        wire = await host.guest("Ben", address)
        assert "three words" in wire.said()
        assert "aren't the right words" in await wire.type("red green blue")
        assert "asking the host" in await wire.type(code_of(host).upper() + ".")
        assert "Ben has typed the code" in host.said()
        assert "asking the host" in await wire.type("score")
        assert "Ada" not in "".join(wire.frames)

        assert_refused(await host.guest("Cy", f"{address}#{code_of(host)}"), "someone else")
        host.type("roll")  # The question outlasts a move, and is put again.
        await eventually(lambda: host.said().count("typed the code") == 2)
        host.type("yes")
        await wire.expect("Welcome to the table")
        assert host.table.seats_of(wire.hello["token"]) == [1]

        other = await host.guest("Cy", f"{address}#{code_of(host)}")
        host.type("no")
        await other.expect("hasn't let this device in")
        assert "token" not in other.hello


def test_five_wrong_codes_shut_the_code_for_a_minute_but_never_the_link():
    now = [0.0]
    admission = Admission("a1" * 16, "cat dog hen", lambda: now[0])
    for key, refusal in [("cat dog pig", "web-wrong-code")] * 5 + [("cat dog hen", "too-many")]:
        with pytest.raises(Problem, match=refusal):
            admission.needs_yes(key)
    assert not admission.needs_yes("a1" * 16)
    now[0] = 60
    assert admission.needs_yes("Cat-dog-hen")


async def test_the_thirteenth_device_is_refused_until_a_watcher_goes(home):
    async with shared(home) as host:
        wires = [await host.guest() for _ in range(12)]
        assert_refused(await host.guest(), "full, with 12 devices")
        await wires[0].drop()
        await eventually(lambda: not host.table.guests[wires[0].hello["token"]].is_connected)
        assert "Welcome" in (await host.guest()).said()


async def test_a_device_that_is_sent_away_cannot_come_back_and_the_rest_stay(home):
    async with shared(home) as host:
        ben, watcher = await host.guest("Ben"), await host.guest()
        host.type("send Ben away")
        await ben.expect("sent this device away")
        assert host.table.seats_of("") == [0, 1]
        await ben.open()
        assert "doesn't open" in ben.messages[-1]["text"]
        await watcher.drop()
        await watcher.open()
        assert watcher.messages[-1]["kind"] == "update"
        host.type("stop sharing")
        await watcher.expect("stopped sharing")
        assert not (home / "sharing.json").exists()
        assert "isn't shared" in host.type("who is connected")


@pytest.mark.parametrize(
    ("listen", "sentence"),
    [
        ("127.0.0.1:{}", "is using port {}"),
        ("4646", "an address and a port"),
        ("x:99999", "a port"),
    ],
)
async def test_a_port_that_cannot_be_had_gets_one_sentence_and_play_goes_on(home, listen, sentence):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with Host(home, listen.format(port)) as host:
            assert sentence.format(port) in host.play("dragon").type("invite someone")
            assert "You rolled" in host.type("roll")


@pytest.mark.parametrize(
    ("link", "url", "key"),
    [
        (" <http://10.0.0.7:4000/#ab12>", "http://10.0.0.7:4000/socket", "ab12"),
        ("10.0.0.7", "http://10.0.0.7:4646/socket", ""),
        ("10.0.0.7:4000 cat dog hen", "http://10.0.0.7:4000/socket", "cat dog hen"),
        ("https://example.org/game/?name=Al#ab12", "https://example.org/game/socket", "ab12"),
    ],
)
def test_a_link_is_read_as_people_pass_it_on(link, url, key):
    assert tuple(map(str, read_link(link))) == (url, key)


@pytest.mark.parametrize("link", ["", "ftp://example.org/", "http://[", "10.0.0.7:port"])
def test_what_is_no_link_is_refused(link):
    with pytest.raises(Problem, match="not-a-link"):
        read_link(link)
