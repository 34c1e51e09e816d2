"""What each key does at the prompt."""

import re
from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from voicegame.dialog.driver import LONGEST_LINE
from voicegame.dialog.live_phrases import keymap
from voicegame.language.braille import has_cells
from voicegame.language.sentences import say
from voicegame.terminal.plain_lines import Loop
from voicegame.terminal.switch import CLICKS

NAMED = ("tab", "escape", "pageup", "pagedown", "home", "end", "insert")
FUNCTION_KEYS = tuple(f"f{number}" for number in range(1, 13))
# By default these type a control code or swallow the next key, and no one would hear why.
UNUSED = ("c-z", "c-q", "c-x", "c-]", "c-@", "c-o")
STARTS_A_LINE = "/"
MOST_RECALLED = 100


class Keyboard:
    """`entered` is told of each finished line before the game answers it."""

    def __init__(self, player: Loop, entered: Callable[[str], None]) -> None:
        self._player = player
        self._entered = entered
        self._completions: list[str] = []
        # Not prompt_toolkit's history, which is empty until the prompt has next been drawn.
        self._lines: list[str] = []
        self._place = 0
        self.buffer = Buffer(multiline=False)
        self.bindings = KeyBindings()
        add = self.bindings.add
        add(Keys.Any)(self._character)
        add(Keys.BracketedPaste)(self._paste)
        add("enter")(lambda _: self._enter())
        add("c-j")(lambda _: self._enter())
        add("s-tab")(lambda _: self._step_back())
        add("up")(lambda _: self._recall(-1))
        add("down")(lambda _: self._recall(1))
        add("c-c")(lambda _: player.end("run-stopped", 130))
        add("c-d")(lambda _: player.end("run-stopped"))
        for click in CLICKS:
            add(click)(lambda _: player.typed(""))
        for name in (*NAMED, *FUNCTION_KEYS):
            add(name, eager=True)(self._named(name))
        for name in UNUSED:
            add(name, eager=True)(lambda _: None)

    def _meaning(self, key: str) -> str | None:
        return keymap(self._player.conversation.settings).get(key)

    def _character(self, event: KeyPressEvent) -> None:
        key = event.data.lower()
        is_instant = self._player.conversation.settings.instant_keys and not self.buffer.text
        if not key.isprintable():
            return
        # A word of braille cells gets its advice once, and not for each cell.
        if is_instant and key != STARTS_A_LINE and not has_cells(key):
            meaning = self._meaning("space" if key == " " else key)
            self._player.typed(meaning or key)
        else:
            self._insert(event.data)

    def _insert(self, text: str) -> None:
        # One past the limit, so that the line is refused and not silently cut.
        if room := max(LONGEST_LINE + 1 - len(self.buffer.text), 0):
            self.buffer.insert_text(text[:room])

    def _paste(self, event: KeyPressEvent) -> None:
        for number, line in enumerate(re.split(r"\r\n|\r|\n", event.data)):
            # Enter alone can be a move, which a pasted empty line does not mean.
            if number and self.buffer.text.strip():
                self._enter()
            spaced = line[: LONGEST_LINE + 1].replace("\t", " ")
            self._insert("".join(filter(str.isprintable, spaced)))

    def _enter(self) -> None:
        text = self.buffer.text
        is_new = text.strip() and [text] != self._lines[-1:]
        if is_new and not self._player.conversation.is_private:
            self._lines = [*self._lines[1 - MOST_RECALLED :], text]
        self._place, self._completions = len(self._lines), []
        self._entered(text)
        self.buffer.reset()
        self._player.typed(text if len(text) > LONGEST_LINE else text.removeprefix(STARTS_A_LINE))

    def _recall(self, by: int) -> None:
        self._place = min(max(self._place + by, 0), len(self._lines))
        self._replace([*self._lines, ""][self._place])

    def _replace(self, text: str) -> None:
        self.buffer.document = Document(text)
        self._player.murmur(text or say("run-empty-line"))

    def _named(self, name: str) -> Callable[[KeyPressEvent], None]:
        def press(_: KeyPressEvent) -> None:
            text = self.buffer.text
            if text and name == "tab":
                self._complete(text)
            elif text and name == "escape":
                self._replace("")
            elif text and name in ("home", "end"):
                self.buffer.cursor_position = 0 if name == "home" else len(text)
            elif meaning := self._meaning(name):
                self._player.typed(meaning)

        return press

    def _step_back(self) -> None:
        if text := self.buffer.text:
            self._complete(text, by=-1)
        elif meaning := self._meaning("shift-tab"):
            self._player.typed(meaning)

    def _complete(self, text: str, by: int = 1) -> None:
        """Each Tab gives the next command that starts with what was typed."""
        if text in self._completions:
            place = self._completions.index(text) + by
        else:
            start = text.removeprefix(STARTS_A_LINE).lstrip().lower()
            self._completions, place = self._player.conversation.completions(start), min(by, 0)
        if self._completions:
            self._replace(self._completions[place % len(self._completions)])
        else:
            # A stray letter would otherwise leave a two-key player with a Tab that does nothing.
            self._player.conversation.say_text(say("run-no-completion"), remember=False)
