"""`voicegame join`: plays at another computer's table, with this one's own microphone and voice."""

from argparse import Namespace
from typing import TYPE_CHECKING

from voicegame.cli.play import Started, run_live
from voicegame.engine.record import LONGEST_NAME, clean_name
from voicegame.problem import Mistake
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.app.computer import Computer
    from voicegame.app.loop import Launch
    from voicegame.web.guest.client import Client


def main(options: Namespace) -> int:
    name = clean_name(options.name or "")
    if len(name) > LONGEST_NAME:
        raise Mistake("lobby-long-name", most=LONGEST_NAME)
    clients: list[Client] = []

    def launch(started: Started) -> "Launch[Client]":
        from voicegame.app.loop import Launch
        from voicegame.dialog.driver import Driver
        from voicegame.web.guest.client import Client
        from voicegame.web.guest.dialling import read_link

        url, key = read_link(options.link)
        settings = started.settings

        def converse(computer: "Computer") -> Driver:
            clients.append(Client(computer.ports(), settings, home(), url, key, name))
            return Driver(clients[0], computer.excuse)

        return Launch(
            *(home(), settings, started.sound, options.model, started.log, started.problem),
            *(converse, Client.connect),
            finish=Client.finish,
        )

    return run_live(options, launch) or int(clients[0].was_refused)
