"""What brings a player back: the tally, stickers, records and a series."""

from functools import partial

from voicegame.dialog.commands.arguments import PLAYER, no_lesson, one_of
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.leaving import wish
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import confirmation
from voicegame.dialog.telling import prizes
from voicegame.engine.record import Seat
from voicegame.games import SERIES_LENGTHS
from voicegame.language.sentences import joined, say
from voicegame.problem import Problem
from voicegame.table import dealing, scores, series
from voicegame.table.scores import Album
from voicegame.table.seating import is_named
from voicegame.table.wishes import Wish

LENGTH = one_of(map(str, SERIES_LENGTHS[1:]))


@command("stickers", menu="prizes")
@command("stickers", PLAYER)
def stickers(context: Context, seat: Seat | None = None) -> None:
    for name, album in _albums(context, seat):
        context.say_text(" ".join(prizes.sticker_sentences(name, album, context.game_name)))


@command("records", menu="prizes")
def records(context: Context) -> None:
    for name, album in _albums(context, None):
        context.say_text(" ".join(prizes.record_sentences(name, album)))


@command("tally", who=Who.HOST, menu="prizes")
def tally(context: Context) -> None:
    table, match = context.table, context.match
    people = [match.seats[seat] for seat in match.setup.people] if match else []
    you = scores.owner(table, people[0]) if len(people) == 1 else None
    wins = sorted(scores.tally(table).items(), key=lambda pair: -pair[1].count)
    each = [
        say("play-wins", name=say("talk-who-you") if owner == you else won.name, wins=won.count)
        for owner, won in wins
    ]
    context.say("play-tally", wins=", ".join(each)) if each else context.say("help-no-wins")


@command("tally last", who=Who.HOST, menu="prizes")
def last_result(context: Context) -> None:
    if not (last := next(context.table.store.outcomes(), None)):
        raise Problem("help-no-wins")
    context.say("help-last-result", winners=joined(last.winners))


@command("tally rate", who=Who.HOST)
def win_rates(context: Context) -> None:
    each = scores.tally(context.table).values()
    rates = [say("help-win-rate", name=won.name, wins=won.count, games=won.games) for won in each]
    context.say_text(" ".join(rates) or say("help-no-wins"))


@command("tally reset", who=Who.HOST, menu="prizes")
def ask_to_reset(context: Context) -> None:
    context.ask(confirmation("reset", say("help-confirm-reset"), partial(_reset, context)))


@command("series", kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson], menu="prizes")
@command("series", LENGTH, kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson], menu="prizes")
def begin_series(context: Context, length: str = "") -> None:
    """A game that is being played, or has just ended, counts as the first."""
    table, match, games = context.table, context.match, int(length or SERIES_LENGTHS[0])
    if not match:
        wish(context, Wish("series", games=games), say("story-series-begins", of=games))
        return None
    if series.is_decided(match.playthrough):
        dealing.wish(table, Wish("series", games=games))
    elif not match.setup.round or games > match.setup.best_of:
        table.begin_series(games)
    return dealing.play_again(table) if match.winners else series_score(context)


@command("series score")
def series_score(context: Context) -> None:
    if context.match and context.match.setup.round:
        context.tell_notes(prizes.series_news(context.match))
        context.prompt()
    elif context.is_host and (due := context.table.next_setup()) and due.round > 1:
        each = (say("play-wins", name=seat.name, wins=seat.wins) for seat in due.seats)
        context.say("story-series-score", wins=", ".join(each), of=due.best_of)
    else:
        context.run("tally")


def _albums(context: Context, seat: Seat | None) -> list[tuple[str, Album]]:
    people = [one for one in ([seat] if seat else context.players) if not one.bot]
    if not (named := [person for person in people if is_named(person)]):
        raise Problem("stickers-bot" if seat and seat.bot else "stickers-no-name")
    feats = scores.feats_by_owner(context.table)
    return [(p.name, Album(feats.get(scores.owner(context.table, p), []))) for p in named]


def _reset(context: Context) -> None:
    context.table.store.clear_wins()
    context.say("help-reset")
