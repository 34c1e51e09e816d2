"""The parser on any input, and the limits on a device."""

import asyncio
import json
from contextlib import suppress
from random import Random

from tests.web.helpers import eventually, first_move, shared
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.web import protocol
from voicegame.web.allowance import Allowance
from voicegame.web.host import peer

GOOD = [
    {"kind": "hello", "version": 1, "key": "k", "name": "Zoë", "seen": 3, "settings": {"rate": 99}},
    {"kind": "typed", "id": "1", "turn": "0-a", "text": "roll"},
    {"kind": "pressed", "id": "1", "turn": "0-a", "button": "yes#3"},
    {"kind": "spoken", "id": "1", "turn": "0-a", "text": "roll", "outcome": "act"},
]
ODD = [
    None,
    True,
    -1,
    10**40,
    1e308,
    "",
    "\ud800",
    "\x00\x1b[2J",
    "x" * 300,
    [],
    {},
    [[1]],
    "hello",
]


def mutants(random, count):
    for _ in range(count):
        message = dict(random.choice(GOOD))
        for _ in range(random.randrange(3)):
            message[random.choice([*message, "extra"])] = random.choice(ODD)
        data = bytearray(json.dumps(message).encode())
        for _ in range(random.choice([0, 0, 1, 5])):
            at = random.randrange(len(data) + 1)
            data[at : at + random.randrange(3)] = random.randbytes(random.randrange(3))
        yield bytes(data)


def test_any_bytes_are_a_message_or_a_sentence():
    nested = [
        b"[" * 4000,
        b'{"a":' * 800,
        b'{"kind":"hello","version":1,"settings":{"a":' + b"[" * 3000,
    ]
    read, refusals = 0, set()
    for data in [*mutants(Random(1), 5000), *nested, b"", b" " * 5000]:
        try:
            message = protocol.from_device(data)
        except Problem as problem:
            refusals.add(explain(problem))
        else:
            read += 1
            assert protocol.from_device(protocol.encode(message)) == message
        with suppress(Problem):
            protocol.from_host(data)
    assert read > 500
    assert len(refusals) == 3


async def test_the_table_answers_any_message_and_plays_on(home, unhurried, monkeypatch):
    monkeypatch.setattr(peer, "MOST_REFUSED", 10**6)
    async with shared(home) as host:
        ben = await host.guest("Ben")
        for data in mutants(Random(2), 300):
            await ben.send(data.decode(errors="replace"))
        odd = await host.guest("\x1b[2J\u202e" + "n" * 150, is_page=False, settings={"rate": "x"})
        assert "Welcome" in odd.said()
        assert "\x1b" not in host.said()
        assert not ben.is_closed and host.game.made == 0


async def test_a_large_message_is_refused_in_words(home):
    async with shared(home) as host:
        ben = await host.guest("Ben")
        assert "4 kilobytes" in await ben.type("x" * 4096)
        assert "basket" in await ben.type("score")


def test_an_allowance_counts_any_stretch_of_time():
    now = [0.0]
    lines = Allowance(10, 1, lambda: now[0])
    assert [lines.take() for _ in range(11)] == [True] * 10 + [False]
    now[0] = 0.99
    assert not lines.take()
    now[0] = 1
    assert lines.take()


async def test_the_eleventh_line_is_refused_and_a_flood_is_sent_away(home, monkeypatch):
    monkeypatch.setattr(peer, "Allowance", lambda most, seconds: Allowance(most, seconds, int))
    async with shared(home) as host:
        ben, watcher = await host.guest("Ben"), await host.guest()
        answers = [await ben.type("turn") for _ in range(11)]
        assert ["10 lines a second" in answer for answer in answers] == [False] * 10 + [True]
        while not ben.is_closed:
            await ben.type("turn")
        assert "too many messages" in ben.said()
        host.type(first_move(host))
        await watcher.expect("Ben's turn")


async def test_a_guest_that_reads_nothing_is_dropped_and_holds_nobody_up(home):
    async with shared(home) as host:
        watcher = await host.guest()
        hello = json.dumps(watcher.hello | {"token": ""}).encode()
        _, writer = await asyncio.open_connection(watcher.url.host, watcher.url.port, limit=1)
        writer.write(
            b"GET /socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        await asyncio.sleep(0.05)
        writer.write(b"\x81\xfe" + len(hello).to_bytes(2) + bytes(4) + hello)
        await eventually(lambda: len(host.table.guests) == 2)
        guests = list(host.sharing.devices)
        for _ in range(5000):
            if not guests[1].channel.peer:
                break
            guests[1].conversation.say_text("la " * 10_000)
            await asyncio.sleep(0)
        assert not guests[1].channel.peer
        host.type(first_move(host))
        await watcher.expect("Ben's turn")
        writer.close()
