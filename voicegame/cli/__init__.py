"""The command line: its arguments, and a file for each command."""

from voicegame.cli.commands import main

__all__ = ["main"]
