"""The market's own tale, which goes a step further after each game."""

from collections.abc import Sequence

from voicegame.engine.note import Note, note
from voicegame.games.story import Past

EPISODES = 12


def sequel(pasts: Sequence[Past]) -> list[Note]:
    """It goes at the pace of whoever has heard least."""
    games = min(past.games for past in pasts)
    return [note(f"donkey-tale-part-{(games - 1) % EPISODES + 1}")] if games else []


def kept(past: Past) -> list[Note]:
    return [note("donkey-tale-so-far", part=part) for part in sequel([past])]
