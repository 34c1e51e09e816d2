"""Beginning a match and leaving one. The people, their devices and their series carry over."""

from contextlib import suppress

from msgspec.structs import replace

from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Seat, Setup
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.language.default_names import bot_names, unnamed
from voicegame.problem import Problem
from voicegame.table import events, guests, series
from voicegame.table.match import Match
from voicegame.table.passages import told_after
from voicegame.table.people import Person
from voicegame.table.seating import completed
from voicegame.table.table import Table
from voicegame.table.wishes import Wish, granted


def start(table: Table, setup: Setup, are_new: bool = True) -> None:
    """For players who have just been listed, or with `are_new` false, those of last time."""
    setup = replace(setup, seats=table.household.identify(setup.seats))
    due = table.next_setup()
    is_owed = due is not None and due.round > 1
    continued = series.continued(due, setup) if due and is_owed else None
    played = table.match.seats if table.match else table.left.seats if table.left else ()
    newcomers = {seat.person for seat in setup.seats} - {seat.person for seat in played}
    table.expected = newcomers - {""} if are_new else set()
    if not continued:
        setup = replace(setup, seats=tuple(replace(seat, wins=0) for seat in setup.seats))
    deal(table, continued or setup)
    if due and is_owed and not continued:
        table.tell(events.SeriesLeft(due.best_of))


def told_afresh(table: Table, setup: Setup) -> Setup:
    """Its story goes on from where the last game's stopped, so that nothing soon comes again."""
    if table.match and not table.match.lesson:
        last: Playthrough | None = table.match.playthrough
    else:
        last = stored.playthrough if (stored := table.store.last_game()) else None
    return replace(setup, told=told_after(last) if last else None)


def deal(table: Table, setup: Setup) -> None:
    setup = told_afresh(table, setup)
    match = Match(Playthrough(GAMES[setup.game].rules, setup), table.store.new(), table.tell)
    match.is_fresh = True
    _open(table, match, is_resumed=False)


def play_again(table: Table) -> None:
    """A deal on which no person has moved is not worth keeping."""
    match, setup = table.match, table.next_setup()
    assert match and setup
    deal(table, replace(setup, seed=table.take_seed()))
    if match.is_fresh and match.save and not match.winners:
        with suppress(Problem):
            table.store.remove(match.save.name)


def resume(table: Table, name: str, is_private: bool) -> None:
    """`is_private` is for a save that does not say."""
    stored, save = table.store.open(name)
    setup = stored.playthrough.setup
    stored.playthrough.setup = replace(
        setup,
        seats=table.household.identify(setup.seats),
        is_private=is_private if setup.is_private is None else setup.is_private,
    )
    match = Match(stored.playthrough, save, table.tell)
    match.wishes, table.expected = stored.wishes, set()
    _open(table, match, is_resumed=True)


def teach(table: Table, game: Game, version: int) -> None:
    """A lesson has no save: it is not worth resuming, and does not count as a win."""
    lesson = game.lessons[version]
    learner, bot = lesson.setup.seats
    learner = replace(learner, name=unnamed(game.name, learner.token))
    setup = replace(lesson.setup, seats=(learner, replace(bot, name=bot_names()[0])))
    playthrough = Playthrough(game.rules, setup, lesson.opening)
    match = Match(playthrough, None, table.tell, lesson)
    _change_match(table, match)
    table.tell(events.Opened(is_resumed=False))
    match.begin()


def to_lobby(table: Table) -> None:
    if table.match:
        _change_match(table, None)


def forget(table: Table, person: Person) -> None:
    """With their games, wins, stickers and settings. Games that others played in stay theirs."""
    for guest in (guest for guest in table.guests.values() if guest.person == person.id):
        guest.name = guest.person = ""

    def is_theirs(seat: Seat) -> bool:
        own = replace(seat, name=seat.stands_for, bot=None) if seat.stands_for else seat
        return table.household.owner(own) == person

    to_lobby(table)
    table.store.forget(is_theirs)
    table.household.forget(person)
    table.keep_people()
    table.left = None
    table.clear_plan()


def wish(table: Table, wish: Wish) -> None:
    """Keeps it for the next game. One that could not be granted is refused now."""
    if table.match is None:
        table.change_plan(wishes=(*table.plan.wishes, wish))
        return
    setup = table.next_setup()
    assert setup
    completed(granted(setup, wish))
    table.match.wishes += (wish,)
    table.match.keep()


def _open(table: Table, match: Match, is_resumed: bool) -> None:
    table.clear_plan()
    _change_match(table, match)
    guests.seat_by_name(table)
    if not is_resumed:
        match.keep()
    table.keep_people()
    table.tell(events.Opened(is_resumed))
    match.begin()


def _change_match(table: Table, match: Match | None) -> None:
    table.withdraw(lambda request: request.kind != "admit")
    if table.match:
        if not table.match.lesson:
            table.left = table.next_setup()
        table.match.close()
    table.match, table.is_paused = match, False
    for guest in table.guests.values():
        guest.has_sat = False
    table.tell(events.MatchChanged())
