import asyncio
from contextlib import asynccontextmanager

from harness.devices import Host
from harness.programs import PATIENCE
from voicegame.web.company import GRACE


@asynccontextmanager
async def shared(home, game="donkey", players="Ada,Ben,bot", seed=3, **settings):
    async with Host(home, **settings) as host:
        host.play(game, 1, players, seed).type("invite someone")
        yield host


async def eventually(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await asyncio.sleep(0.005)


async def go_away(host, wire):
    """Drops a guest, and lets the time pass after which the table is told."""
    company = host.sharing.company
    guest = company.with_token(wire.hello["token"])
    await wire.drop()
    await eventually(lambda: not guest.channel.peer)
    for _ in range(GRACE):
        company.tick()


def first_move(host):
    return " ".join(host.table.moves()[0])
