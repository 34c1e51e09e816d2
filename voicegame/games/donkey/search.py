"""The hard opponent: it guesses at the cards that it cannot see and plays each guess out."""

from collections import Counter
from random import Random

from voicegame.engine.record import Move
from voicegame.games.donkey.bots import STALEMATE, advise, rivals_of
from voicegame.games.donkey.parts import FRUITS, HAND_SIZE, deck
from voicegame.games.donkey.rules import SWAP, card_for, moves, without_joker
from voicegame.games.donkey.state import View

# Guesses in each round; the worse half of the moves is dropped after each. Counts and not a clock,
# so that a seed gives the same move on any machine.
ROUNDS = (64, 128, 256)
LONGEST_PLAYOUT = 80


def hard(view: View, random: Random) -> Move:
    # The normal bot's move comes first, so that it is made when no move shows a gain.
    wins = dict.fromkeys([advise(view)[0], *_candidates(view)], 0.0)
    unseen = list((Counter(deck(view.parts)) - Counter(view.hand + view.shown)).elements())
    for guesses in ROUNDS:
        if len(wins) == 1 or view.shuffles >= STALEMATE:
            break
        for _ in range(guesses):
            # Every move meets the same guess, so luck cancels out between them.
            cards, pieces = _shuffled(unseen, random), _shuffled(list(view.unlaid), random)
            for move in wins:
                wins[move] += Playout(view, cards, pieces).share(move)
        kept = sorted(wins, key=lambda move: -wins[move])[: max(2, (len(wins) + 1) // 2)]
        wins = {move: wins[move] for move in kept}
    return max(wins, key=lambda move: wins[move])


def _candidates(view: View) -> list[Move]:
    """The legal moves, less those that another is at least as good as."""
    legal = moves(view)
    discards = [move for move in legal if move[0] == "discard" and move != SWAP]
    kept = [
        move
        for move in legal
        if move not in discards[1:]
        and move[-2:] != ("remove", view.fruit)
        and not (move[0] == "joker" and without_joker(move) in legal)
    ]
    return kept or legal


def _shuffled(items: list[str], random: Random) -> list[str]:
    return sorted(items, key=lambda _: random.random())


class Playout:
    """A changeable copy of the game without events, some fifty times as fast as the rules."""

    def __init__(self, view: View, cards: list[str], pieces: list[str]) -> None:
        self.seat, self.fruits, self.stock = view.seat, view.fruits, view.parts["fruit"]
        self.basket, self.broken = list(view.basket), view.broken
        self.pile, self.pieces, self.discards = cards[:], pieces[:], list(view.shown)
        size = HAND_SIZE[len(view.fruits)]
        self.hands = [
            list(view.hand) if seat == view.seat else [self.pile.pop() for _ in range(size)]
            for seat in range(len(view.fruits))
        ]
        # What each will have once the fruit on the unlaid pieces is in.
        self.due = [n + pieces.count(f) for f, n in zip(view.fruits, view.basket, strict=True)]

    def share(self, move: Move) -> float:
        """The seat's share of the win if it makes `move` and all then follow rules of thumb."""
        self.make(move)
        seat, count = self.seat, len(self.hands)
        for _ in range(LONGEST_PLAYOUT):
            if not self.pieces:
                break
            seat = (seat + 1) % count
            self._turn(seat)
        marks = [(self.basket[s], self.hands[s].count(self.fruits[s])) for s in range(count)]
        return 1 / marks.count(max(marks)) if marks[self.seat] == max(marks) else 0.0

    def make(self, move: Move) -> None:
        if move == SWAP:
            return self._swap(self.seat)
        action = without_joker(move)
        target = self.fruits.index(action[1]) if action[0] == "remove" else self.seat
        return self._use(self.seat, card_for(move, self.fruits[self.seat]), action[0], target)

    def _turn(self, seat: int) -> None:
        hand, own, due = self.hands[seat], self.fruits[seat], self.due
        rival = 1 - seat if len(due) == 2 else self._leader(seat)
        lead, last = due[seat] - due[rival], len(self.pieces) == 1
        joker, has_stock = "joker" in hand, self.basket[seat] < self.stock
        can_build = not self.broken and "bridge" in hand
        if self.broken and (joker or "repair" in hand) and (lead >= 0 or not last):
            return self._use(seat, "repair" if "repair" in hand else "joker", "fix", seat)
        if last and lead > 0 and not self.broken and (can_build or joker):
            return self._use(seat, "bridge" if can_build else "joker", "build", seat)
        if can_build and lead >= 2:
            return self._use(seat, "bridge", "build", seat)
        if has_stock and own in hand:
            return self._use(seat, own, "play", seat)
        if "minus" in hand and self.basket[rival]:
            return self._use(seat, "minus", "remove", rival)
        if joker and has_stock:
            return self._use(seat, "joker", "play", seat)
        if can_build and lead >= 1:
            return self._use(seat, "bridge", "build", seat)
        if not (can_build or joker):
            return self._swap(seat)
        for card in hand:
            if card != own and card in FRUITS:
                return self._use(seat, card, "discard", seat)
        card = "bridge" if can_build else "joker"
        return self._use(seat, card, "fix" if self.broken else "build", seat)

    def _leader(self, seat: int) -> int:
        return max(rivals_of(seat, len(self.due)), key=self.due.__getitem__)

    def _use(self, seat: int, card: str, action: str, target: int) -> None:
        if action == "remove":
            self.basket[target] -= 1
            self.due[target] -= 1
        elif action in ("play", "fix") and self.basket[seat] < self.stock:
            self.basket[seat] += 1
            self.due[seat] += 1
        if action in ("build", "fix"):
            self._lay_piece()
        hand = self.hands[seat]
        hand.remove(card)
        self.discards.append(card)
        hand.append(self.pile.pop() if self.pile else self._draw())

    def _lay_piece(self) -> None:
        piece = self.pieces.pop()
        self.broken = piece == "broken"
        if piece in self.fruits:
            owner = self.fruits.index(piece)
            if self.basket[owner] < self.stock:
                self.basket[owner] += 1
            else:
                self.due[owner] -= 1

    def _swap(self, seat: int) -> None:
        self.discards += self.hands[seat]
        self.hands[seat] = [self._draw() for _ in self.hands[seat]]

    def _draw(self) -> str:
        if not self.pile:
            self.pile, self.discards = self.discards[::-1], []
        return self.pile.pop()
