"""Runs the chosen command, and turns any error into one sentence and an exit status.

A command's file is imported only when it is chosen, so that --text loads no audio library.
"""

import io
import os
import sys
from importlib import import_module

from voicegame.cli import arguments
from voicegame.cli.options import announce
from voicegame.problem import Mistake, Problem

_FILES = {None: "play", "resume": "play", "restore": "backup"}  # The rest have their own.


def run() -> int:
    """The exit status is 2 for a mistake on the command line, and 1 for any other failure."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe its old code page, which lacks most players' names.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        return _run_command()
    except OSError:  # There is nowhere left to say what went wrong.
        return 1
    finally:
        _drop_unwritten()


def _run_command() -> int:
    try:
        options = arguments.parse(sys.argv[1:])
        file = _FILES.get(options.command, options.command)
        status: int = import_module(f"voicegame.cli.{file}").main(options)
        return status
    except BrokenPipeError:
        return 1
    except Problem as problem:
        announce(problem)
        return 2 if isinstance(problem, Mistake) else 1
    except Exception as error:
        announce(Problem("run-fatal", cause=str(error) or type(error).__name__))
        return 1


def _drop_unwritten() -> None:
    """Or Python would complain, as it exits, of what it could not write."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
