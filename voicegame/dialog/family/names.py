"""Taking a player's name. One that was spoken is said back before it is kept."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.family.seating import checked_name
from voicegame.dialog.questions import Option, Question, yes_or_no
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

Keep = Callable[[str], None]


def take(talk: "Conversation", keep: Keep, name: str, is_sure: bool = True) -> None:
    name = checked_name(name)
    if is_sure and not talk.inputs.was_heard:
        return keep(name)
    again = partial(ask, talk, keep, "table-name-again")
    question = yes_or_no(
        say("table-name-check", name=name), partial(keep, name), again, "name-check"
    )
    return talk.ask(replace(question, on_name=partial(take, talk, keep)))


def ask(talk: "Conversation", keep: Keep, key: str = "table-name-ask", how: str = "name") -> None:
    options = {
        "spell": Option(
            say("table-spell"), partial(ask, talk, keep, "table-name-spell", "spelling")
        ),
        "skip": Option(say("table-no-name"), partial(keep, "")),
    }
    talk.ask(Question(say(key), options, how, on_name=partial(take, talk, keep), listens=(how,)))
