"""Places on the ring, told from where one penguin stands."""

from voicegame.engine.note import Note, note
from voicegame.games.dragon.parts import STRETCH
from voicegame.games.dragon.state import State


def gap(board: State, seat: int, other: int) -> int:
    """Spaces to the other penguin by the shorter way: more than 0 ahead, and less behind."""
    ahead = (board.penguins[other].spot - board.penguins[seat].spot) % board.ring
    return ahead if ahead <= board.ring // 2 else ahead - board.ring


def neighbour(board: State, seat: int, other: int) -> Note:
    spaces = gap(board, seat, other)
    way = "ahead" if spaces > 0 else "behind"
    return note("dragon-place-gap", seat, spaces=abs(spaces), way=way)


def iceberg(board: State, seat: int, number: int) -> Note:
    """The penguin's own iceberg, the one ahead of it, the one behind, or one further off."""
    count, penguin = board.parts["icebergs"], board.penguins[seat]
    stretch = penguin.spot // len(STRETCH) + 1  # A safe space comes just before its iceberg.
    ahead = stretch % count + 1 if penguin.iceberg else stretch
    behind = (stretch - 2) % count + 1
    sides = {ahead: "ahead", behind: "behind", penguin.iceberg: "own"}
    return note(f"dragon-place-iceberg-{sides.get(number, 'far')}", seat)


def spaces_to(board: State, seat: int, number: int) -> int:
    """Forwards, to the first space of that iceberg."""
    return ((number - 1) * len(STRETCH) + 1 - board.penguins[seat].spot) % board.ring
