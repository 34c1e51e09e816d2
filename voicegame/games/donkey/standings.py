"""How the basket stands, and what a move did to the lead."""

from collections.abc import Sequence

from voicegame.engine.note import Note, note, who
from voicegame.games.donkey.narration import basket
from voicegame.games.donkey.state import Board
from voicegame.games.story import Seen

FAR_BEHIND = 3  # fruit, from which it is a comeback


def leaders(counts: Sequence[int]) -> list[int]:
    return [seat for seat, count in enumerate(counts) if count == max(counts)]


def margin(board: Board, seat: int) -> int:
    """Over the best of the others."""
    return board.basket[seat] - max(n for other, n in enumerate(board.basket) if other != seat)


def new_leader(seen: Sequence[Seen]) -> int | None:
    """The seat that has just taken a lead that another was the last to hold."""
    now = leaders(seen[-1].after.basket)
    earlier = (leaders(move.before.basket) for move in reversed(seen))
    last = next((seats for seats in earlier if len(seats) == 1), now)
    return now[0] if len(now) == 1 and now != last else None


def after_last_piece(board: Board, seat: int) -> list[int]:
    """The leaders, were the seat to lay it now. Its picture follows from those that are laid."""
    counts = [n + board.unlaid.count(f) for f, n in zip(board.fruits, board.basket, strict=True)]
    counts[seat] += board.broken
    return leaders([min(count, board.parts["fruit"]) for count in counts])


def tell(seen: Sequence[Seen]) -> list[Note]:
    before, board = seen[-1].before, seen[-1].after
    changed = [seat for seat, count in enumerate(board.basket) if count != before.basket[seat]]
    if not changed:
        return []
    top = leaders(board.basket)
    most, next_most = sorted(board.basket, reverse=True)[:2]
    if not most:
        return [note("donkey-story-empty")]
    is_pair = len(board.basket) == 2
    if len(top) > 1:
        lead = note("donkey-story-level" if is_pair else "donkey-story-joint", all=who(top), n=most)
    else:
        key = "donkey-story-leads" if new_leader(seen) is None else "donkey-story-takes"
        lead = note(key, top[0], n=most, to=next_most, seats=len(board.basket))
    cheers = [note("donkey-story-comeback", seat) for seat in top if _has_caught_up(seen, seat)]
    if is_pair or set(changed) <= set(top):
        return [lead, *cheers]
    if len(changed) > 1:
        return [note("donkey-standings", counts=basket(board)), *cheers]
    count = note("donkey-number-of", fruit=board.fruits[changed[0]], count=board.basket[changed[0]])
    is_news = top != leaders(before.basket)
    return [note("donkey-story-count", count=count), *[lead] * is_news, *cheers]


def _has_caught_up(seen: Sequence[Seen], seat: int) -> bool:
    for move in reversed(seen):
        behind = -margin(move.before, seat)
        if not 0 < behind < FAR_BEHIND:
            return behind > 0
    return False
