"""Ending a game before its time, and who starts the next."""

from functools import partial

from voicegame.dialog.commands.arguments import PERSON, in_play, no_lesson, one_of, own_seat
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import confirmation
from voicegame.engine.record import Seat
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.table import dealing, players
from voicegame.table.wishes import Wish

_REAL_PLAY = (in_play, no_lesson)


@command("finish", who=Who.HOST, needs=_REAL_PLAY, menu="games")
def ask_to_finish(context: Context) -> None:
    if not context.game.playthrough.made:
        raise Problem("play-no-moves-yet")
    context.ask(
        confirmation(
            "finish", say("talk-confirm-finish"), partial(context.game.stop, context.device)
        )
    )


@command("resign", who=Who.PLAYER, needs=_REAL_PLAY, menu="games")
@command("resign", PERSON, who=Who.HOST, needs=_REAL_PLAY)
def ask_to_resign(context: Context, seat: Seat | None = None) -> None:
    seat = seat or own_seat(context)
    if context.players.index(seat) not in context.seats:
        raise Problem("table-not-yours", name=seat.name)
    is_alone = context.commentary.you is not None
    prompt = say("talk-confirm-resign" if is_alone else "talk-confirm-resign-for", name=seat.name)
    give_up = partial(players.resign, context.table, seat.player, context.settings.bots)
    context.ask(confirmation("resign", prompt, give_up))


@command("resign")
def give_up_playing(context: Context) -> None:
    context.run("quit")


@command(
    "order",
    one_of(("loser", "turns")),
    kind=Kind.CHOICE,
    who=Who.HOST,
    needs=[no_lesson],
    menu="order",
)
def choose_order(context: Context, order: str) -> None:
    dealing.wish(context.table, Wish("order", word=order))
    context.say("table-order", order=order)
    context.prompt()
