"""The dragon game's stickers and records."""

from collections.abc import Callable, Iterable, Sequence

from voicegame.games.dragon import race
from voicegame.games.story import Seen, count

STICKERS = (
    "dragon-sticker-scarf",
    "dragon-sticker-swimmer",
    "dragon-sticker-leapfrog",
    "dragon-sticker-rocket",
    "dragon-sticker-brave",
    "dragon-sticker-bounce",
    "dragon-sticker-twins",
    "dragon-sticker-wave",
)
RECORDS: dict[str, Callable[[Iterable[int]], int]] = {
    "dragon-record-one-egg": min,
    "dragon-record-two-egg": min,
    "dragon-record-splash": max,
}


def earned(seen: Sequence[Seen], seat: int) -> list[str]:
    board = seen[-1].after
    has_won = seat in board.winners
    pushes = [move for move in seen if move.seat == seat and move.find("shake")]
    rolls = [event for move in seen if move.seat == seat for event in move.find("roll")]
    happened = {
        "dragon-sticker-scarf": True,
        "dragon-sticker-swimmer": count(seen, "fall", seat) >= 4,
        "dragon-sticker-leapfrog": sum(roll.facts["skipped"] for roll in rolls) >= 4,
        "dragon-sticker-rocket": count(seen, "roll", seat, roll=6) >= 4,
        "dragon-sticker-brave": any(
            m.before.phase == "again" and seat in race.at_risk(m.after) for m in pushes
        ),
        "dragon-sticker-bounce": has_won and count(seen, "fall", seat, lost_egg=True) >= 2,
        "dragon-sticker-twins": has_won and count(seen, "nest", seat) > 0,
        "dragon-sticker-wave": any(len(move.find("fall")) >= 3 for move in pushes),
    }
    return [sticker for sticker in STICKERS if happened[sticker]]


def figures(seen: Sequence[Seen], seat: int) -> dict[str, int]:
    board = seen[-1].after
    version = (
        "dragon-record-one-egg" if board.parts["eggs_to_win"] == 1 else "dragon-record-two-egg"
    )
    rolls = count(seen, "roll", seat) if seat in board.winners else 0
    found = {version: rolls, "dragon-record-splash": count(seen, "fall", seat)}
    return {record: figure for record, figure in found.items() if figure}
