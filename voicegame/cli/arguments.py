"""The command line's spelling. Scripts outside the project rely on it."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from voicegame.games import GAMES
from voicegame.problem import Mistake

DEFAULTS: dict[str, object] = {
    "text": False,
    "screen_reader": False,
    "braille": None,
    "log": None,
    "model": None,
    "seed": None,
    "variant": 1,
    "page": False,
    "share": False,
    "listen": None,
    "write_script": None,
}

_SHARED: dict[str, dict[str, Any]] = {
    "--text": {"action": "store_true", "help": "use no microphone and no sound"},
    "--screen-reader": {"action": "store_true", "help": "leave speech to your screen reader"},
    "--braille": {"type": int, "metavar": "CELLS", "help": "fit lines to a braille display"},
    "--log": {"type": Path, "metavar": "FILE", "help": "write what happens as JSON Lines"},
    "--model": {"type": Path, "metavar": "DIR", "help": "the folder of a Vosk model"},
    "--seed": {"metavar": "N", "help": "a number that makes the luck repeatable"},
    "--page": {"action": "store_true", "help": "show the game in this computer's browser"},
    "--share": {"action": "store_true", "help": "let other devices join"},
    "--listen": {"metavar": "HOST:PORT", "help": "where to listen for other devices"},
    "--write-script": {
        "type": Path,
        "metavar": "FILE",
        "help": "write the play as an audio script",
    },
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        mistake = "".join(filter(str.isprintable, message[:200]))
        raise Mistake("run-usage", mistake=mistake[0].upper() + mistake[1:], program=self.prog)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to load

        print(parser.prog, version("voicegame"))
        parser.exit()


def parse(words: list[str]) -> argparse.Namespace:
    about = f"Board games by voice or keyboard: {', '.join(GAMES)}."
    parser = Parser(prog="voicegame", description=about, allow_abbrev=False)
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    _share(parser, *_SHARED)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, *shared: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        _share(added, *shared)
        return added

    _table(command("play", "start a game at once", *_SHARED), "person,bot")
    resuming = [flag for flag in _SHARED if flag != "--write-script"]
    command("resume", "go on with the newest unfinished game", *resuming)

    joining = ("--text", "--screen-reader", "--braille", "--model", "--log")
    join = command("join", "play at another computer's table", *joining)
    join.add_argument("link", metavar="LINK")
    join.add_argument("--name", help="your name; a name that a seat has takes that seat")

    script = command("script", "play audio scripts", "--model", "--log")
    script.add_argument("files", nargs="+", type=Path, metavar="PATH", help="a script or a folder")
    script.add_argument("--junit", type=Path, metavar="FILE", help="write a report as JUnit XML")
    script.add_argument("--keep", type=Path, metavar="DIR", help="leave each failure's recording")
    script.add_argument("--typed", action="store_true", help="type each step's words instead")
    script.add_argument("--record", type=Path, metavar="FILE", help="write the game as audio")

    clip = command("clip", "record the computer's voice, for an audio script")
    clip.add_argument("file", type=Path, metavar="FILE", help="a new WAV or FLAC file")
    clip.add_argument("words", nargs="+", metavar="WORD")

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
    model.add_argument("--voice", action="store_true", help="the natural voice, not the model")
    model.add_argument("--yes", action="store_true", help="download without asking")
    backup = command("backup", "write the games, people and settings to one file")
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file")
    restore = command("restore", "add the games, people and settings of a backup")
    restore.add_argument("file", type=Path, metavar="FILE")
    doctor = command("doctor", "check the whole set-up", "--model", "--screen-reader")
    doctor.add_argument("--report", type=Path, metavar="FILE", help="write a report with no names")
    return argparse.Namespace(**DEFAULTS | vars(parser.parse_args(words)))


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def rule(text: str) -> tuple[str, int]:
    name, _, number = text.partition("=")
    return name.strip().lower().replace("-", "_"), int(number)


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
            flag, type=int, choices=game.versions, default=1, dest="variant", help=does
        )
    does = "a house rule: a new count for one of the game's parts"
    parser.add_argument(
        "--rule", type=rule, action="append", default=[], metavar="NAME=NUMBER", help=does
    )
    parser.add_argument(
        "--players",
        default=players,
        metavar="LIST",
        help="2 to 4, youngest first, as in Ada,Ben,bot. A bot may be bot:random, bot:easy, "
        "bot:normal or bot:hard",
    )
