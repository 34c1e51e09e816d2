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


def catch_signals(halt: Callable[[], None], stop: Callable[[str, int], None]) -> None:
    """`halt` is called at once. `stop` gets a sentence's key and an exit status, between moves."""
    loop = asyncio.get_running_loop()

    def caught(number: int, _frame: object) -> None:
        halt()
        with suppress(RuntimeError):  # The loop has closed, so the game is ending anyway.
            loop.call_soon_threadsafe(stop, FAREWELLS[signal.Signals(number).name], 128 + number)

    for name in FAREWELLS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), caught)
