"""`voicegame backup` and `voicegame restore`."""

from argparse import Namespace
from pathlib import Path

from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.storage import backup
from voicegame.storage.files import read_at_most, write_problem, write_whole
from voicegame.storage.folders import home


def main(options: Namespace) -> int:
    print(_back_up(options.file) if options.command == "backup" else _restore(options.file))
    return 0


def _back_up(file: Path) -> str:
    made = backup.make(home())
    try:
        if file.exists():  # It may be the only backup, and "restore" what was meant.
            raise Problem("backup-exists", file=str(file))
        write_whole(file, made.data)
    except OSError as error:
        raise write_problem("backup-cannot-write", error, file.absolute().parent) from None
    return say("backup-written", file=str(file), games=made.games, unreadable=made.unreadable)


def _restore(file: Path) -> str:
    try:
        data = read_at_most(file, backup.LARGEST)
    except FileNotFoundError:
        raise Problem("backup-missing", file=str(file)) from None
    except OSError:
        raise Problem("storage-cannot-read", file=str(file)) from None
    added = backup.restore(home(), data)
    return say("backup-restored", games=added.games, people=added.people)
