"""Unfinished games: going on with one, listing them and removing them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

from voicegame.dialog.questions import LONGEST_LIST, Act, Option, Question, numbered, yes_or_no
from voicegame.dialog.scenes.play import Play
from voicegame.dialog.talk import Talk
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note, who
from voicegame.engine.table import Table
from voicegame.language.sentences import say

PAGE = LONGEST_LIST - 3  # leaves numbers for older games, removing and going back


def offer_newest(talk: Talk, decline: Act) -> Question | None:
    for name, table in talk.store.unfinished(talk.complain):
        prompt = say("lobby-offer-resume", game=_recap(table))
        return yes_or_no(prompt, partial(_resume, talk, name), decline)
    return None


def obey(talk: Talk, command: str) -> None:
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
    recap = note("lobby-recap", title=story.title(), players=players, moves=len(table.moments) - 1)
    # A name tells one saved game from another, where "you" would not.
    is_named = any(map(story.is_named, table.setup.people))
    return (replace(story.to(), you=None) if is_named else story.to()).words(recap)


def _resume(talk: Talk, name: str) -> None:
    talk.go(Play(talk, talk.store.open(name), is_resumed=True))


def _list(talk: Talk, is_removing: bool, start: int = 0) -> None:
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
    options.append(Option(say("talk-back"), talk.prompt))
    talk.ask(numbered(say("lobby-which-to-remove" if is_removing else "lobby-which-save"), options))


def _confirm(talk: Talk, name: str, recap: str) -> None:
    def remove() -> None:
        talk.store.remove(name)
        talk.say("lobby-removed")
        talk.run("menu")

    talk.ask(yes_or_no(say("lobby-confirm-remove", game=recap), remove, talk.prompt, True))
