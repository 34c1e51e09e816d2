"""Answers to a player's questions in the dragon game, and the reasons for refusing a move."""

from voicegame.engine.note import Note, listing, note, who
from voicegame.engine.record import Move
from voicegame.games.dragon.narration import far
from voicegame.games.dragon.parts import space_at
from voicegame.games.dragon.rules import path
from voicegame.games.dragon.state import View


def prompt(view: View, is_routine: bool) -> list[Note]:
    return [] if view.board.phase == "roll" else [note(f"dragon-prompt-{view.board.phase}")]


def hand(view: View) -> list[Note]:
    return [_standing(view, view.seat)]


def summary(view: View) -> list[Note]:
    return hand(view)


def score(view: View) -> list[Note]:
    board = view.board
    notes = []
    for seat, penguin in enumerate(board.penguins):
        egg = "yes" if penguin.has_egg else "no"
        notes.append(
            note("dragon-score", seat, egg=egg, nested=penguin.nested, far=far(board, seat))
        )
    return [*notes, note("dragon-score-dragon", eggs=board.eggs)]


def board(view: View) -> list[Note]:
    penguins = view.board.penguins
    order = [(view.seat + n) % len(penguins) for n in range(len(penguins))]
    notes = [_standing(view, seat) for seat in order]
    at_risk = [seat for seat in order if penguins[seat].iceberg]
    notes.append(note("dragon-at-risk", who=who(at_risk)) if at_risk else note("dragon-all-safe"))
    return notes if view.board.winners else [*notes, _ahead(view)]


def phrase(view: View, move: Move) -> Note:
    return note(f"dragon-word-{move[0]}")


def refusal(view: View, move: Move) -> Note:
    return note(f"dragon-no-{move[0]}-in-{view.board.phase}")


def _standing(view: View, seat: int) -> Note:
    penguin = view.board.penguins[seat]
    return note(
        "dragon-standing",
        seat,
        iceberg=penguin.iceberg or 0,
        far=far(view.board, seat),
        egg="yes" if penguin.has_egg else "no",
    )


def _ahead(view: View) -> Note:
    """Where each face of the die would lead."""
    penguin = view.board.penguins[view.seat]
    rolls: dict[str, list[int]] = {}
    for roll in range(1, view.board.parts["die"] + 1):
        spots = path(view.board, view.seat, roll)
        space = "home" if penguin.has_egg and penguin.home in spots else space_at(spots[-1])
        rolls.setdefault(space, []).append(roll)
    chances = (
        note(
            "dragon-ahead-space",
            space=space,
            rolls=listing((note("dragon-number", number=face) for face in faces), "or"),
        )
        for space, faces in rolls.items()
    )
    return note("dragon-ahead", view.seat, chances=listing(chances, "space"))
