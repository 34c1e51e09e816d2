"""Best of three. Each game's set-up holds the score so far, so it is saved with the game."""

from dataclasses import replace
from typing import TYPE_CHECKING

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import Note, listing, note, who
from voicegame.engine.record import Seat, Setup, sound_of
from voicegame.engine.table import Table
from voicegame.games.feats import TO_TAKE_SERIES
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

ROUNDS = 3


def carried_on(talk: "Conversation", plan: Setup) -> Setup:
    """Makes a new game the next of a best of three that the same players have not finished."""
    is_just_over = talk.match and talk.match.table.winners
    last = talk.match.table if talk.match and is_just_over else next(talk.store.finished(), None)
    wins, number = {}, int(plan.round == 1)
    if last and last.setup.round and not _is_decided(last) and is_same_table(last.setup, plan):
        wins = dict(zip(map(_player, last.setup.seats), _wins(last), strict=True))
        number = last.setup.round + 1
    seats = tuple(replace(seat, wins=wins.get(_player(seat), 0)) for seat in plan.seats)
    return replace(plan, seats=seats, round=number)


def is_same_table(one: Setup, other: Setup) -> bool:
    return set(map(_player, one.seats)) == set(map(_player, other.seats))


def news(table: Table) -> list[Note]:
    """Which game this is, or what it has come to. It is empty for a single game."""
    number, wins = table.setup.round, _wins(table)
    each = (note("story-series-wins", seat, wins=count) for seat, count in enumerate(wins))
    score = [note("story-series-score", wins=listing(each, "comma"))] * any(wins)
    if not table.winners:
        return [note("story-series-round", round=number), *score] * bool(number)
    if not _is_decided(table):
        return [*score, note("story-series-next", round=number + 1)] * bool(number)
    best = [seat for seat, count in enumerate(wins) if count == max(wins)]
    if len(best) > 1:
        return [*score, note("story-series-shared", champions=who(best))]
    return [*score, note("story-series-champion", best[0])]


def begin(talk: "Conversation") -> None:
    """A game that is being played, or has just ended, counts as the first."""
    if not talk.match or talk.scene.is_lesson:
        return talk.scene.wish(_as_first, say("story-series-begins"))
    table = talk.match.table
    if _is_decided(table):
        talk.scene.wishes += (_as_first,)
    elif not table.setup.round:
        table.setup = _as_first(table.setup)
        talk.match.keep()
        talk.say("story-series-counts" if table.winners else "story-series-begins")
    if table.winners:
        return talk.run("again")
    return tell(talk, table)


def tell(talk: "Conversation", table: Table) -> None:
    people = table.setup.people
    wording = Commentary(table, "normal").to(people[0] if len(people) == 1 else None)
    talk.tell(wording.message(news(table)))
    talk.prompt()


def _as_first(plan: Setup) -> Setup:
    return replace(plan, round=1)


def _player(seat: Seat) -> str:
    return sound_of(seat.stands_for or seat.name)


def _wins(table: Table) -> list[int]:
    return [seat.wins + (n in table.winners) for n, seat in enumerate(table.setup.seats)]


def _is_decided(table: Table) -> bool:
    is_last = table.setup.round == ROUNDS or max(_wins(table)) >= TO_TAKE_SERIES
    return bool(table.winners) and is_last
