"""Hands the prompt its keys a line at a time, so that Ctrl+C can overtake a long paste."""

import asyncio
import re
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager

from prompt_toolkit.input import Input
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voicegame.terminal.switch import Switch

MOST_AT_ONCE = 80  # With instant keys, each is a command.
ENDS_A_TURN = (Keys.ControlM, Keys.ControlJ, Keys.BracketedPaste)
# What a number pad sends once another program has left it in application mode.
NUMBER_PAD = {
    f"\x1bO{code}": KeyPress(sign)
    for code, sign in zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True)
} | {"\x1bOM": KeyPress(Keys.ControlM, "\r")}
ANSI_SEQUENCES.update(dict.fromkeys(NUMBER_PAD, Keys.Ignore))


class KeyQueue(Input):
    def __init__(self, keyboard: Input, switch: Switch, is_line_empty: Callable[[], bool]) -> None:
        self._keyboard, self._switch, self._is_line_empty = keyboard, switch, is_line_empty
        self._waiting: deque[KeyPress] = deque()
        self._ready: Callable[[], None] = lambda: None
        self._next_turn: asyncio.Handle | None = None

    def read_keys(self) -> list[KeyPress]:
        return self._take(self._keyboard.read_keys())

    def flush_keys(self) -> list[KeyPress]:
        return self._take(self._keyboard.flush_keys())

    def _take(self, arrived: list[KeyPress]) -> list[KeyPress]:
        for press in arrived:
            if press.key == Keys.BracketedPaste:
                lines = re.findall(r"[^\r\n]*[\r\n]+|[^\r\n]+", press.data)
                self._waiting += (KeyPress(Keys.BracketedPaste, line) for line in lines)
            else:
                self._waiting.append(NUMBER_PAD.get(press.data, press))
        taken: list[KeyPress] = []
        while self._waiting and len(taken) < MOST_AT_ONCE:
            if key := self._switch.sift(self._waiting.popleft(), self._is_line_empty()):
                taken.append(key)
                # Whether the next key is the switch depends on what this one leaves on the line.
                if key.key in ENDS_A_TURN or self._switch.is_on:
                    break
        if any(press.key == Keys.ControlC for press in arrived):
            self._waiting.clear()
            taken.append(KeyPress(Keys.ControlC))
        self._come_back()
        return taken

    def _come_back(self) -> None:
        if self._next_turn:
            self._next_turn.cancel()
        if self._waiting:
            self._next_turn = asyncio.get_running_loop().call_soon(self._ready)

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        self._ready = input_ready_callback
        self._come_back()
        return self._keyboard.attach(input_ready_callback)

    def detach(self) -> AbstractContextManager[None]:
        return self._keyboard.detach()

    def raw_mode(self) -> AbstractContextManager[None]:
        return self._keyboard.raw_mode()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return self._keyboard.cooked_mode()

    def fileno(self) -> int:
        return self._keyboard.fileno()

    def typeahead_hash(self) -> str:
        return self._keyboard.typeahead_hash()

    @property
    def closed(self) -> bool:
        return self._keyboard.closed
