"""Dashing Donkey's stickers and records."""

from collections.abc import Callable, Iterable, Sequence

from voicegame.games.donkey.standings import FAR_BEHIND, margin
from voicegame.games.story import Seen, count

STICKERS = (
    "donkey-sticker-hat",
    "donkey-sticker-hammer",
    "donkey-sticker-builder",
    "donkey-sticker-juggler",
    "donkey-sticker-fingers",
    "donkey-sticker-basket",
    "donkey-sticker-tortoise",
    "donkey-sticker-whisker",
)
RECORDS: dict[str, Callable[[Iterable[int]], int]] = {
    "donkey-record-fruit": max,
    "donkey-record-margin": max,
    "donkey-record-planks": max,
}


def earned(seen: Sequence[Seen], seat: int) -> list[str]:
    board = seen[-1].after
    has_won = seat in board.winners
    happened = {
        "donkey-sticker-hat": True,
        "donkey-sticker-hammer": count(seen, "fix", seat) > 0,
        "donkey-sticker-builder": _planks(seen, seat) >= 7,
        "donkey-sticker-juggler": count(seen, "joker", seat) >= 5,
        "donkey-sticker-fingers": count(seen, "remove", seat) >= 4,
        "donkey-sticker-basket": board.basket[seat] == board.parts["fruit"],
        "donkey-sticker-tortoise": has_won
        and any(margin(move.after, seat) <= -FAR_BEHIND for move in seen),
        "donkey-sticker-whisker": has_won and margin(board, seat) == 0,
    }
    return [sticker for sticker in STICKERS if happened[sticker]]


def figures(seen: Sequence[Seen], seat: int) -> dict[str, int]:
    board = seen[-1].after
    found = {
        "donkey-record-fruit": board.basket[seat],
        "donkey-record-margin": margin(board, seat),
        "donkey-record-planks": _planks(seen, seat),
    }
    return {record: figure for record, figure in found.items() if figure > 0}


def _planks(seen: Sequence[Seen], seat: int) -> int:
    return count(seen, "build", seat) + count(seen, "fix", seat)
