"""Where voicegame.exe starts."""

import ctypes
import runpy
import sys
from contextlib import suppress

from voicegame.cli import main


def has_own_window() -> bool:
    """A window that was opened for this program alone closes when it ends."""
    if sys.platform != "win32" or not (sys.stdin and sys.stdin.isatty()):
        return False
    return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint * 2)(), 2) == 1)


if sys.argv[1:3] == ["-P", "-m"]:
    # The game starts its children as it would start Python, which here is this program.
    del sys.argv[:3]
    runpy.run_module(sys.argv[0], run_name="__main__")
else:
    is_alone = has_own_window()
    status = main()
    # From 128 up, the player has stopped it.
    if is_alone and 0 < status < 128:
        with suppress(EOFError, KeyboardInterrupt, OSError):
            input("Press Enter to close this window.\n")
    sys.exit(status)
