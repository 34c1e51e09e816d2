"""Fits a game's picture to the terminal, in black and white."""

import os

from prompt_toolkit.formatted_text import StyleAndTextTuples

from voicegame.dialog.telling.wording import Wording
from voicegame.games import GAMES
from voicegame.games.game import Game, Row

NARROWEST, WIDEST = 30, 120
ROWS_FOR_TEXT, FEWEST_ROWS_FOR_TEXT = 8, 4
# These are the only colours, so the contrast is 21 to 1.
DARK, LIT = "bold fg:#ffffff bg:#000000", "fg:#000000 bg:#ffffff"


class Painter:
    def __init__(self) -> None:
        self._subject: object = None
        self._painted: StyleAndTextTuples = []

    def paint(self, game: str, board: object, columns: int, rows: int) -> StyleAndTextTuples:
        """The largest picture that leaves room to read."""
        subject = (board, columns, rows)
        # The prompt is drawn again at every key.
        if subject != self._subject:
            self._subject = subject
            self._painted = _fitted(GAMES[game], board, min(columns - 1, WIDEST), rows)
        return self._painted


def _fitted(game: Game, board: object, columns: int, room: int) -> StyleAndTextTuples:
    # A narrower picture is also a lower one.
    forms = [(game.picture, width, ROWS_FOR_TEXT) for width in range(columns, NARROWEST - 1, -10)]
    if game.small_picture:
        forms.append((game.small_picture, columns, FEWEST_ROWS_FOR_TEXT))
    for picture, width, kept in forms:
        rows = [[], *picture(board, width, Wording().words)]
        if len(rows) + kept <= room and max(map(_width, rows)) <= width:
            return _painted(rows, width)
    return []


def _width(row: Row) -> int:
    return sum(len(text) for _, text in row)


def _painted(rows: list[Row], width: int) -> StyleAndTextTuples:
    lit = "reverse" if os.environ.get("NO_COLOR") else LIT
    painted: StyleAndTextTuples = []
    for row in rows:
        painted += [(lit if is_lit else DARK, text) for is_lit, text in row]
        painted += [(DARK, " " * (width - _width(row))), ("", "\n")]
    return painted
