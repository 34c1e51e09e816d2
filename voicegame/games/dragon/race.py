"""How the race stands: who leads, who could reach a nest, and whose egg could fall."""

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


def leader(board: State) -> int | None:
    """The one seat that is nearest to winning, if it is carrying an egg."""
    progress = [
        (penguin.nested, penguin.has_egg, -board.to_home(seat) * penguin.has_egg)
        for seat, penguin in enumerate(board.penguins)
    ]
    best = max(progress)
    return progress.index(best) if best[1] and progress.count(best) == 1 else None
