"""The ring of icebergs in large blocks, for players with some sight."""

from collections.abc import Callable

from voicegame.engine.note import Note, note
from voicegame.games.blocks import LARGE_FROM, drawn, numeral
from voicegame.games.dragon.parts import STRETCH, iceberg_at, space_at
from voicegame.games.dragon.state import Penguin, State
from voicegame.games.game import Row

# A round blob against a cross, so that they differ even when blurred.
SHAPES = {
    "egg": (" ## ", "####", "####", " ## "),
    "dragon": ("#  #", " ## ", " ## ", "#  #"),
}

NAME, FACT = 12, 19  # columns

Cell = tuple[bool, list[str]]  # whether it is lit, and its lines


def picture(board: State, columns: int, words: Callable[[Note], str]) -> list[Row]:
    """The ring runs clockwise round a square. Penguins are the only lit blocks."""
    is_large = columns >= LARGE_FROM
    side = -(-board.ring // 4)
    edge = [(0, n) for n in range(side)] + [(n, side) for n in range(side)]
    edge += [(side - row, side - column) for row, column in edge]
    cells: dict[tuple[int, int], Cell] = {}
    for spot, (row, column) in enumerate(edge[: board.ring]):
        cells[row, column] = _space(board, spot, is_large, words)
        if spot % len(STRETCH) == len(STRETCH) // 2 and (number := iceberg_at(spot)):
            inside = min(max(row, 1), side - 1), min(max(column, 1), side - 1)
            cells[inside] = False, numeral(number) if is_large else [str(number)]
    width, height = columns // (side + 1), 4 if is_large else 2
    middle = _filled(words(note("dragon-picture-dragon", eggs=board.eggs)).split("|"), height)
    rows: list[Row] = []
    for row in range(side + 1):
        across = [cells.get((row, column), (False, [])) for column in range(side + 1)]
        for line in range(height):
            runs = [
                (is_lit, _filled(lines, height)[line][:width].center(width))
                for is_lit, lines in across
            ]
            if row == side // 2:
                runs[2:-2] = [(False, middle[line].center(width * (side - 3)))]
            rows.append(runs)
        if is_large and row < side:
            rows.append([])
    return rows


def small_picture(board: State, columns: int, words: Callable[[Note], str]) -> list[Row]:
    """A row for each penguin, with a bar that grows as it nears home."""
    rows: list[Row] = []
    for seat, penguin in enumerate(board.penguins):
        name = " ".join(_label(penguin, words)).ljust(NAME)
        spaces = board.to_home(seat)
        fact = words(note("dragon-picture-to-go", spaces=spaces, nested=penguin.nested))
        track = max(columns - NAME - FACT, 0)
        done = track * (board.ring - spaces) // board.ring
        bar = [(True, " " * done), (False, "_" * (track - done) + " " * bool(track))]
        rows.append([(False, name), *bar, (False, fact)])
    return rows


def _label(penguin: Penguin, words: Callable[[Note], str]) -> list[str]:
    egg = "yes" if penguin.has_egg else "no"
    return words(note("dragon-picture-penguin", colour=penguin.colour, egg=egg)).split("|")


def _space(board: State, spot: int, is_large: bool, words: Callable[[Note], str]) -> Cell:
    for penguin in board.penguins:
        if penguin.spot == spot:
            return True, _label(penguin, words)
    for penguin in board.penguins:
        if penguin.home == spot:
            return False, words(note("dragon-picture-home", colour=penguin.colour)).split("|")
    if shape := SHAPES.get(space_at(spot)):
        return False, drawn(shape, is_large)
    return False, words(note("dragon-picture-space", space="safe")).split("|")


def _filled(lines: list[str], height: int) -> list[str]:
    above = (height - len(lines)) // 2
    return ([""] * above + lines + [""] * height)[:height]
