"""Sends messages straight to a running screen reader, and so to its braille display."""

from contextlib import suppress
from typing import TYPE_CHECKING

from voicegame.problem import Problem

if TYPE_CHECKING:
    import prism

# Prism would also offer a plain system voice, which is not what the player asked for.
READERS = ("NVDA", "JAWS", "Orca")


class Reader:
    def __init__(
        self, context: "prism.Context | None" = None, names: tuple[str, ...] = READERS
    ) -> None:
        try:
            import prism
        except (ImportError, OSError):
            raise Problem("run-no-prism") from None
        self._errors = (prism.PrismError, KeyError, ValueError, RuntimeError)
        self._context = context or prism.Context()
        for name in names:
            with suppress(*self._errors):
                self._backend = self._context.create(self._context.id_of(name))
                if self._backend.features.is_supported_at_runtime:
                    return
        raise Problem("run-no-reader")

    def output(self, text: str) -> None:
        try:
            self._backend.output(text, interrupt=False)  # speak() would not reach braille
        except self._errors:
            raise Problem("run-no-reader") from None

    def stop(self) -> None:
        with suppress(*self._errors):
            self._backend.stop()
