"""Plain lines out, and plain lines in from a pipe. The terminal builds on this."""

import asyncio
import re
import shutil
import sys
import textwrap
import threading
from contextlib import suppress
from typing import Protocol

from voicegame.dialog.driver import LONGEST_LINE, Dialog
from voicegame.dialog.ports import Output
from voicegame.terminal.appending import APPENDER


class Loop(Protocol):
    """The live loop, as a console sees it."""

    conversation: Dialog

    @property
    def output(self) -> Output: ...

    def typed(self, text: str) -> None: ...

    def key_pressed(self) -> None: ...

    def murmur(self, text: str) -> None:
        """Speaks what is on the command line, for a player with no screen reader."""

    def end(self, key: str | None, status: int = 0) -> None: ...


class Console:
    def __init__(self, player: Loop) -> None:
        self.player = player

    @property
    def can_conceal(self) -> bool:
        return False

    def show(self, text: str, is_secret: bool = False) -> None:
        if is_terminal():
            APPENDER.say(wrapped(text), self.player.conversation.settings.screen_reader)
        else:
            print(text, flush=True)

    def conceal(self) -> None:
        pass

    def refresh(self) -> None:
        pass

    def picture_wanted(self) -> None:
        """The player has asked for the picture, and is to be told if it cannot be shown."""

    async def read(self) -> None:
        """Returns at the end of input."""
        loop = asyncio.get_running_loop()
        lines: asyncio.Queue[str | None] = asyncio.Queue()
        room = threading.Semaphore(16)

        def pump() -> None:
            # Not sys.stdin: Python cannot exit while a thread is blocked on that.
            try:
                with open(0, encoding="utf-8-sig", errors="replace", closefd=False) as pipe:
                    while room.acquire() and (line := pipe.readline(LONGEST_LINE + 1)):
                        loop.call_soon_threadsafe(lines.put_nowait, line.rstrip("\n"))
                        while line and not line.endswith("\n"):
                            line = pipe.readline(1 << 16)
            except (OSError, RuntimeError):
                pass  # No input at all, or the game has ended.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lines.put_nowait, None)

        threading.Thread(target=pump, name="input", daemon=True).start()
        while (line := await lines.get()) is not None:
            self.player.key_pressed()
            self.player.typed(line)
            room.release()
            await asyncio.sleep(0)  # lets a signal or a quit be noticed


def wrapped(text: str) -> str:
    """A screen reader pauses at the end of each row, even in the middle of a word.

    So rows end between sentences if they can, and between words if they must.
    """
    if "\n" in text or " " not in text:  # A QR code, or a link to be copied.
        return text
    columns = max(shutil.get_terminal_size().columns - 1, 1)
    rows: list[str] = []
    for sentence in re.split(r"(?<=[.!?])(?<!^\d\.) ", text):  # not after a choice's number
        if rows and len(rows[-1]) + len(sentence) < columns:
            rows[-1] += f" {sentence}"
        else:
            rows += textwrap.wrap(sentence, columns, break_on_hyphens=False)
    return "\n".join(rows)


def is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
