"""Taking a player's name. One that was spoken is said back before it is kept."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.questions import Option, Question, numbered, way_back, yes_or_no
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
    spell = partial(_spell, context, keep)
    options = {
        "spell": Option(say("table-spell"), spell),
        "skip": Option(say("table-no-name"), partial(keep, "")),
    }
    on_name = partial(take, context, keep)
    context.ask(Question(how, say(key), options, on_name=on_name, listens=(how,)))


def _spell(context: Context, keep: Keep) -> None:
    if context.source == "pressed" or context.settings.switch != "off":
        _ask_row(context, keep, "")
    else:
        ask(context, keep, "table-name-spell", "spelling")


def _ask_row(context: Context, keep: Keep, name: str) -> None:
    """A finger or a switch picks a row of the alphabet, and then a letter of it."""
    options = []
    for row in say("table-letter-rows").split():
        label = say("table-letter-row", first=row[0], last=row[-1])
        options.append(Option(label, partial(_ask_letter, context, keep, name, row)))
    prompt = say("table-letter-first")
    if name:
        prompt = say("table-letter-next", letters=", ".join(name))
        done = partial(take, context, keep, name.capitalize())
        options.append(Option(say("table-letters-done", name=name.capitalize()), done))
        options.append(
            Option(say("table-letter-undo"), partial(_ask_row, context, keep, name[:-1]))
        )
    question = numbered("letters", prompt, [*options, way_back()])
    context.ask(replace(question, on_name=partial(take, context, keep)))


def _ask_letter(context: Context, keep: Keep, name: str, row: str) -> None:
    options = [Option(letter, partial(_ask_row, context, keep, name + letter)) for letter in row]
    back = replace(way_back(), act=partial(_ask_row, context, keep, name))
    context.ask(numbered("letter", say("table-letter-which"), [*options, back]))
