"""All that is public about the cards and the bridge, for a player who likes to count."""

from collections import Counter
from collections.abc import Callable

from voicegame.engine.note import Cue, Listing, Note, listing, note
from voicegame.games.donkey.parts import CARDS, HAND_SIZE, PIECES, deck
from voicegame.games.donkey.state import Board
from voicegame.games.story import Asked


def cards_left(asked: Asked) -> list[Note]:
    board: Board = asked.board
    held = len(board.fruits) * HAND_SIZE[len(board.fruits)]
    left = len(deck(board.parts)) - held - len(board.shown) - _swapped(asked)
    return [note("donkey-ask-cards-left", count=left)]


def discards(asked: Asked) -> list[Note]:
    shown, unseen = asked.board.shown, _swapped(asked)
    if not shown:
        notes = [note("donkey-ask-no-discards")]
    else:
        notes = [note("donkey-ask-discards", cards=_counted(shown, CARDS, "card"))]
    return [*notes, note("donkey-ask-unseen", count=unseen)] if unseen else notes


def hand_size(asked: Asked) -> list[Note]:
    return [note("donkey-ask-hand-size", asked.about, count=HAND_SIZE[len(asked.board.fruits)])]


def pieces(asked: Asked) -> list[Note]:
    board: Board = asked.board
    kinds = {"laid": board.laid, "unlaid": board.unlaid}
    return [
        note(f"donkey-ask-{kind}", count=len(some), pieces=_counted(some, PIECES, "piece"))
        for kind, some in kinds.items()
    ]


def tour(asked: Asked) -> list[Note]:
    board: Board = asked.board
    return [
        note("donkey-tour-river", None, Cue("hooves", -0.8), of=board.length),
        note("donkey-tour-plank", None, Cue("plank")),
        note("donkey-tour-fruit", None, Cue("fruit-in")),
        note("donkey-tour-broken", None, Cue("crack"), Cue("hammer")),
    ]


def _swapped(asked: Asked) -> int:
    """The cards that have been thrown in unseen since the last shuffle."""
    hands = 0
    for move in asked.seen:
        hands = 0 if move.find("shuffle") else hands + len(move.find("swap"))
    return hands * HAND_SIZE[len(asked.board.fruits)]


def _counted(things: tuple[str, ...], order: tuple[str, ...], what: str) -> Listing:
    counts = Counter(things)
    return listing(
        note(f"donkey-ask-{what}-count", card=kind, count=counts[kind])
        for kind in order
        if counts[kind]
    )


QUESTIONS: dict[str, Callable[[Asked], list[Note]]] = {
    "tour": tour,
    "cards-left": cards_left,
    "discards": discards,
    "hand-size": hand_size,
    "pieces": pieces,
}
