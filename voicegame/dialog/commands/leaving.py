"""Leaving a game, or changing the next one, without losing anything."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.questions import Act, confirmation, suggestion
from voicegame.dialog.scenes import lobby
from voicegame.language.sentences import say
from voicegame.table import dealing
from voicegame.table.wishes import Wish


def leave(context: Context, then: Act, name: str = "leave") -> None:
    """Asks first if a real game would be left, and tells the truth about its save."""
    match = context.match

    def go() -> None:
        if match and context.is_host:
            match.try_to_save()
        context.put_hand_away()
        then()

    if not (context.is_host and match and match.save and context.is_playing):
        return go()
    prompt = say(f"talk-confirm-{name}", saved="yes" if match.try_to_save() else "no")
    question = confirmation(name, prompt, go)
    if name == "quit":  # Said twice, it is meant.
        question.options["yes"] = replace(question.options["yes"], also=("quit",))
    return context.ask(question)


def leave_if_saved(context: Context, then: Act) -> None:
    """Asks first only if something would be lost."""
    if context.is_playing and context.game.try_to_save():
        context.say("talk-kept")
        then()
    else:
        leave(context, then)


def in_lobby(context: Context, then: Act) -> None:
    """For a command of the lobby's, which may be given after a game or in one."""

    def go() -> None:
        if context.match:
            lobby.enter(context)
        context.prompt()
        then()

    leave(context, go)


def wish(context: Context, wanted: Wish, said: str) -> None:
    """Granted at once, with a new deal, if no person has moved. Otherwise it waits."""
    table = context.table
    dealing.wish(table, wanted)
    context.say_text(said)
    context.questions.close_own()
    if not context.is_playing:
        context.prompt()
    elif context.game.is_fresh:
        dealing.play_again(table)
    else:
        again = partial(leave_if_saved, context, partial(dealing.play_again, table))
        context.ask(suggestion("start-again", say("table-next-game"), again))
