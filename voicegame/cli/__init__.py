"""The command line: its arguments, and a file for each command."""


def main() -> int:
    """Imports nothing until Ctrl+C can be caught."""
    try:
        from voicegame.cli.dispatch import run

        return run()
    except KeyboardInterrupt:
        return 130
