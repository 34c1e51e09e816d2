"""The bridge and the basket in large blocks, for players with some sight."""

from collections.abc import Callable

from voicegame.engine.note import Note, note
from voicegame.games.donkey.state import View
from voicegame.games.game import Row

DONKEY = ("   ▐▌", "▄▄▄██▀", "█▀▀█")


def picture(view: View, columns: int, words: Callable[[Note], str]) -> list[Row]:
    cell = columns // view.length
    indent = min(max(len(view.laid) - 1, 0) * cell, columns - len(DONKEY[1]))
    rows: list[Row] = [[(False, " " * indent + line)] for line in DONKEY]
    for is_top in (True, False):
        rows.append([run for n in range(view.length) for run in _piece(view, n, cell, is_top)])
    state = "broken" if view.broken else "sound"
    rows.append([(False, words(note("donkey-picture", left=len(view.unlaid), state=state)))])
    for fruit, count in zip(view.fruits, view.basket, strict=True):
        label = words(note("donkey-count", fruit=fruit, count=count)).upper().ljust(11)
        block = max((columns - len(label)) // view.parts["fruit"] - 1, 1)
        rows += [[], [(False, label), *[(True, " " * block), (False, " ")] * count]]
    return rows


def _piece(view: View, index: int, cell: int, is_top: bool) -> Row:
    width = max(cell - 1, 1)
    if index >= len(view.laid):
        return [(False, ("_" * width if not is_top else "").ljust(cell))]
    if view.broken and index == len(view.laid) - 1:
        return [(False, "X" * width + " ")]
    return [(True, (str(index + 1) if is_top else "").center(width)), (False, " ")]
