"""How the basket stands, and what a move did to the lead."""

from collections.abc import Sequence

from voicegame.engine.note import Note, note, who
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
    if not any(board.basket):
        return [note("donkey-story-empty")]
    risen = [seat for seat in changed if board.basket[seat] > before.basket[seat]]
    cheers = [note("donkey-story-comeback", seat) for seat in risen if _has_caught_up(seen, seat)]
    if len(board.basket) == 2:
        return [_both_counts(seen), *cheers]
    return [*_counts(seen, changed), *cheers]


def _both_counts(seen: Sequence[Seen]) -> Note:
    counts = seen[-1].after.basket
    if max(counts) == min(counts):
        return note("donkey-story-level", n=max(counts))
    key = "donkey-story-leads" if new_leader(seen) is None else "donkey-story-takes"
    return note(key, leaders(counts)[0], n=max(counts), to=min(counts))


def _counts(seen: Sequence[Seen], changed: list[int]) -> list[Note]:
    """With more players, only the counts that changed are told, and then who leads."""
    board = seen[-1].after
    top, most = leaders(board.basket), max(board.basket)
    if len(top) == len(board.basket):
        return [note("donkey-story-all-level", n=most)]
    notes = [
        note("donkey-story-count", seat, count=_fruit_of(board, seat))
        for seat in changed
        if seat not in top
    ]
    if len(top) > 1:
        return [*notes, note("donkey-story-joint", leaders=who(top), n=most)]
    key = "donkey-story-ahead" if new_leader(seen) is None else "donkey-story-new-lead"
    return [*notes, note(key, top[0], count=_fruit_of(board, top[0]))]


def _fruit_of(board: Board, seat: int) -> Note:
    return note("donkey-number-of", fruit=board.fruits[seat], count=board.basket[seat])


def _has_caught_up(seen: Sequence[Seen], seat: int) -> bool:
    if margin(seen[-1].after, seat) < 0:
        return False
    for move in reversed(seen):
        behind = -margin(move.before, seat)
        if not 0 < behind < FAR_BEHIND:
            return behind > 0
    return False
