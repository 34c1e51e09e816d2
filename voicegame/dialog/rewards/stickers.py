"""Each named player's stickers and records, gathered from the games that they have finished."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from voicegame.dialog.family.seating import is_named
from voicegame.engine.note import Cue, Note, note, who
from voicegame.engine.record import Seat, sound_of
from voicegame.engine.table import Table
from voicegame.games import STORIES
from voicegame.games.feats import SHARED_STICKERS, Feats, feats_of
from voicegame.language.sentences import joined, say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

STICKERS = (*SHARED_STICKERS, *(name for story in STORIES.values() for name in story.stickers))
RECORDS = {name: best for story in STORIES.values() for name, best in story.records.items()}
MOST_EXPLAINED = 3  # a longer list gives only their names


class Album:
    def __init__(self, player: str, everyone: Iterable[Feats]) -> None:
        own = [feats for feats in everyone if sound_of(feats.name) == sound_of(player)]
        earned = (sticker for feats in own for sticker in feats.stickers)
        self.stickers = [sticker for sticker in dict.fromkeys(earned) if sticker in STICKERS]
        self.records: dict[str, int] = {}
        for record, best in RECORDS.items():
            if figures := [feats.figures[record] for feats in own if record in feats.figures]:
                self.records[record] = best(figures)


def news(table: Table, earlier: Sequence[Feats]) -> list[Note]:
    """What a game that has just ended has added. A first figure beats no record."""
    seats = {seat.name: n for n, seat in enumerate(table.setup.seats) if is_named(seat)}
    winners: dict[str, list[int]] = {}
    beaten = []
    for feats in (feats for feats in feats_of(table) if feats.name in seats):
        before, now = Album(feats.name, earlier), Album(feats.name, [feats, *earlier])
        for sticker in now.stickers:
            if sticker not in before.stickers:
                winners.setdefault(sticker, []).append(seats[feats.name])
        better = [name for name, figure in before.records.items() if now.records[name] != figure]
        for name in better[:1]:
            record = note(name, figure=now.records[name])
            beaten.append(note("stickers-record-new", seats[feats.name], record=record))
    return [*_announced(winners, len(table.setup.seats)), *beaten]


def _announced(winners: dict[str, list[int]], seats: int) -> Iterator[Note]:
    """One sentence for all that the same people earned. A sticker that comes alone is explained."""
    groups: dict[tuple[int, ...], list[str]] = {}
    for sticker, earners in winners.items():
        groups.setdefault(tuple(earners), []).append(sticker)
    for place, (group, names) in enumerate(sorted(groups.items(), key=lambda pair: -len(pair[0]))):
        people = note("stickers-everyone") if len(group) == seats else who(group)
        if len(winners) == 1:
            yield note("stickers-new", None, Cue("sticker"), winners=people, **_facts(names[0]))
        else:
            key, cues = ("stickers-more", []) if place else ("stickers-many", [Cue("sticker")])
            yield note(key, None, *cues, winners=people, stickers=joined([*map(say, names)]))


def tell(talk: "Conversation", kind: str, seats: Sequence[Seat]) -> None:
    """`kind` is stickers or records. With no seats, it is about those who played last."""
    everyone = list(talk.store.feats())
    last = None if seats else talk.store.last_setup()
    people = [seat for seat in (last.seats if last else seats) if not seat.bot]
    names = [seat.name for seat in people if is_named(seat)]
    if not names:
        talk.say("stickers-no-name" if people or not seats else "stickers-bot")
    for name in names:
        sentences = _stickers if kind == "stickers" else _records
        talk.say_text(" ".join(sentences(name, Album(name, everyone), talk.scene.game_name)))


def _facts(sticker: str) -> dict[str, str]:
    return {"sticker": say(sticker), "reason": say(f"{sticker}-for")}


def _stickers(name: str, album: Album, game: str | None) -> Iterator[str]:
    owned = album.stickers
    if not owned:
        yield say("stickers-none", player=name)
        return
    yield say("stickers-has", player=name, count=len(owned), of=len(STICKERS))
    yield from (say("stickers-item", **_facts(sticker)) for sticker in owned[:MOST_EXPLAINED])
    if rest := [say(sticker) for sticker in owned[MOST_EXPLAINED:]]:
        yield say("stickers-names", stickers=joined(rest))
    nearest = (*(STORIES[game].stickers if game in STORIES else ()), *STICKERS)
    wanted = next((sticker for sticker in nearest if sticker not in owned), None)
    yield say("stickers-next", **_facts(wanted)) if wanted else say("stickers-all")


def _records(name: str, album: Album, game: str | None) -> Iterator[str]:
    yield say("stickers-records" if album.records else "stickers-no-records", player=name)
    for record, figure in album.records.items():
        words = say(record, figure=figure)
        yield say("stickers-record", record=words[0].upper() + words[1:])
