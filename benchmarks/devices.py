"""Twelve devices at a real host on loopback: how soon a move reaches them, and what faults cost."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

import aiohttp
import numpy as np

from harness.devices import Wire
from harness.programs import PATIENCE, Program
from harness.table import setup_for
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move
from voicegame.storage.save_format import decode
from voicegame.web.guest.dialling import Dialler, read_link
from voicegame.web.protocol import MOST_DEVICES, VERSION, Hello, Typed, Update

NAMES = ("Ada", "Ben", "Cy", "Di")
SHARE = ("--text", "--share", "--listen", "127.0.0.1:0")
FAULTS = {"lost line": 4, "lost answer": 4, "all dropped": 1, "killed": 1}  # and their weights


def start(home: Path, game: str, players: str, seed: int) -> tuple[Program, Playthrough]:
    """A host, and the same game played here, to choose moves by and to check it against."""
    host = Program(home, "play", game, "--players", players, "--seed", str(seed), *SHARE)
    return host, Playthrough(GAMES[game].rules, setup_for(game, 1, players, seed))


async def delays(home: Path, game: str, seed: int) -> list[float]:
    """From a move's sending to its arrival at the last device. Half are pages, half terminals."""
    host, table = start(home, game, ",".join(NAMES), seed)
    names = [*NAMES, *[""] * (MOST_DEVICES - len(NAMES))]
    times = []
    with host:
        async with aiohttp.ClientSession() as session:
            link = host.link()
            wires = [Wire(session, link, name=n, is_page=i % 2 > 0) for i, n in enumerate(names)]
            for wire in wires:
                await wire.open()
            while not table.winners:
                await asyncio.sleep(0.12)
                mover, move = wires[table.mover], GAMES[game].advise(table.view(table.mover))[0]
                table.play(move)
                turn, began = f"{table.made}-", time.perf_counter()
                await mover.socket.send_json(mover.line(" ".join(move)))
                for wire in wires:
                    await wire.until(lambda w=wire, t=turn: w.last["turn"].startswith(t))
                times.append(time.perf_counter() - began)
    return times


class Network:
    """Stands between the devices and the host, and goes wrong on request."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._writers: set[asyncio.StreamWriter] = set()
        self.fault = ""
        self.kill: Callable[[], None] = lambda: None

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        ends = [writer]

        async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            with suppress(OSError):
                while data := await source.read(1 << 16):
                    is_line = sink is not writer and data[0] == 0x81 and len(data) < 130
                    fault, self.fault = (self.fault, "") if is_line else ("", self.fault)
                    if fault != "lost line":
                        sink.write(data)
                    if fault == "killed":
                        self.kill()
                    if fault == "all dropped":
                        ends.extend(self._writers)
                    if fault:
                        break
            for end in ends:
                end.close()

        with suppress(OSError):
            answers, to_host = await asyncio.open_connection("127.0.0.1", self._port)
            ends.append(to_host)
            self._writers.add(writer)
            await asyncio.gather(pump(reader, to_host), pump(answers, writer))
        self._writers.discard(writer)
        writer.close()


async def survive(home: Path, game: str, seed: int, most: int, counts: Counter[str]) -> None:
    """One game through `join`'s own socket code, with a fault at each move.

    One person plays a bot, so that it is their turn again when a repeat arrives.
    """
    random = Random(seed)
    host, table = start(home, game, "Ada,bot", seed)
    url, key = read_link(host.link())
    network = Network(url.port or 0)
    server = await asyncio.start_server(network.carry, "127.0.0.1", 0)
    url = url.with_port(server.sockets[0].getsockname()[1])
    turns: dict[int, str] = {}

    def device(number: int) -> Dialler:
        def updated(update: Update) -> None:
            turns[number] = update.turn

        hello = Hello(version=VERSION, key=key, name="" if number else "Ada", is_page=False)
        return Dialler(url, home / str(number), lambda: hello, updated, lambda: None)

    def kill() -> None:
        nonlocal host
        time.sleep(random.uniform(0, 0.012))  # before, during or after the saving
        host.kill()
        host = Program(home, "resume", "--text")

    async def all_reach(made: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while not all(
                d.is_idle and d.is_connected and turns[n].startswith(f"{made}-")
                for n, d in enumerate(devices)
            ):
                await asyncio.sleep(0.01)

    network.kill = kill
    devices = [device(number) for number in range(MOST_DEVICES)]
    tasks = [asyncio.create_task(dialler.run()) for dialler in devices]
    try:
        await all_reach(0)
        while not table.winners and counts.total() < most:
            table.play(move := random.choice(table.moves()))
            while not table.winners and table.mover == 1:
                table.play(bot_move(table))
            [fault] = random.choices(list(FAULTS), list(FAULTS.values()))
            # A game that is over has nothing to resume.
            network.fault = fault = "lost answer" if table.winners else fault
            counts[fault] += 1
            devices[0].send(Typed(id=str(table.made), turn="", text=" ".join(move)))
            await all_reach(table.made)
            assert not network.fault
        [file] = [*home.glob("saves/*.json"), *home.glob("finished/*.json")]
        assert decode(file.read_bytes()).playthrough.record.steps == table.record.steps
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        host.kill()
        server.close()
        await asyncio.sleep(0.1)


async def measure(folder: Path, moves: int, faults: int) -> None:
    for game in GAMES if moves else ():
        times: list[float] = []
        while len(times) < moves:
            times += await delays(folder / f"{game}-{len(times)}", game, len(times))
        middle, high = np.percentile(times, [50, 95]) * 1000
        print(f"{game}: {len(times)} moves, median {middle:.1f} ms, 95th percentile {high:.1f} ms")
    counts = Counter[str]()
    while (seed := counts.total()) < faults:
        await survive(folder / str(seed), list(GAMES)[seed % len(GAMES)], seed, faults, counts)
    print(f"{counts.total()} faults, and no move lost or made twice: {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=200, help="to time, in each game")
    parser.add_argument("--faults", type=int, default=500)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), options.moves, options.faults))


if __name__ == "__main__":
    main()
