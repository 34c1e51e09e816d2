"""Stickers, records, the tally and a series, in words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from voicegame.dialog.telling.commentary import Commentary
from voicegame.dialog.telling.memories import Memories
from voicegame.engine.note import Cue, Note, listing, note, who
from voicegame.engine.playthrough import Moment
from voicegame.engine.record import Seat
from voicegame.games import STORIES
from voicegame.games.feats import feats_of
from voicegame.language.sentences import joined, say
from voicegame.table import scores, series
from voicegame.table.match import Match
from voicegame.table.scores import STICKERS, Album
from voicegame.table.seating import is_named
from voicegame.table.table import Table

MOST_NAMED = 3  # stickers in one breath


def after_game(table: Table, commentary: Commentary, has_tally: bool) -> Iterator[list[Note]]:
    """New stickers and records, and then the series or the tally."""
    match = table.match
    assert match
    standing = series_news(match)
    if match.save and match.is_saved and match.setup.people:
        if commentary.has_story and not match.playthrough.awarded:
            yield from _rewards(table, match, match.playthrough.moments[-1], match.seats)
        if has_tally and not standing:
            standing = _tally_news(table, match, commentary.has_story)
            if commentary.has_story and _is_time_to_invite(table, match):
                standing.append(note("stickers-invite"))
    yield standing


@lru_cache(1)  # They come from the saves, which need not be read again for each device.
def _rewards(
    table: Table, match: Match, _end: Moment, _seats: tuple[Seat, ...]
) -> tuple[list[Note], list[Note]]:
    return _sequel(table, match), won(table, match)


def series_news(match: Match) -> list[Note]:
    """Which game this is, or what it has come to. It is empty for a single game."""
    number, of, wins = match.setup.round, match.setup.best_of, series.wins(match.playthrough)
    if not number:
        return []
    each = (note("story-series-wins", seat, wins=count) for seat, count in enumerate(wins))
    score = [note("story-series-score", wins=listing(each, "comma"), of=of)] if any(wins) else []
    if not match.winners:
        stage = "first" if number == 1 else "last" if number == of else "middle"
        return [note("story-series-round", round=number, of=of, stage=stage), *score]
    if not series.is_decided(match.playthrough):
        return [*score, note("story-series-next", round=number + 1)]
    best = [seat for seat, count in enumerate(wins) if count == max(wins)]
    if len(best) > 1:
        return [*score, note("story-series-shared", champions=who(best), of=of)]
    return [*score, note("story-series-champion", best[0], of=of)]


def sticker_sentences(name: str, album: Album, game: str | None) -> Iterator[str]:
    owned = album.stickers
    if not owned:
        yield say("stickers-none", player=name)
        return
    yield say("stickers-has", player=name, count=len(owned), of=len(STICKERS))
    yield from (say("stickers-item", **sticker_facts(sticker)) for sticker in owned[:MOST_NAMED])
    for start in range(MOST_NAMED, len(owned), MOST_NAMED):
        yield say("stickers-names", stickers=joined([*map(say, owned[start : start + MOST_NAMED])]))
    nearest = (*(STORIES[game].stickers if game in STORIES else ()), *STICKERS)
    wanted = next((sticker for sticker in nearest if sticker not in owned), None)
    yield say("stickers-next", **sticker_facts(wanted)) if wanted else say("stickers-all")


def record_sentences(name: str, album: Album) -> Iterator[str]:
    yield say("stickers-records" if album.records else "stickers-no-records", player=name)
    for record, figure in album.records.items():
        words = say(record, figure=figure)
        yield say("stickers-record", record=words[0].upper() + words[1:])


def sticker_facts(sticker: str) -> dict[str, str]:
    return {"sticker": say(sticker), "reason": say(f"{sticker}-for")}


def _tally_news(table: Table, match: Match, has_story: bool) -> list[Note]:
    tally = scores.tally(table)
    owners = [scores.owner(table, seat) for seat in match.seats]
    wins = [tally[owner].count if owner in tally else 0 for owner in owners]
    if has_story and sum(wins) <= len(match.winners):
        return []  # It would only say again who has just won.
    each = (note("play-wins", seat, wins=number) for seat, number in enumerate(wins))
    return [note("play-tally", wins=listing(each, "comma"))]


def _is_time_to_invite(table: Table, match: Match) -> bool:
    """Stickers are announced by name. That is said once, after the second game ever played."""
    is_nameless = not any(is_named(match.seats[seat]) for seat in match.setup.people)
    return is_nameless and len([*islice(table.store.outcomes(), 3)]) == 2


def _sequel(table: Table, match: Match) -> list[Note]:
    people = {n: table.household.with_id(match.seats[n].person) for n in match.setup.people}
    pasts = [Memories(table, p).past(match.game.name, n) for n, p in people.items() if p]
    return match.game.story.sequel(pasts) if match.game.story and pasts else []


def won(table: Table, match: Match, only: int | None = None) -> list[Note]:
    """What the game has added, for every seat or `only` one. A first figure beats no record."""
    seats = {s.name: n for n, s in enumerate(match.seats) if is_named(s) and only in (None, n)}
    earlier = scores.feats_by_owner(table, but=match.save.name) if seats and match.save else {}
    winners: dict[str, list[int]] = {}
    beaten = []
    for feats in (feats for feats in feats_of(match.playthrough) if feats.name in seats):
        seat = seats[feats.name]
        own = earlier.get(scores.owner(table, match.seats[seat]), [])
        before, now = Album(own), Album([feats, *own])
        for sticker in now.stickers:
            if sticker not in before.stickers:
                winners.setdefault(sticker, []).append(seat)
        better = [name for name, figure in before.records.items() if now.records[name] != figure]
        for name in better[:1]:
            record = note(name, figure=now.records[name])
            beaten.append(note("stickers-record-new", seat, record=record))
    return [*_announced(winners, len(match.seats)), *beaten]


def _announced(winners: dict[str, list[int]], seats: int) -> Iterator[Note]:
    """One sentence for all that the same people earned. A sticker that comes alone is explained."""
    groups: dict[tuple[int, ...], list[str]] = {}
    for sticker, earners in winners.items():
        groups.setdefault(tuple(earners), []).append(sticker)
    for place, (group, names) in enumerate(sorted(groups.items(), key=lambda pair: -len(pair[0]))):
        people = note("stickers-everyone") if len(group) == seats else who(group)
        cues = [] if place else [Cue("sticker")]
        if len(winners) == 1:
            yield note("stickers-new", None, *cues, winners=people, **sticker_facts(names[0]))
            continue
        labels = [say(name) for name in names]
        if len(labels) > MOST_NAMED:
            rest = say("stickers-others", count=len(labels) - MOST_NAMED + 1)
            labels = [*labels[: MOST_NAMED - 1], rest]
        key = "stickers-more" if place else "stickers-many"
        yield note(key, None, *cues, winners=people, stickers=joined(labels))
