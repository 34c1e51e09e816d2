"""What each named person did in a finished game, which stickers and records are made from."""

from msgspec import Struct

from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES
from voicegame.games.story import seen_at

SHARED_STICKERS = ("stickers-star", "stickers-tamer", "stickers-crown", "stickers-cup")


class Feats(Struct, frozen=True):
    name: str
    game: str
    stickers: tuple[str, ...]
    figures: dict[str, int]


def feats_of(playthrough: Playthrough) -> tuple[Feats, ...]:
    game = GAMES[playthrough.setup.game]
    story = game.story
    if not (story and playthrough.state.winners):
        return ()
    seen = [seen_at(playthrough, number + 1) for number in range(playthrough.made)]
    feats = []
    for seat in playthrough.setup.people:
        player = playthrough.setup.seats[seat]
        # Nobody gets the credit for a seat's earlier player, or a record from other counts.
        is_comparable = not player.since and playthrough.setup.parts in game.versions.values()
        own = seen[player.since :]
        if any(move.seat == seat for move in own):
            stickers = (*_shared(playthrough, seat), *story.earned(own, seat))
            figures = story.figures(seen, seat) if is_comparable else {}
            feats.append(Feats(player.name, game.name, stickers, figures))
    return tuple(feats)


def _shared(playthrough: Playthrough, seat: int) -> list[str]:
    seats, has_won = playthrough.setup.seats, seat in playthrough.winners
    earned = {
        "stickers-star": has_won,
        "stickers-tamer": has_won
        and any(other.bot == "hard" and not other.since for other in seats),
        "stickers-crown": has_won and len(seats) == 4,
        "stickers-cup": has_won and seats[seat].wins + 1 == playthrough.setup.wins_needed,
    }
    return [sticker for sticker in SHARED_STICKERS if earned[sticker]]
