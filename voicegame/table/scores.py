"""Each player's wins, stickers and records, gathered from the games that they have finished."""

from collections.abc import Iterable
from dataclasses import dataclass

from voicegame.engine.record import Seat, clean_name, sound_of
from voicegame.games import STORIES
from voicegame.games.feats import SHARED_STICKERS, Feats
from voicegame.table.table import Table

STICKERS = (*SHARED_STICKERS, *(name for story in STORIES.values() for name in story.stickers))
RECORDS = {name: best for story in STORIES.values() for name, best in story.records.items()}


@dataclass
class Wins:
    name: str
    count: int = 0
    games: int = 0


class Album:
    """One person's stickers and records."""

    def __init__(self, feats: Iterable[Feats]) -> None:
        own = list(feats)
        earned = (sticker for one in own for sticker in one.stickers)
        self.stickers = [sticker for sticker in dict.fromkeys(earned) if sticker in STICKERS]
        self.records: dict[str, int] = {}
        for record, best in RECORDS.items():
            if figures := [one.figures[record] for one in own if record in one.figures]:
                self.records[record] = best(figures)


def owner(table: Table, seat: Seat) -> str:
    """A person's id. A bot, or someone who has not played since there were ids, has their name."""
    person = table.household.owner(seat)
    return person.id if person else sound_of(clean_name(seat.name))


def tally(table: Table) -> dict[str, Wins]:
    """By owner, for everyone who has finished a game since the tally was reset."""
    wins: dict[str, Wins] = {}
    for outcome in table.store.outcomes():
        for seat in () if outcome.is_cleared else outcome.setup.seats:
            person = table.household.owner(seat)
            name = person.name if person and person.name else clean_name(seat.name)
            own = wins.setdefault(owner(table, seat), Wins(name))
            own.count += seat.name in outcome.winners
            own.games += 1
    return wins


def feats_by_owner(table: Table, but: str = "") -> dict[str, list[Feats]]:
    """Newest first. `but` names a save to leave out."""
    found: dict[str, list[Feats]] = {}
    for outcome in table.store.outcomes():
        seats = {seat.name: seat for seat in outcome.setup.seats}
        for feats in outcome.feats:
            if outcome.save != but and feats.name in seats:
                found.setdefault(owner(table, seats[feats.name]), []).append(feats)
    return found
