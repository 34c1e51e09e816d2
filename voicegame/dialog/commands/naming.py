"""Taking a player's name. One that was spoken is said back before it is kept."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.questions import Option, Question, yes_or_no
from voicegame.language.sentences import say
from voicegame.table.seating import checked_name

Keep = Callable[[str], None]  # is given an empty name if the player would rather have none


def take(context: Context, keep: Keep, name: str, is_sure: bool = True) -> None:
    name = checked_name(name)
    if is_sure and context.source != "heard":
        return keep(name)
    again = partial(ask, context, keep, "table-name-again")
    question = yes_or_no(
        "name-check", say("table-name-check", name=name), partial(keep, name), again
    )
    return context.ask(replace(question, on_name=partial(take, context, keep)))


def ask(context: Context, keep: Keep, key: str = "table-name-ask", how: str = "name") -> None:
    spell = partial(ask, context, keep, "table-name-spell", "spelling")
    options = {
        "spell": Option(say("table-spell"), spell),
        "skip": Option(say("table-no-name"), partial(keep, "")),
    }
    on_name = partial(take, context, keep)
    context.ask(Question(how, say(key), options, on_name=on_name, listens=(how,)))
