"""Sends messages straight to a running screen reader, and so to its braille display."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from voicegame.language.braille import rows_of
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


class ScreenReader:
    """`lost` is told if the screen reader quits."""

    def __init__(self, lost: Callable[[Problem], None]) -> None:
        try:
            import prism
        except (ImportError, OSError):
            raise Problem("run-no-prism") from None
        self._errors = (prism.PrismError, KeyError, ValueError, RuntimeError)
        self._lost = lost
        self._reply: list[tuple[str, Callable[[], None]]] = []
        self._cells, self._resting = 0, ""
        for name in READERS:
            with suppress(*self._errors):
                self._backend = context().create(context().id_of(name))
                if self._backend.features.is_supported_at_runtime:
                    return
        raise Problem("run-no-reader")

    def output(self, text: str, instead: Callable[[], None], cells: int = 0) -> None:
        """A reply is sent as one when it is whole, since in braille each replaces the last."""
        self._reply.append((text, instead))
        self._cells, self._resting = cells, ""
        asyncio.get_running_loop().call_soon(self._send)

    def rest(self, row: str) -> None:
        """A display shows the start of a message, so there this row comes first."""
        self._resting = row

    def stop(self) -> None:
        self._reply = []
        with suppress(*self._errors):
            self._backend.stop()

    def _send(self) -> None:
        reply, self._reply = self._reply, []
        if not reply:
            return
        # A choice in a list has no full stop, and would run into the next.
        texts = [f"{text}." if text[-1].isalnum() else text for text, _ in reply]
        try:
            if not self._cells:
                self._backend.output(" ".join(texts), interrupt=False)  # speech and braille
            elif self._backend.features.supports_braille:
                self._backend.speak(" ".join(texts), interrupt=False)
                self._backend.braille(self._padded([self._resting, *texts]))
            else:
                self._backend.output(self._padded(texts), interrupt=False)
        except self._errors:
            self._lost(Problem("run-no-reader"))
            for _, instead in reply:
                instead()

    def _padded(self, texts: list[str]) -> str:
        """A message has no rows, so each is filled out to the width by which a display pans."""
        rows = (row for text in texts if text for row in rows_of(text, self._cells))
        return "".join(row.ljust(self._cells) for row in rows).rstrip()
