import asyncio
from contextlib import asynccontextmanager

from harness.devices import Host
from harness.programs import PATIENCE
from voicegame.table.guests import GRACE
from voicegame.web.host import screens


@asynccontextmanager
async def shared(home, game="donkey", players="Ada,Ben,bot", seed=3, **settings):
    async with Host(home, **settings) as host:
        host.play(game, 1, players, seed).type("invite someone")
        yield host


async def eventually(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await asyncio.sleep(0.005)


async def seated(host, name, **hello):
    """A guest in the seat of that name, with the host's yes if that is needed."""
    wire = await host.guest(name, **hello)
    if host.table.requests:
        host.type("yes")
        await wire.expect("You are playing as")
    return wire


async def go_away(host, wire):
    """Drops a guest, and lets the time pass after which the table is told."""
    guest = host.table.guests[wire.hello["token"]]
    await wire.drop()
    await eventually(lambda: not guest.is_connected)
    host.sharing.devices.wait(GRACE)


def first_move(host):
    return " ".join(host.game.moves()[0])


async def bens_turn(host, ben):
    while host.game.mover != 1:
        host.type(first_move(host))
    await ben.until(lambda: ben.last["turn"] == screens.turn_of(host.table.match))
