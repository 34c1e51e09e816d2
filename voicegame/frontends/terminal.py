"""The live prompt. For a screen reader it draws nothing, and only ever appends."""

import os
import sys
import textwrap
from contextlib import suppress

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.output import ColorDepth, DummyOutput, Output, create_output

from voicegame.dialog.wording import Wording
from voicegame.frontends.console import Console, Player
from voicegame.frontends.keyboard import Keyboard
from voicegame.games import GAMES

PROMPT = "> "
WIDEST_PICTURE = 120
ROWS_FOR_TEXT = 6
# Black and white are the only colours, so the contrast is 21 to 1.
DARK, LIT = "bold fg:#ffffff bg:#000000", "fg:#000000 bg:#ffffff"


class Terminal(Console):
    def __init__(self, player: Player) -> None:
        super().__init__(player)
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        self._keyboard = Keyboard(player, self._entered)
        self._keyboard.buffer.on_text_changed += lambda buffer: self._echo(buffer.text)
        self._secrets: list[str] = []  # drawn beside the prompt, so they never reach scrollback
        self._echoed = ""
        self._screen = _screen()
        self._app = self._build()

    @property
    def can_conceal(self) -> bool:
        return self._draws

    def show(self, text: str, is_secret: bool = False) -> None:
        if self._draws and is_secret:
            self._secrets = [*self._secrets[-11:], text]
        elif self._draws:
            self._app.renderer.erase()
            print(self._wrapped(text), flush=True)
        else:
            print("\n" * bool(self._echoed) + f"{text}\n{self._echoed}", end="", flush=True)
        self._app.invalidate()

    def conceal(self) -> None:
        self._secrets = []
        self._keyboard.buffer.reset()
        self._app.invalidate()

    def refresh(self) -> None:
        if self._draws != self._should_draw and self._app.is_running and not self._app.is_done:
            self._app.exit()
        self._app.invalidate()

    async def read(self) -> None:
        with suppress(EOFError):
            while True:
                await self._app.run_async(set_exception_handler=False, handle_sigint=False)
                self._app = self._build()

    @property
    def _draws(self) -> bool:
        return self._app.output is self._screen

    @property
    def _should_draw(self) -> bool:
        talk = self.player.conversation.talk
        return bool(self._screen) and not (
            talk.settings.screen_reader or talk.scene.may_have_reader
        )

    def _build(self) -> Application[None]:
        line = BufferControl(self._keyboard.buffer)
        windows = [
            Window(FormattedTextControl(self._picture), dont_extend_height=True),
            Window(line, wrap_lines=True, get_line_prefix=lambda *_: PROMPT),
        ]
        app = Application[None](
            Layout(HSplit(windows), focused_element=line),
            key_bindings=self._keyboard.bindings,
            output=self._screen if self._should_draw else DummyOutput(),
            color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
            erase_when_done=True,
        )
        app.ttimeoutlen = 0.04  # how long Escape waits to be the start of another key
        app.key_processor.before_key_press += lambda _: self.player.hush()
        return app

    def _entered(self, text: str) -> None:
        if self._draws:
            self.show(PROMPT + text, self.player.conversation.talk.is_private)
        elif self._echoed:
            self._echoed = ""
            print(flush=True)

    def _echo(self, text: str) -> None:
        """A screen reader speaks characters as they appear, as it would in a shell."""
        if self._draws:
            return
        before, self._echoed = self._echoed, text
        if text.startswith(before):
            print(text[len(before) :], end="", flush=True)
        elif before[:-1] == text:
            print("\b \b", end="", flush=True)
        else:
            print(f"\n{text}", end="", flush=True)

    def _wrapped(self, text: str) -> str:
        return textwrap.fill(text, self._app.output.get_size().columns - 1, break_on_hyphens=False)

    def _picture(self) -> StyleAndTextTuples:
        talk = self.player.conversation.talk
        table, size = talk.scene.table, self._app.output.get_size()
        secrets = "\n".join(map(self._wrapped, self._secrets))
        drawn: StyleAndTextTuples = []
        if table and talk.settings.picture and self._draws:
            columns = min(size.columns - 1, WIDEST_PICTURE)
            rows = GAMES[table.setup.game].picture(table.view(0), columns, Wording().words)
            if len(rows) + secrets.count("\n") + ROWS_FOR_TEXT <= size.rows:
                lit = "reverse" if os.environ.get("NO_COLOR") else LIT
                for row in rows:
                    drawn += [(lit if is_lit else DARK, text) for is_lit, text in row]
                    rest = columns - sum(len(text) for _, text in row)
                    drawn += [(DARK, " " * rest), ("", "\n")]
        return [*drawn, ("", secrets)]


def _screen() -> Output | None:
    """None where nothing can be drawn."""
    if os.environ.get("TERM") == "dumb":
        return None
    try:
        return create_output(sys.stdout)
    except Exception:  # Git Bash's NoConsoleScreenBufferError can be imported only on Windows.
        return None
