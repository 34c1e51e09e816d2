"""Turns the signals that would end the program into a call on the live loop."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

# Each with the sentence that it ends on. No system has all four.
FAREWELLS = {
    "SIGINT": "run-stopped",
    "SIGTERM": "run-stopped",
    "SIGBREAK": "run-stopped",
    "SIGHUP": "run-closed",
}


def catch_signals(stop: Callable[[str, int], None]) -> None:
    """`stop` gets a sentence's key and an exit status, and never in the middle of a move."""
    loop = asyncio.get_running_loop()

    def caught(number: int, _frame: object) -> None:
        with suppress(RuntimeError):  # The loop has closed, so the game is ending anyway.
            loop.call_soon_threadsafe(stop, FAREWELLS[signal.Signals(number).name], 128 + number)

    for name in FAREWELLS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), caught)
