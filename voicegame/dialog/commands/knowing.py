"""Knowing a player from one day to the next."""

from voicegame.dialog.commands.arguments import GAME, own_seat
from voicegame.dialog.commands.declaration import command
from voicegame.dialog.context import Context
from voicegame.dialog.telling.memories import Memories
from voicegame.dialog.telling.wording import Wording
from voicegame.language.sentences import joined
from voicegame.problem import Problem
from voicegame.table.people import Person
from voicegame.table.seating import is_named


@command("suggest", menu="learn")
def suggest(context: Context) -> None:
    if notes := Memories(context.table, _asker(context) or Person("")).suggestion():
        context.tell(Wording().message(notes))
    else:
        context.say("story-tried-all")


@command("keepsakes", menu="prizes")
@command("keepsakes", GAME)
def keepsakes(context: Context, game: str | None = None) -> None:
    if not (person := _asker(context)):
        raise Problem("stickers-no-name")
    if notes := Memories(context.table, person).keepsakes(game):
        context.tell(Wording((person.name,), 0).message(notes))
    else:
        context.say("story-no-keepsakes")


def greet_last_players(context: Context) -> None:
    """A lone player's own settings come up too, as they may not get further without them."""
    seats = [seat for seat in context.lobby.last_table if not seat.bot and is_named(seat)]
    people = [seat for seat in context.lobby.last_table if not seat.bot]
    if len(seats) == len(people) == 1:
        context.attend(seats[0].person)
    recalls = bool(context.attending)
    context.attend_switch_user(seats)
    if seats and context.settings.story:
        context.say("story-hello-again", names=joined([seat.name for seat in seats]))
        if recalls:
            recall(context)


def recall(context: Context) -> None:
    if context.person and context.settings.story:
        memories = Memories(context.table, context.person)
        if recalled := memories.recollection():
            wording = Wording((context.person.name,), 0)
            context.tell(wording.message([*recalled, *memories.suggestion()]))


def _asker(context: Context) -> Person | None:
    if not context.match and context.person:
        return context.person
    return context.table.household.with_id(own_seat(context).person)
