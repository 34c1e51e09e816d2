"""The dragon game's opponents and hints. Its only choice is the second push."""

from random import Random

from voicegame.engine import chance
from voicegame.engine.note import Note, note, who
from voicegame.engine.record import Move
from voicegame.games.dragon import rules
from voicegame.games.dragon.rules import PASS, PUSH
from voicegame.games.dragon.state import State, View


def uniform(view: View, random: Random) -> Move:
    return chance.one_of(rules.moves(view), random)


def normal(view: View, random: Random) -> Move:
    return _good_move(view.board)


def advise(view: View) -> tuple[Move, Note]:
    board = view.board
    move = _good_move(board)
    if board.phase != "again":
        return move, note(f"dragon-why-{board.phase}")
    rivals = _exposed_rivals(board)
    single, double = board.parts["single_shakes"], board.parts["double_shakes"]
    one_in = (single + double) * board.parts["icebergs"] / (single + 2 * double)
    risk = "egg" if board.penguins[view.seat].has_egg else "fall"
    return move, note(
        "dragon-why-again",
        risk=note(f"dragon-risk-{risk}", one_in=round(one_in)),
        gain=note("dragon-gain", rivals=who(rivals)) if rivals else note("dragon-gain-none"),
    )


def _good_move(board: State) -> Move:
    if board.phase != "again":
        return (board.phase,)
    own = _to_go(board, board.mover)
    has_egg = board.penguins[board.mover].has_egg
    worth_it = any(not has_egg or _to_go(board, rival) < own for rival in _exposed_rivals(board))
    return PUSH if worth_it else PASS


def _exposed_rivals(board: State) -> list[int]:
    return [
        seat
        for seat, penguin in enumerate(board.penguins)
        if seat != board.mover and penguin.has_egg and penguin.iceberg
    ]


def _to_go(board: State, seat: int) -> int:
    further_eggs = board.parts["eggs_to_win"] - board.penguins[seat].nested - 1
    return board.to_home(seat) + board.ring * further_eggs
