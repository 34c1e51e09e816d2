"""How far it is and what to say, in one short row for a braille display."""

from voicegame.engine.note import Note, note
from voicegame.games.dragon.narration import far
from voicegame.games.dragon.state import View


def glance(view: View) -> list[Note]:
    board = view.board
    egg = "yes" if board.penguins[view.seat].has_egg else "no"
    way, spaces = far(board, view.seat), board.to_home(view.seat)
    return [
        note(f"braille-dragon-{form}", egg=egg, far=way, spaces=spaces, phase=board.phase)
        for form in ("whole", "far", "near", "move", "shortest")
    ]
