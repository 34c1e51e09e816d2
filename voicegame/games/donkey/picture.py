"""The bridge and the basket in large blocks, for players with some sight."""

from collections.abc import Callable

from voicegame.engine.note import Note, note
from voicegame.games.blocks import LARGE_FROM, drawn, numeral
from voicegame.games.donkey.state import Board
from voicegame.games.game import Row

DONKEY = (
    "     # ",
    "     ##",
    "#######",
    " ##### ",
    " #   # ",
    " #   # ",
)
LABEL = 11  # columns


def picture(board: Board, columns: int, words: Callable[[Note], str]) -> list[Row]:
    is_large = columns >= LARGE_FROM
    cell = columns // board.length
    donkey = drawn(DONKEY, is_large)
    middle = (2 * len(board.laid) - 1) * cell // 2
    indent = min(max(middle - len(donkey[0]) // 2, 0), columns - len(donkey[0]))
    rows: list[Row] = [[(False, " " * indent + line)] for line in donkey]
    pieces = [_piece(board, index, cell, 3 if is_large else 2) for index in range(board.length)]
    rows += [[run for part in parts for run in part] for parts in zip(*pieces, strict=True)]
    rows.append(_caption(board, words))
    for label, count in _basket(board, words):
        heads = [label]
        if is_large:
            lines = zip(("", label, ""), numeral(count), strict=True)
            heads = [name.ljust(LABEL) + digits.ljust(LABEL - 2) for name, digits in lines]
        block = max((columns - len(heads[0])) // board.parts["fruit"] - 1, 1)
        bar = [(True, " " * block), (False, " ")] * count
        rows += [[], *([(False, head), *bar] for head in heads)]
    return rows


def small_picture(board: Board, columns: int, words: Callable[[Note], str]) -> list[Row]:
    """A row for the bridge, one for its state, and one for each two fruits."""
    cell = columns // board.length
    bridge = [run for index in range(board.length) for run in _piece(board, index, cell, 1)[0]]
    labels = [(False, label) for label, _ in _basket(board, words)]
    return [bridge, _caption(board, words), *filter(None, (labels[:2], labels[2:]))]


def _caption(board: Board, words: Callable[[Note], str]) -> Row:
    state = "broken" if board.broken else "sound"
    return [(board.broken, words(note("donkey-picture", left=len(board.unlaid), state=state)))]


def _basket(board: Board, words: Callable[[Note], str]) -> list[tuple[str, int]]:
    return [
        (words(note("donkey-count", fruit=fruit, count=count)).upper().ljust(LABEL), count)
        for fruit, count in zip(board.fruits, board.basket, strict=True)
    ]


def _piece(board: Board, index: int, cell: int, height: int) -> list[Row]:
    """A laid piece is solid, a broken one is crossed out, and one still to come is a thin line."""
    width, gap = (cell - 1, " ") if cell > 1 else (1, "")
    is_lit, lines = True, [""] * height
    if index >= len(board.laid):
        is_lit, lines[-1] = False, "▄" * width
    elif board.broken and index == len(board.laid) - 1:
        is_lit, lines = False, ["X" * width] * height
    else:
        lines[(height - 1) // 2] = str(index + 1)
    return [[(is_lit, line[-width:].center(width)), (False, gap)] for line in lines]
