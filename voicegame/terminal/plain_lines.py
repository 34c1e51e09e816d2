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
from voicegame.language.braille import rows_of
from voicegame.settings import Settings
from voicegame.terminal.appending import APPENDER


class Loop(Protocol):
    """The live loop, as a console sees it."""

    conversation: Dialog

    @property
    def output(self) -> Output: ...

    @property
    def settings(self) -> Settings:
        """The computer's, which may change as the turn passes."""

    def typed(self, text: str) -> None: ...

    def key_pressed(self) -> None: ...

    def murmur(self, text: str) -> None:
        """Speaks what is on the command line, for a player with no screen reader."""

    def end(self, key: str | None, status: int = 0) -> None: ...


class Console:
    def __init__(self, player: Loop, last_row: str = "") -> None:
        self.player = player
        self.last_row = last_row

    @property
    def can_conceal(self) -> bool:
        return False

    def show(self, text: str, is_secret: bool = False) -> None:
        text = self.fitted(text)
        self.last_row = text.rpartition("\n")[2]
        if is_terminal():
            APPENDER.say(text, self.player.conversation.settings.screen_reader)
        else:
            print(text, flush=True)

    def rest(self, row: str) -> None:
        """Leaves the cursor, and so a braille display, on that row."""
        if row and row != self.last_row:
            self.show(row)

    def fitted(self, text: str) -> str:
        if "\n" in text or (
            " " not in text and "://" in text
        ):  # A QR code, or a link to be copied.
            return text
        cells = self.player.settings.braille
        if not is_terminal():
            return "\n".join(rows_of(text, cells)) if cells else text
        columns = shutil.get_terminal_size().columns
        return "\n".join(rows_of(text, min(cells, columns))) if cells else _wrapped(text, columns)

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
        # No read waits while a line is obeyed, since Windows could not load a library then.
        room = threading.Semaphore(1)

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


def _wrapped(text: str, width: int) -> str:
    """A screen reader pauses at the end of each row, even in the middle of a word.

    So rows end between sentences if they can, and between words if they must.
    """
    columns = max(width - 1, 1)
    rows: list[str] = []
    for sentence in re.split(r"(?<=[.!?])(?<!^\d\.) ", text):  # not after a choice's number
        if rows and len(rows[-1]) + len(sentence) < columns:
            rows[-1] += f" {sentence}"
        else:
            rows += textwrap.wrap(sentence, columns, break_on_hyphens=False)
    return "\n".join(rows)


def is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
