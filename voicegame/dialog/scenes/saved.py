"""Unfinished games: going on with one, listing them and removing them."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from voicegame.dialog.family.seating import is_named
from voicegame.dialog.questions import (
    LONGEST_LIST,
    Act,
    Option,
    Question,
    confirm,
    numbered,
    way_back,
    yes_or_no,
)
from voicegame.dialog.scenes.play import open_match
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note, who
from voicegame.engine.table import Table
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

PAGE = LONGEST_LIST - 3  # leaves numbers for older games, removing and going back


def offer_newest(talk: "Conversation", decline: Act) -> Question | None:
    for name, table in talk.store.unfinished(talk.complain):
        prompt = say("lobby-offer-resume", game=_recap(table))
        return yes_or_no(prompt, partial(_resume, talk, name), decline, "resume")
    return None


def obey(talk: "Conversation", command: str) -> None:
    newest = next(talk.store.unfinished(talk.complain), None)
    if newest is None:
        talk.say("lobby-no-saves")
        talk.prompt()
    elif command == "resume":
        _resume(talk, newest[0])
    else:
        _list(talk, is_removing=command == "forget")


def _recap(table: Table) -> str:
    story = Commentary(table, "normal")
    players = who(range(len(table.setup.seats)))
    recap = note("lobby-recap", title=story.title(), players=players, moves=table.made)
    # A name tells one saved game from another, where "you" would not.
    people = table.setup.people
    is_you = len(people) == 1 and not is_named(table.setup.seats[people[0]])
    return story.to(people[0] if is_you else None).words(recap)


def _resume(talk: "Conversation", name: str) -> None:
    open_match(talk, *talk.store.open(name), is_resumed=True)


def _list(talk: "Conversation", is_removing: bool, start: int = 0) -> None:
    games = list(islice(talk.store.unfinished(talk.complain), start, start + PAGE + 1))
    options = []
    for name, table in games[:PAGE]:
        recap = _recap(table)
        act: Callable[[], None] = partial(_resume, talk, name)
        options.append(Option(recap, partial(_confirm, talk, name, recap) if is_removing else act))
    if len(games) > PAGE:
        options.append(Option(say("lobby-older"), partial(_list, talk, is_removing, start + PAGE)))
    if not is_removing:
        options.append(talk.option("lobby-option-forget", "forget"))
    options.append(way_back(talk.prompt))
    name = "which-to-remove" if is_removing else "which-save"
    talk.ask(numbered(say(f"lobby-{name}"), options, name))


def _confirm(talk: "Conversation", name: str, recap: str) -> None:
    def remove() -> None:
        talk.store.remove(name)
        talk.say("lobby-removed")
        talk.run("menu")

    talk.ask(confirm("remove", say("lobby-confirm-remove", game=recap), remove, talk.prompt))
