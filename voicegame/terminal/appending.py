"""Writes to a terminal that a screen reader is watching. Nothing is ever drawn again.

The cursor stays at the end of what was last said. A braille display shows the cursor's row, and
Orca speaks text that no Enter asked for only if it ends at the cursor.
"""

import atexit
import os
import sys
import time
from contextlib import suppress

# A screen reader misses what appears in a window before it has noticed the window.
NEW_WINDOW_SECONDS = 1.5
# If a new row and its words reach the screen together, Orca reads the row above again.
NEW_ROW_SECONDS = 0.08
# Writes that are closer than these need no such pause: the lines of one reply, and a paste.
SAME_REPLY_SECONDS, PASTE_SECONDS = 0.005, 0.3


class Appender:
    def __init__(self) -> None:
        self._is_in_a_row = False
        self._echoed = ""
        self._opened = _window_opened()
        self._written = 0.0
        atexit.register(self._finish)

    def say(self, text: str, has_reader: bool) -> None:
        """What was being typed is put back below it."""
        if has_reader:
            age = max(time.time() - self._opened, 0)
            time.sleep(max(NEW_WINDOW_SECONDS - age, 0))
            self._leave_row(SAME_REPLY_SECONDS)
        self._start_row(f"{text}\n{self._echoed}" if self._echoed else text)

    def echo(self, text: str, has_reader: bool) -> None:
        """A screen reader speaks characters as they appear, as it would in a shell."""
        before, self._echoed = self._echoed, text
        if text == before:
            return
        if before and text[:-1] == before:
            self._write(text[-1])
        elif before and before[:-1] == text:
            self._write("\b \b")
            self._is_in_a_row = bool(text)
        else:
            if has_reader:
                self._leave_row(PASTE_SECONDS)
            self._start_row(text)  # whole, or "build" would be read as "ild"

    def end_row(self) -> None:
        self._echoed = ""
        self._start_row("")

    def _leave_row(self, older_than: float) -> None:
        if self._is_in_a_row and time.monotonic() - self._written > older_than:
            self._start_row("")
            time.sleep(NEW_ROW_SECONDS)

    def _start_row(self, text: str) -> None:
        start = "\n" if self._is_in_a_row else ""
        self._is_in_a_row = bool(text)
        self._write(start + text)

    def _write(self, text: str) -> None:
        print(text, end="", flush=True)
        self._written = time.monotonic()

    def _finish(self) -> None:
        if self._is_in_a_row:
            with suppress(OSError):  # Unbuffered, since the terminal may have gone.
                os.write(1, b"\n")


def _window_opened() -> float:
    if sys.platform == "win32":
        # A console does not tell its age, but voicegame.exe nearly always opens its own.
        return time.time() if getattr(sys, "frozen", False) else 0
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        return 0
    with suppress(OSError):
        return os.fstat(1).st_ctime
    return 0


# There is one standard output, whichever console is writing to it.
APPENDER = Appender()
