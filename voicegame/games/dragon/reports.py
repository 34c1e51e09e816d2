"""Answers to a player's questions in the dragon game, and the reasons for refusing a move."""

from voicegame.engine.note import Note, listing, note, who
from voicegame.engine.record import Move
from voicegame.games.dragon import race
from voicegame.games.dragon.narration import far
from voicegame.games.dragon.parts import space_at
from voicegame.games.dragon.rules import path
from voicegame.games.dragon.state import State, View


def prompt(view: View, is_routine: bool) -> list[Note]:
    return [] if view.board.phase == "roll" else [note(f"dragon-prompt-{view.board.phase}")]


def hand(view: View) -> list[Note]:
    return [_standing(view.board, view.seat)]


def summary(public: State, seat: int) -> list[Note]:
    return [_standing(public, seat)]


def score(public: State) -> list[Note]:
    notes = []
    for seat, penguin in enumerate(public.penguins):
        egg = "yes" if penguin.has_egg else "no"
        notes.append(
            note("dragon-score", seat, egg=egg, nested=penguin.nested, far=far(public, seat))
        )
    return [*notes, note("dragon-score-dragon", eggs=public.eggs)]


def board(public: State, seat: int) -> list[Note]:
    penguins = public.penguins
    order = [(seat + n) % len(penguins) for n in range(len(penguins))]
    notes = [_standing(public, other) for other in order]
    at_risk = [other for other in order if penguins[other].iceberg]
    notes.append(note("dragon-at-risk", who=who(at_risk)) if at_risk else note("dragon-all-safe"))
    return notes if public.winners else [*notes, ahead(public, seat)]


def standings(public: State) -> list[int]:
    return race.marks(public)


def scores(public: State) -> list[int]:
    return [penguin.nested for penguin in public.penguins]


def places(public: State, seat: int) -> dict[str, bool]:
    iceberg, spaces = public.penguins[seat].iceberg, public.to_home(seat)
    return {
        "home": spaces == public.ring,
        "safe": iceberg is None,
        **{f"iceberg {n + 1}": iceberg == n + 1 for n in range(public.parts["icebergs"])},
        **{f"{n} from home": spaces == n for n in range(1, public.ring)},
    }


def answer(public: State, question: str, seat: int) -> Note:
    penguin = public.penguins[seat]
    if question == "where":
        return _standing(public, seat)
    if question == "distance" and not public.winners:
        key = "dragon-distance" if penguin.has_egg else "dragon-distance-no-egg"
        return note(key, seat, spaces=public.to_home(seat))
    return score(public)[seat]


def have(view: View, thing: str) -> Note:
    return note("dragon-have", egg="yes" if view.board.penguins[view.seat].has_egg else "no")


def counts(parts: dict[str, int]) -> dict[str, int]:
    return parts


def phrase(token: str, move: Move) -> Note:
    return note(f"dragon-word-{move[0]}")


def refusal(view: View, move: Move) -> Note:
    return note(f"dragon-no-{move[0]}-in-{view.board.phase}")


def _standing(public: State, seat: int) -> Note:
    penguin = public.penguins[seat]
    return note(
        "dragon-standing",
        seat,
        iceberg=penguin.iceberg or 0,
        far=far(public, seat),
        egg="yes" if penguin.has_egg else "no",
    )


def ahead(public: State, seat: int) -> Note:
    """Where each face of the die would lead."""
    penguin = public.penguins[seat]
    rolls: dict[str, list[int]] = {}
    for roll in range(1, public.parts["die"] + 1):
        spots = path(public, seat, roll)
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
    return note("dragon-ahead", seat, chances=listing(chances, "space"))
