"""One switch. Its box sends Enter, Space or a click, and a child may hold it down for long."""

import re
import time
from collections.abc import Callable

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voicegame.settings import Settings

CLICKS = (Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)
# A terminal is not told when a key comes up, so a held key is known only by its rhythm. In
# seconds: a little over the usual wait for its first repeat, and over the gap between the others.
FIRST_REPEAT, NEXT_REPEAT = 0.75, 0.15
_MODIFIERS = 4 | 8 | 16


class Switch:
    def __init__(
        self, settings: Callable[[], Settings], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._settings, self._clock = settings, clock
        self._held_until = 0.0
        self._is_unanswered = False

    @property
    def is_on(self) -> bool:
        return self._settings().switch != "off"

    def sift(self, press: KeyPress, is_line_empty: bool) -> KeyPress | None:
        """The key to act on. What is dropped here does not even stop the speech."""
        if press.key in CLICKS:
            return press if self.is_on and _is_button_down(press) else None
        if not (self.is_on and is_line_empty and press.key in (" ", Keys.ControlM, Keys.ControlJ)):
            return press
        if self._clock() < self._held_until:
            self._hold(NEXT_REPEAT)
            return None
        # Someone who has asked for a shorter rest between presses means their quick ones.
        self._hold(min(FIRST_REPEAT, self._settings().scan_rest))
        self._is_unanswered = True
        return KeyPress(Keys.ControlM, "\r")

    def note_answered(self) -> None:
        """Repeats pile up while a bot is thinking, and would seem to come after a gap."""
        if self._is_unanswered:
            self._is_unanswered = False
            self._hold(NEXT_REPEAT)

    def _hold(self, seconds: float) -> None:
        self._held_until = max(self._held_until, self._clock() + max(seconds, NEXT_REPEAT))


def _is_button_down(press: KeyPress) -> bool:
    """Any button, but not its release, the wheel or a movement."""
    if press.key == Keys.WindowsMouseEvent:
        return ";MOUSE_DOWN;" in press.data
    if report := re.fullmatch(r"\x1b\[(<?)(\d+);\d+;\d+M", press.data):
        code = int(report[2]) - (0 if report[1] else 32)
    elif press.data.startswith("\x1b[M"):  # the oldest of xterm's three forms
        code = ord(press.data[3]) - 32
    else:
        return False
    return code & ~_MODIFIERS in (0, 1, 2)
