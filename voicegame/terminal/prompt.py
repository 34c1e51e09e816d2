"""The live prompt. For a screen reader it draws nothing, and only ever appends."""

import os
import sys
from contextlib import suppress

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import create_input
from prompt_toolkit.layout import (
    BufferControl,
    Dimension,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.output import ColorDepth, DummyOutput, Output, create_output

from voicegame.language.sentences import say
from voicegame.terminal.appending import APPENDER
from voicegame.terminal.key_queue import KeyQueue
from voicegame.terminal.keyboard import Keyboard
from voicegame.terminal.picture import Painter
from voicegame.terminal.plain_lines import Console, Loop
from voicegame.terminal.switch import Switch

PROMPT = "> "
PROMPT_ROWS = 3  # the most that a long line takes up


class Terminal(Console):
    def __init__(self, player: Loop, last_row: str) -> None:
        super().__init__(player, last_row)
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        self._switch = Switch(lambda: player.settings)
        self._keyboard = Keyboard(player, self._entered)
        self._keyboard.buffer.on_text_changed += lambda buffer: self._echo(buffer.text)
        self._painter = Painter()
        self._secrets: list[str] = []  # drawn beside the prompt, so they never reach scrollback
        self._is_picture_wanted = False
        self._has_mouse = False
        self._keys = KeyQueue(create_input(), self._switch, lambda: not self._keyboard.buffer.text)
        self._screen = _screen()
        self._app = self._build()

    @property
    def can_conceal(self) -> bool:
        return self._draws

    def show(self, text: str, is_secret: bool = False) -> None:
        if not self._draws:
            super().show(text)
            return
        self.last_row = self.fitted(text).rpartition("\n")[2]
        if is_secret:
            self._secrets = [*self._secrets[-11:], text]
        else:
            self._app.renderer.erase()
            print(self.fitted(text), flush=True)
        self._app.invalidate()

    def rest(self, row: str) -> None:
        if self._draws:
            self.last_row = row or self.last_row
        else:
            super().rest(row)

    def conceal(self) -> None:
        self._secrets, self.last_row = [], ""
        self._keyboard.buffer.text = ""
        self._app.invalidate()

    def refresh(self) -> None:
        if self._draws != self._should_draw and self._app.is_running and not self._app.is_done:
            self._app.exit()
        self._app.invalidate()
        self._ask_for_clicks(self._switch.is_on and self._app.is_running)
        if self._is_picture_wanted:
            self._is_picture_wanted = False
            dialog = self.player.conversation
            if not self._draws:
                dialog.say_text(say("terminal-no-drawing"))
            elif self.player.settings.braille:
                dialog.say_text(say("terminal-no-picture-in-braille"))
            elif dialog.board and not self._picture(0):
                dialog.say_text(say("terminal-no-room"))

    def picture_wanted(self) -> None:
        self._is_picture_wanted = True

    async def read(self) -> None:
        with suppress(EOFError):
            while True:
                try:
                    await self._app.run_async(
                        self.refresh, set_exception_handler=False, handle_sigint=False
                    )
                finally:
                    self._ask_for_clicks(False)
                self._app = self._build()

    def _ask_for_clicks(self, is_wanted: bool) -> None:
        """Only for a switch, since the mouse then cannot select text or scroll."""
        if self._screen and is_wanted != self._has_mouse:
            self._has_mouse = is_wanted
            with suppress(OSError):  # The terminal has gone.
                if is_wanted:
                    self._screen.enable_mouse_support()
                else:
                    self._screen.disable_mouse_support()
                self._screen.flush()

    @property
    def _draws(self) -> bool:
        return self._app.output is self._screen

    @property
    def _should_draw(self) -> bool:
        dialog = self.player.conversation
        has_reader = dialog.settings.screen_reader or dialog.settings.direct_output
        return bool(self._screen) and not (has_reader or dialog.may_have_reader)

    def _build(self) -> Application[None]:
        if self._should_draw:
            APPENDER.end_row()
        line = BufferControl(self._keyboard.buffer)
        windows = [
            Window(FormattedTextControl(self._above_prompt), dont_extend_height=True),
            Window(
                line,
                height=Dimension(max=PROMPT_ROWS),
                wrap_lines=True,
                get_line_prefix=lambda *_: self._prompt(),
            ),
        ]
        is_plain = os.environ.get("NO_COLOR")
        app = Application[None](
            Layout(HSplit(windows), focused_element=line),
            key_bindings=self._keyboard.bindings,
            input=self._keys,
            output=self._screen if self._should_draw else DummyOutput(),
            color_depth=ColorDepth.MONOCHROME if is_plain else None,
            erase_when_done=True,
        )
        app.ttimeoutlen = 0.04  # how long Escape waits to be the start of another key
        app.key_processor.before_key_press += lambda _: self.player.key_pressed()
        app.key_processor.after_key_press += lambda _: self._switch.note_answered()
        return app

    def _prompt(self) -> str:
        """A braille display shows the cursor's row, where a bare prompt would say nothing."""
        is_resting = self.player.settings.braille and not self._keyboard.buffer.text
        return self.last_row if is_resting and self.last_row else PROMPT

    def _entered(self, text: str) -> None:
        if self._draws:
            self.show(PROMPT + text, self.player.conversation.is_private)
        else:
            APPENDER.end_row()

    def _echo(self, text: str) -> None:
        dialog = self.player.conversation
        # A move that is typed or completed names a card, and an echo cannot be taken back.
        is_secret = dialog.is_private and self.player.output.can_conceal()
        APPENDER.echo("" if self._draws or is_secret else text, dialog.settings.screen_reader)

    def _above_prompt(self) -> StyleAndTextTuples:
        if not self._draws:
            return []
        # Never the whole screen: some terminals copy that to scrollback when it is erased.
        room = max(self._app.output.get_size().rows - PROMPT_ROWS - 1, 1)
        secrets = "\n".join(map(self.fitted, self._secrets)).splitlines()[-room:]
        lines = (("", text) for line in secrets for text in (line, "\n"))
        return [*self._picture(len(secrets)), *lines][:-1]

    def _picture(self, taken: int) -> StyleAndTextTuples:
        dialog, size = self.player.conversation, self._app.output.get_size()
        if dialog.settings.picture and not self.player.settings.braille and (board := dialog.board):
            return self._painter.paint(*board, size.columns, size.rows - taken)
        return []


def _screen() -> Output | None:
    """None where nothing can be drawn."""
    if os.environ.get("TERM") == "dumb":
        return None
    try:
        return create_output(sys.stdout)
    except Exception:  # Git Bash's NoConsoleScreenBufferError can be imported only on Windows.
        return None
