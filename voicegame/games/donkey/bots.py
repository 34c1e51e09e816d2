"""Dashing Donkey's simpler opponents. The normal one's reasons are also the hints."""

from collections.abc import Iterator
from random import Random

from voicegame.engine.chance import one_of
from voicegame.engine.note import Note, note
from voicegame.engine.record import Move
from voicegame.games.donkey.rules import (
    BUILD,
    FIX,
    PLAY,
    SWAP,
    as_joker,
    is_useful,
    moves,
    without_joker,
)
from voicegame.games.donkey.state import View

# Shuffles, of which a usual game has two or three. With a house's own deck, those who are losing
# could hold every card that ends the game, for ever.
STALEMATE = 15


def uniform(view: View, random: Random) -> Move:
    return one_of(moves(view), random)


def easy(view: View, random: Random) -> Move:
    legal = moves(view)
    return one_of([move for move in legal if is_useful(view, move)] or legal, random)


def normal(view: View, random: Random) -> Move:
    return advise(view)[0]


def advise(view: View) -> tuple[Move, Note]:
    legal = moves(view)
    onwards = [move for move in legal if without_joker(move) in (BUILD, FIX)]
    if onwards and view.shuffles >= STALEMATE:
        return onwards[0], note("donkey-why-move-on")
    # The last piece is known, since the other eight lie face up.
    endings = {
        move: _final_lead(view, move)
        for move in legal
        if len(view.unlaid) == 1 and without_joker(move) in (BUILD, FIX)
    }
    for move, lead in endings.items():
        if lead > 0:
            return move, note("donkey-why-wins")
    safe = [move for move in legal if move not in endings]
    for move, reason in _wishes(view):
        if move in safe:
            return move, note(f"donkey-why-{reason}", fruit=move[-1])
    return legal[0], note("donkey-why-forced")


def rivals_of(seat: int, seats: int) -> list[int]:
    """In the order that they play next, so that a tie for the lead picks on no one seat."""
    return [(seat + later) % seats for later in range(1, seats)]


def _final_lead(view: View, move: Move) -> int:
    basket = list(view.basket)
    if without_joker(move) == FIX:
        basket[view.seat] += 1
    return _lead(view, basket)


def _lead(view: View, basket: list[int]) -> int:
    """How far ahead the seat will be once the fruit on the unlaid pieces is in."""
    totals = [
        min(count + view.unlaid.count(fruit), view.parts["fruit"])
        for fruit, count in zip(view.fruits, basket, strict=True)
    ]
    return totals.pop(view.seat) - max(totals)


def _wishes(view: View) -> Iterator[tuple[Move, str]]:
    """Moves from best to worst, legal or not, each with its reason."""
    lead = _lead(view, list(view.basket))
    rival = max(rivals_of(view.seat, len(view.fruits)), key=view.basket.__getitem__)
    reward = "fix" if view.has_stock else "fix-only"
    yield FIX, reward
    yield as_joker(FIX), reward
    if lead >= 2:
        yield BUILD, "hurry"
    yield PLAY, "fruit"
    leader = ("remove", view.fruits[rival])
    yield leader, "leader"
    yield as_joker(PLAY), "joker"
    if lead >= 1:
        yield BUILD, "hurry"
    yield SWAP, "swap"
    for card in view.hand:
        yield ("discard", card), "discard"
    yield as_joker(leader), "leader"
    yield BUILD, "move-on"
    yield as_joker(BUILD), "move-on"
