"""The command line: its arguments, and a file for each command."""

import sys


def main() -> int:
    """Imports nothing until Ctrl+C can be caught."""
    try:
        import gc
        import os
        import signal

        gc.set_threshold(50_000)  # Loading leaves no garbage, and looking delays the first word.
        # Our sums are small. More threads are slow for numpy to start, and then spin.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Inside an import, Python may only print Ctrl+C as an error that it has ignored.
        sys.unraisablehook = _heed_ctrl_c
        if sys.platform != "win32":  # scripts/play.py holds it back while Python starts.
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        from voicegame.cli.dispatch import run

        return run()
    except KeyboardInterrupt:
        return 130


def _heed_ctrl_c(ignored: "sys.UnraisableHookArgs") -> None:
    if ignored.exc_type is KeyboardInterrupt:
        import os

        os._exit(130)
    sys.__unraisablehook__(ignored)
