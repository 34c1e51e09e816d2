"""The command line's spelling. Scripts outside the project rely on it."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from voicegame.games import GAMES
from voicegame.problem import Problem

DEFAULTS = {
    "text": False,
    "screen_reader": False,
    "log": None,
    "model": None,
    "seed": None,
    "version": 1,
}

_SHARED: dict[str, dict[str, Any]] = {
    "--text": {"action": "store_true", "help": "use no microphone and no sound"},
    "--screen-reader": {"action": "store_true", "help": "leave speech to your screen reader"},
    "--log": {"type": Path, "metavar": "FILE", "help": "write what happens as JSON Lines"},
    "--model": {"type": Path, "metavar": "DIR", "help": "the folder of a Vosk model"},
    "--seed": {"metavar": "N", "help": "a number that makes the luck repeatable"},
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        mistake = "".join(filter(str.isprintable, message[:200]))
        raise Problem("run-usage", mistake=mistake[0].upper() + mistake[1:], program=self.prog)


def parse(words: list[str]) -> argparse.Namespace:
    about = f"Board games by voice or keyboard: {', '.join(GAMES)}."
    parser = Parser(prog="voicegame", description=about, allow_abbrev=False)
    _share(parser, *_SHARED)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, *shared: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        _share(added, *shared)
        return added

    _table(command("play", "start a game at once", *_SHARED), "person,bot")
    command("resume", "go on with the newest unfinished game", *_SHARED)

    script = command("script", "play audio scripts", "--model", "--log")
    script.add_argument("files", nargs="+", type=Path, metavar="FILE")
    script.add_argument("--typed", action="store_true", help="type each step's words instead")
    script.add_argument("--record", type=Path, metavar="FILE", help="write the game as audio")

    hear = command("hear", "run recordings through the listener", "--model")
    hear.add_argument(
        "--during", required=True, choices=(*GAMES, "question", "choice", "lobby", "people")
    )
    hear.add_argument("files", nargs="+", type=Path, metavar="FILE")

    simulate = command("simulate", "play bots against bots", "--seed", "--screen-reader")
    _table(simulate, "bot,bot")
    simulate.add_argument("--games", type=count, default=1000, metavar="N")
    simulate.add_argument("--swap", action="store_true", help="change seats after each game")
    simulate.add_argument("--json", action="store_true", help="print the figures as JSON")
    simulate.add_argument("--plain", action="store_true", help="show progress in plain lines")

    model = command("model", "show or install the speech model", "--model", "--screen-reader")
    model.add_argument("source", nargs="?", type=Path, help="a zip or folder to install from")
    model.add_argument("--yes", action="store_true", help="download without asking")
    command("doctor", "check the whole set-up", "--model", "--screen-reader")
    return argparse.Namespace(**DEFAULTS | vars(parser.parse_args(words)))


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def seed(text: str) -> int:
    if abs(int(text)) >= 10**18:
        raise ValueError
    return int(text)


def _share(parser: argparse.ArgumentParser, *flags: str) -> None:
    # With no default, a flag that comes before the command is not overwritten after it.
    for flag in flags:
        extra: dict[str, Any] = {"type": seed} if flag == "--seed" else {}
        parser.add_argument(flag, default=argparse.SUPPRESS, **_SHARED[flag] | extra)


def _table(parser: argparse.ArgumentParser, players: str) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES)
    for game in filter(lambda game: game.version_word, GAMES.values()):
        flag, does = f"--{game.version_word}", f"the version of {game.name}"
        parser.add_argument(
            flag, type=int, choices=game.versions, default=1, dest="version", help=does
        )
    parser.add_argument(
        "--players",
        default=players,
        metavar="LIST",
        help="2 to 4, youngest first, as in Ada,Ben,bot. A bot may be bot:random, bot:easy, "
        "bot:normal or bot:hard",
    )
