"""Keeps the chatter of ALSA and Kaldi off the terminal, where a screen reader would read it."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

LARGEST_LOG = 1_000_000


@contextmanager
def quiet_stderr(log: Path) -> Iterator[None]:
    """Sends file descriptor 2 to `log`, or nowhere if that cannot be written."""
    with ExitStack() as stack:
        file = stack.enter_context(_open(log))
        _flush()
        # The program may have been started with the descriptor closed.
        with suppress(OSError):
            terminal = os.dup(2)
            stack.callback(os.close, terminal)
            stack.callback(os.dup2, terminal, 2)
        stack.callback(_flush)
        os.dup2(file.fileno(), 2)
        yield


def _open(log: Path) -> BinaryIO:
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        full = log.exists() and log.stat().st_size > LARGEST_LOG
        return log.open("wb") if full else log.open("ab")
    except OSError:
        return Path(os.devnull).open("wb")


def _flush() -> None:
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.flush()
