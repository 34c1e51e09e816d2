"""Fits a game's picture to the terminal, in black and white."""

import os

from prompt_toolkit.formatted_text import StyleAndTextTuples

from voicegame.dialog.telling.wording import Wording
from voicegame.games import GAMES

NARROWEST, WIDEST = 30, 120
ROWS_FOR_TEXT = 8
# These are the only colours, so the contrast is 21 to 1.
DARK, LIT = "bold fg:#ffffff bg:#000000", "fg:#000000 bg:#ffffff"


class Painter:
    def __init__(self) -> None:
        self._subject: object = None
        self._painted: StyleAndTextTuples = []

    def paint(
        self, game: str, view: object, columns: int, rows: int, taken: int
    ) -> StyleAndTextTuples:
        """The largest picture that leaves room to read, beside `taken` rows of other things."""
        subject = (view, columns, rows - taken)
        # The prompt is drawn again at every key.
        if subject != self._subject:
            self._subject = subject
            self._painted = _fitted(game, view, columns, rows - taken - ROWS_FOR_TEXT)
        return self._painted


def _fitted(game: str, view: object, columns: int, room: int) -> StyleAndTextTuples:
    lit = "reverse" if os.environ.get("NO_COLOR") else LIT
    # A narrower picture is also a lower one.
    for width in range(min(columns - 1, WIDEST), NARROWEST - 1, -10):
        rows = [[], *GAMES[game].picture(view, width, Wording().words)]
        if len(rows) <= room:
            painted: StyleAndTextTuples = []
            for row in rows:
                painted += [(lit if is_lit else DARK, text) for is_lit, text in row]
                painted += [(DARK, " " * (width - sum(len(text) for _, text in row))), ("", "\n")]
            return painted
    return []
