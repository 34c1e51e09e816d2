"""The rules of Dashing Donkey."""

from typing import Any

from msgspec import structs
from msgspec.structs import replace

from voicegame.engine.chance import Chance, drawn_by
from voicegame.engine.record import Move, Setup
from voicegame.engine.rules import EVERYONE, Event
from voicegame.games.donkey.parts import CARDS, FRUITS, HAND_SIZE, HEAD_START_FRUIT, deck, pieces
from voicegame.games.donkey.state import Board, Cards, State, View

PLAY, BUILD, FIX, SWAP = ("play", "fruit"), ("build",), ("fix",), ("discard", "all")
_CARD_FOR = {"build": "bridge", "fix": "repair", "remove": "minus", "joker": "joker"}


def start(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    count = len(setup.seats)
    state = State(
        parts=setup.parts,
        fruits=tuple(seat.token for seat in setup.seats),
        hands=((),) * count,
        basket=tuple(
            HEAD_START_FRUIT * (seat + 1 == setup.parts["head_start"]) for seat in range(count)
        ),
        pile=deck(setup.parts),
        shown=(),
        swapped=(),
        laid=(),
        unlaid=pieces(setup.parts),
    )
    for seat in range(count):
        state = _refill(state, seat, chance, [])
    return state, [Event("start", EVERYONE)]


def public(state: State) -> Board:
    return Board(**{name: getattr(state, name) for name in Board.__match_args__})


def view(state: State, seat: int) -> View:
    return View(**structs.asdict(public(state)), seat=seat, hand=state.hands[seat])


def card_for(move: Move, own_fruit: str) -> str:
    """The card that a move spends, for any move but the swap."""
    if move[0] == "discard":
        return move[1]
    return _CARD_FOR.get(move[0], own_fruit)


def as_joker(move: Move) -> Move:
    return ("joker", "fruit") if move == PLAY else ("joker", *move)


def without_joker(move: Move) -> Move:
    if move == ("joker", "fruit"):
        return PLAY
    return move[1:] if move[0] == "joker" else move


def is_useful(view: View, move: Move) -> bool:
    return move[0] != "discard" and move[-2:] != ("remove", view.fruit)


def moves(view: View) -> list[Move]:
    uses: list[Move] = [PLAY] if view.has_stock else []
    uses.append(FIX if view.broken else BUILD)
    uses += [("remove", fruit) for fruit, n in zip(view.fruits, view.basket, strict=True) if n]
    legal = [move for move in uses if card_for(move, view.fruit) in view.hand]
    if "joker" in view.hand:
        legal += [as_joker(move) for move in uses]
    legal += [("discard", fruit) for fruit in FRUITS if fruit in view.hand and fruit != view.fruit]
    if not any(is_useful(view, move) for move in legal):
        legal.append(SWAP)
    return legal


def apply(state: State, move: Move, chance: Chance) -> tuple[State, list[Event]]:
    seat, events = state.mover, list[Event]()
    hand = state.hands[seat]
    if move == SWAP:
        events.append(Event("swap", EVERYONE, seat))
        state = replace(state, hands=_put(state.hands, seat, ()), swapped=state.swapped + hand)
    else:
        card = card_for(move, state.fruits[seat])
        hands = _put(state.hands, seat, _without(hand, card))
        state = replace(state, hands=hands, shown=(*state.shown, card))
        if card == "joker":
            events.append(Event("joker", EVERYONE, seat))
        state = _act(state, without_joker(move), chance, events)
    state = _refill(state, seat, chance, events)
    if not state.unlaid:
        return _finish(state, events), events
    return replace(state, mover=(seat + 1) % len(state.hands)), events


def _act(state: State, move: Move, chance: Chance, events: list[Event]) -> State:
    seat = state.mover
    if move == PLAY:
        events.append(Event("fruit", EVERYONE, seat))
        return _add_fruit(state, seat, 1)
    if move == BUILD:
        events.append(Event("build", EVERYONE, seat))
        return _lay_piece(state, chance, events)
    if move == FIX:
        rewarded = _has_stock(state, seat)
        events.append(Event("fix", EVERYONE, seat, {"rewarded": rewarded}))
        return _lay_piece(_add_fruit(state, seat, int(rewarded)), chance, events)
    events.append(Event(move[0], EVERYONE, seat, {"fruit": move[1]}))
    return _add_fruit(state, state.fruits.index(move[1]), -1) if move[0] == "remove" else state


def _lay_piece(state: State, chance: Chance, events: list[Event]) -> State:
    piece = chance.pick(state.unlaid)
    laid, unlaid = (*state.laid, piece), _without(state.unlaid, piece)
    state = replace(state, laid=laid, unlaid=unlaid, broken=piece == "broken")
    owner = state.fruits.index(piece) if piece in state.fruits else None
    rewarded = owner is not None and _has_stock(state, owner)
    events.append(Event("piece", EVERYONE, owner, {"piece": piece, "rewarded": rewarded}))
    return state if owner is None else _add_fruit(state, owner, int(rewarded))


def _refill(state: State, seat: int, chance: Chance, events: list[Event]) -> State:
    pile, drawn = state.pile, list[str]()
    for _ in range(HAND_SIZE[len(state.hands)] - len(state.hands[seat])):
        if not pile:
            pile = _sorted(state.shown + state.swapped)
            state = replace(state, shown=(), swapped=(), shuffles=state.shuffles + 1)
            events.append(Event("shuffle", EVERYONE))
        drawn.append(chance.pick(pile, drawn_by(seat)))
        pile = _without(pile, drawn[-1])
    events.append(Event("draw", seat, seat, {"cards": tuple(drawn)}))
    hand = _sorted((*state.hands[seat], *drawn))
    return replace(state, pile=pile, hands=_put(state.hands, seat, hand))


def _finish(state: State, events: list[Event]) -> State:
    tied = [seat for seat, count in enumerate(state.basket) if count == max(state.basket)]
    cards = {seat: state.hands[seat].count(state.fruits[seat]) for seat in tied}
    winners = tuple(seat for seat in tied if cards[seat] == max(cards.values()))
    # Hands are shown only as far as a tie needs them.
    events.append(Event("end", EVERYONE, None, {"tie": cards if len(tied) > 1 else {}}))
    return replace(state, winners=winners)


def _has_stock(state: State, seat: int) -> bool:
    return state.basket[seat] < state.parts["fruit"]


def _add_fruit(state: State, seat: int, change: int) -> State:
    return replace(state, basket=_put(state.basket, seat, state.basket[seat] + change))


def _put(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: Cards, item: str) -> Cards:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _sorted(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=CARDS.index))
