"""What each named person did in a finished game, which stickers and records are made from."""

from dataclasses import dataclass

from voicegame.engine.table import Table
from voicegame.games import GAMES
from voicegame.games.story import seen_at

SHARED_STICKERS = ("stickers-star", "stickers-tamer", "stickers-crown", "stickers-cup")
TO_TAKE_SERIES = 2  # wins, in a best of three


@dataclass(frozen=True)
class Feats:
    name: str
    game: str
    stickers: tuple[str, ...]
    figures: dict[str, int]


def feats_of(table: Table) -> tuple[Feats, ...]:
    game = GAMES[table.setup.game]
    story = game.story
    if not (story and table.winners):
        return ()
    seen = [seen_at(table, number + 1) for number in range(table.made)]
    feats = []
    for seat in table.setup.people:
        player = table.setup.seats[seat]
        # Nobody gets the credit for a seat's earlier player, or a record from other counts.
        is_comparable = not player.since and table.setup.parts in game.versions.values()
        own = seen[player.since :]
        if any(move.seat == seat for move in own):
            stickers = (*_shared(table, seat), *story.earned(own, seat))
            figures = story.figures(seen, seat) if is_comparable else {}
            feats.append(Feats(player.name, game.name, stickers, figures))
    return tuple(feats)


def _shared(table: Table, seat: int) -> list[str]:
    seats, has_won = table.setup.seats, seat in table.winners
    earned = {
        "stickers-star": has_won,
        "stickers-tamer": has_won
        and any(other.bot == "hard" and not other.since for other in seats),
        "stickers-crown": has_won and len(seats) == 4,
        "stickers-cup": has_won and seats[seat].wins + 1 == TO_TAKE_SERIES,
    }
    return [sticker for sticker in SHARED_STICKERS if earned[sticker]]
