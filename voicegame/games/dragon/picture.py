"""The ring of icebergs in large blocks, for players with some sight."""

from collections.abc import Callable

from voicegame.engine.note import Note, note
from voicegame.games.dragon.parts import space_at
from voicegame.games.dragon.state import State, View
from voicegame.games.game import Row


def picture(view: View, columns: int, words: Callable[[Note], str]) -> list[Row]:
    """The ring runs clockwise round a square. Penguins are the only lit blocks."""
    board = view.board
    side = -(-board.ring // 4)
    edge = [(0, n) for n in range(side)] + [(n, side) for n in range(side)]
    edge += [(side - row, side - column) for row, column in edge]
    spots = dict(zip(edge, range(board.ring), strict=False))
    width = columns // (side + 1)
    middle = words(note("dragon-picture-dragon", eggs=board.eggs)).split("|")
    rows: list[Row] = []
    for row in range(side + 1):
        cells = [_cell(board, spots.get((row, column)), words) for column in range(side + 1)]
        for line in range(2):
            runs = [(lit, texts[line][:width].center(width)) for lit, texts in cells]
            if row == side // 2:
                runs[1:-1] = [(False, middle[line].center(width * (side - 1)))]
            rows.append(runs)
    return rows


def _cell(board: State, spot: int | None, words: Callable[[Note], str]) -> tuple[bool, list[str]]:
    if spot is None:
        return False, ["", ""]
    for penguin in board.penguins:
        if penguin.spot == spot:
            egg = "yes" if penguin.has_egg else "no"
            return True, words(
                note("dragon-picture-penguin", colour=penguin.colour, egg=egg)
            ).split("|")
    for penguin in board.penguins:
        if penguin.home == spot:
            return False, words(note("dragon-picture-home", colour=penguin.colour)).split("|")
    return False, words(note("dragon-picture-space", space=space_at(spot))).split("|")
