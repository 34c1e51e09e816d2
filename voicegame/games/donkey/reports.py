"""Answers to a player's questions in Dashing Donkey, and the reasons for refusing a move."""

from voicegame.engine.note import Note, listing, note, who
from voicegame.engine.record import Move
from voicegame.games.donkey.narration import basket, cards
from voicegame.games.donkey.parts import CARDS, deck, pieces
from voicegame.games.donkey.rules import FIX, PLAY, SWAP, as_joker, card_for, moves, without_joker
from voicegame.games.donkey.state import Board, View


def prompt(view: View, is_routine: bool) -> list[Note]:
    held = note("donkey-prompt-routine" if is_routine else "donkey-prompt", cards=cards(view.hand))
    return [held, *stuck(view)]


def stuck(view: View) -> list[Note]:
    """What would help, when the bridge is broken or no card is of use."""
    legal = moves(view)
    fixes = [move for move in (FIX, as_joker(FIX)) if move in legal]
    notes = [note("donkey-stuck-swap")] if SWAP in legal else []
    if view.broken and fixes:
        return [note("donkey-stuck-fix", move=phrase(view.fruit, fixes[0]))]
    return [note("donkey-stuck-broken"), *notes] if view.broken else notes


def hand(view: View) -> list[Note]:
    return [note("donkey-hand", view.seat, cards=cards(view.hand), fruit=view.fruit)]


def score(public: Board) -> list[Note]:
    pairs = enumerate(zip(public.fruits, public.basket, strict=True))
    counts = (note("donkey-score-seat", seat, fruit=f, count=n) for seat, (f, n) in pairs)
    leaders = [seat for seat, count in enumerate(public.basket) if count == max(public.basket)]
    if not any(public.basket):
        return [note("donkey-score-empty")]
    if len(leaders) == 1:
        return [note("donkey-score", counts=listing(counts)), note("donkey-leads", leaders[0])]
    return [note("donkey-score", counts=listing(counts)), note("donkey-level", who=who(leaders))]


def board(public: Board, seat: int) -> list[Note]:
    state = "broken" if public.broken else "sound"
    notes = [
        note("donkey-board", left=len(public.unlaid), state=state),
        note("donkey-board-donkey", number=len(public.laid), of=public.length),
        note("donkey-board-basket", counts=basket(public)),
    ]
    kinds = dict.fromkeys(public.unlaid)
    if kinds:
        left = (note("donkey-pieces", card=kind, count=public.unlaid.count(kind)) for kind in kinds)
        notes.append(note("donkey-board-unlaid", pieces=listing(left)))
    return notes


def summary(public: Board, seat: int) -> list[Note]:
    return [board(public, seat)[0], note("donkey-board-basket", counts=basket(public))]


def standings(public: Board) -> list[int]:
    return list(public.basket)


def answer(public: Board, question: str, seat: int) -> Note:
    if question == "distance":
        return note("donkey-distance", left=len(public.unlaid))
    return note(
        f"donkey-answer-{question}", seat, fruit=public.fruits[seat], count=public.basket[seat]
    )


def have(view: View, thing: str) -> Note:
    if thing not in CARDS:
        return hand(view)[0]
    held = [card for card in view.hand if card == thing]
    return note("donkey-have", cards=cards(held)) if held else note("donkey-have-not", card=thing)


def counts(parts: dict[str, int]) -> dict[str, int]:
    return parts | {"cards": len(deck(parts)), "pieces": len(pieces(parts))}


def phrase(token: str, move: Move) -> Note:
    words = [token if move == PLAY and word == "fruit" else word for word in move]
    return note("donkey-phrase", words=listing((note(f"donkey-word-{w}") for w in words), "space"))


def refusal(view: View, move: Move) -> Note:
    """`move` may also be the start of a move that has no legal ending."""
    if move[0] == "discard":
        return _discard_refusal(view, move)
    if move[0] == "joker" and "joker" not in view.hand:
        return note("donkey-no-card", card="joker", count=1)
    verb, *rest = without_joker(move)
    if verb == "build" and view.broken:
        return note("donkey-no-build")
    if verb == "fix" and not view.broken:
        return note("donkey-no-fix")
    if verb not in ("build", "fix", "remove"):
        if move[-1] not in ("play", "fruit"):
            return note("donkey-no-other-fruit", fruit=view.fruit)
        if not view.has_stock:
            return note("donkey-no-stock", fruit=view.fruit)
    card = card_for(move, view.fruit)
    if card not in view.hand:
        return note("donkey-no-card", card=card, count=1)
    return note("donkey-no-such-fruit", fruit=rest[0]) if rest else note("donkey-no-basket")


def _discard_refusal(view: View, move: Move) -> Note:
    if move == SWAP:
        return note("donkey-no-swap")
    if move[-1] == view.fruit:
        return note("donkey-no-own-discard")
    if len(move) == 1:
        return note("donkey-no-discard")
    return note("donkey-no-card", card=move[1], count=1)
