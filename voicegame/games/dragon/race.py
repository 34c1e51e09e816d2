"""How the race stands: who leads, who could reach a nest, and whose egg could fall."""

from voicegame.engine.note import Note, note
from voicegame.games.dragon.rules import path
from voicegame.games.dragon.state import State


def needed(board: State, seat: int) -> int | None:
    """The least roll that takes the seat's egg to its nest, if the die has one."""
    penguin = board.penguins[seat]
    if not penguin.has_egg:
        return None
    rolls = range(1, board.parts["die"] + 1)
    return next((roll for roll in rolls if penguin.home in path(board, seat, roll)), None)


def could_win(board: State, seat: int) -> bool:
    is_last_egg = board.penguins[seat].nested + 1 == board.parts["eggs_to_win"]
    return is_last_egg and bool(needed(board, seat))


def at_risk(board: State) -> list[int]:
    """The seats that a push could rob of an egg."""
    return [seat for seat, one in enumerate(board.penguins) if one.has_egg and one.iceberg]


def danger(board: State) -> int:
    """0 if a push can cost no egg, 2 if it can cost one that is nearly nested, or else 1."""
    return max((2 if needed(board, seat) else 1 for seat in at_risk(board)), default=0)


def marks(board: State) -> list[int]:
    """A nested egg is worth more than any that is carried, and a carried one more than none."""
    lap = board.ring + 1
    return [
        penguin.nested * lap + (lap - board.to_home(seat) if penguin.has_egg else 0)
        for seat, penguin in enumerate(board.penguins)
    ]


def leaders(board: State) -> list[int]:
    """Empty while nobody has an egg."""
    every = marks(board)
    return [seat for seat, mark in enumerate(every) if mark == max(every) > 0]


def what_it_takes(board: State, seat: int, roll: int) -> Note:
    """`roll` is the least that reaches the nest. It is less than the distance by any free hops."""
    goal = "win" if could_win(board, seat) else "nest"
    more = "no" if roll == board.parts["die"] else "yes"
    key = f"dragon-story-{'any' if roll == 1 else 'needs'}-{goal}"
    return note(key, seat, roll=roll, more=more, free=board.to_home(seat) - roll)
