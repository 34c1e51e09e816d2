"""Waits out a virus scanner or an indexer, which holds each new file for a moment."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

# Only Windows refuses a file because another program has it open.
HELD_SECONDS = 2 if sys.platform == "win32" else 0


def patiently(action: Callable[[], T]) -> T:
    deadline = time.monotonic() + HELD_SECONDS
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return action()
        time.sleep(0.02)
    return action()
