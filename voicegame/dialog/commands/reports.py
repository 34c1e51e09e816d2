"""The questions about a game that cost no turn."""

from functools import partial

from voicegame.dialog.commands.arguments import PLAYER, WORD, a_match, in_play
from voicegame.dialog.commands.declaration import command
from voicegame.dialog.context import Context
from voicegame.dialog.telling.answers import answer
from voicegame.dialog.telling.reports import report
from voicegame.engine.record import Seat


def tell_report(name: str, context: Context) -> None:
    for message in report(
        context.commentary, name, context.asker, context.asker in context.earshot
    ):
        context.tell(message)


command("score", needs=[a_match], menu="main")(partial(tell_report, "score"))
command("board", needs=[a_match], menu="main")(partial(tell_report, "board"))
command("history", needs=[a_match], menu="main")(partial(tell_report, "history"))
command("turn", needs=[in_play], menu="turn", works_in_pause=True)(partial(tell_report, "turn"))
command("last", needs=[a_match], menu="turn")(partial(tell_report, "last"))
command("players", needs=[a_match], menu="ask")(partial(tell_report, "players"))


@command("hand", needs=[a_match], menu="main")
def hand(context: Context) -> None:
    if _may_hear_hand(context):
        tell_report("hand", context)


@command("have", WORD, needs=[a_match])
def have(context: Context, thing: str) -> None:
    if _may_hear_hand(context):
        _answer(context, "have", thing)


@command("verdict", needs=[a_match], menu="ask")
def verdict(context: Context) -> None:
    _answer(context, "verdict")


@command("rank", needs=[a_match], menu="ask")
@command("rank", WORD, needs=[a_match])
def rank(context: Context, *place: str) -> None:
    _answer(context, "rank", *place)


@command("distance", needs=[a_match], menu="ask")
def distance(context: Context) -> None:
    _answer(context, "distance")


@command("count", PLAYER, needs=[a_match])
def count(context: Context, seat: Seat) -> None:
    _answer_about(context, "count", seat)


@command("where", PLAYER, needs=[a_match])
def where(context: Context, seat: Seat) -> None:
    _answer_about(context, "where", seat)


def _may_hear_hand(context: Context) -> bool:
    """Asking for a hand is agreeing to hear it, unless hands are private."""
    if context.needs_ready and context.hands == "private":
        context.prompt()
        return False
    if context.needs_ready:
        context.claim_hand()
    return True


def _answer(context: Context, *words: str) -> None:
    asker = context.asker
    context.tell(answer(context.commentary, words, asker, asker in context.earshot))


def _answer_about(context: Context, question: str, seat: Seat) -> None:
    commentary, place = context.commentary, context.players.index(seat)
    context.tell_notes(
        [commentary.game.reports.answer(commentary.playthrough.public, question, place)]
    )
