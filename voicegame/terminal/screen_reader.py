"""Sends messages straight to a running screen reader, and so to its braille display."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from voicegame.problem import Problem

if TYPE_CHECKING:
    import prism

# Prism would also offer a plain system voice, which is not what the player asked for.
READERS = ("NVDA", "JAWS", "Orca")


@cache
def context() -> "prism.Context":
    """One for the whole run. Freeing it shuts COM down, under any backend that is still alive."""
    import prism

    return prism.Context()


class Reader:
    """`lost` is told if the screen reader quits."""

    def __init__(self, lost: Callable[[Problem], None]) -> None:
        try:
            import prism
        except (ImportError, OSError):
            raise Problem("run-no-prism") from None
        self._errors = (prism.PrismError, KeyError, ValueError, RuntimeError)
        self._lost = lost
        self._reply: list[tuple[str, Callable[[], None]]] = []
        for name in READERS:
            with suppress(*self._errors):
                self._backend = context().create(context().id_of(name))
                if self._backend.features.is_supported_at_runtime:
                    return
        raise Problem("run-no-reader")

    def output(self, text: str, instead: Callable[[], None]) -> None:
        """A reply is sent as one when it is whole, since in braille each replaces the last."""
        self._reply.append((text, instead))
        asyncio.get_running_loop().call_soon(self._send)

    def stop(self) -> None:
        self._reply = []
        with suppress(*self._errors):
            self._backend.stop()

    def _send(self) -> None:
        reply, self._reply = self._reply, []
        if not reply:
            return
        # A choice in a list has no full stop, and would run into the next.
        whole = " ".join(f"{text}." if text[-1].isalnum() else text for text, _ in reply)
        try:
            self._backend.output(whole, interrupt=False)  # speak() would not reach braille
        except self._errors:
            self._lost(Problem("run-no-reader"))
            for _, instead in reply:
                instead()
