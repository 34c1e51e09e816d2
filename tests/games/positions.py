"""Sets up a board in the middle of a game."""

from msgspec.structs import replace

from harness.table import setup_for
from voicegame.engine import chance
from voicegame.games.donkey.parts import PARTS, pieces
from voicegame.games.donkey.state import State
from voicegame.games.dragon import rules


def donkey_position(hand, other="", **changes):
    """Apples to move against pears. Short hands are filled up with plums."""
    hands = tuple(tuple((cards.split() + ["plum"] * 6)[:6]) for cards in (hand, other))
    state = State(
        parts=PARTS,
        fruits=("apple", "pear"),
        hands=hands,
        basket=(0, 0),
        pile=("apple", "orange") * 6,
        shown=(),
        swapped=(),
        laid=(),
        unlaid=pieces(PARTS),
    )
    return replace(state, **changes)


def dragon_position(*spots, eggs=1, carrying=(), **changes):
    setup = setup_for("dragon", eggs, ",".join(["bot"] * len(spots)))
    state, _ = rules.start(setup, chance.recorded([]))
    for seat, spot in enumerate(spots):
        state = state.with_penguin(seat, spot=spot, has_egg=seat in carrying)
    return replace(state, **{"eggs": state.eggs - len(carrying), **changes})
