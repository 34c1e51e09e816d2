"""Unfinished games: going on with one, listing them and removing them."""

from functools import partial
from itertools import islice

from voicegame.dialog.commands.arguments import TEXT, between_games
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.leaving import in_lobby
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import LONGEST_LIST, Option, confirmation, numbered, way_back
from voicegame.dialog.scenes import lobby
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note, who
from voicegame.engine.playthrough import Playthrough
from voicegame.language.sentences import say
from voicegame.table import dealing
from voicegame.table.seating import is_named

PAGE = LONGEST_LIST - 3  # leaves numbers for older games, removing and going back


def newest(context: Context) -> tuple[str, str] | None:
    """Its name in the store, and its description."""
    for name, playthrough in context.table.store.unfinished(context.complain):
        return name, _described(playthrough)
    return None


@command("resume", kind=Kind.CHANGE, who=Who.HOST)
def resume_newest(context: Context) -> None:
    def go() -> None:
        if found := newest(context):
            resume(context, found[0])
        else:
            lobby.enter(context)
            context.say("lobby-no-saves")

    in_lobby(context, go)


@command("resume", TEXT, kind=Kind.CHANGE, who=Who.HOST, needs=[between_games])
def resume(context: Context, name: str) -> None:
    dealing.resume(context.table, name, is_private=context.settings.hands == "private")


@command("saves", kind=Kind.CHANGE, who=Who.HOST, menu="games")
def list_saves(context: Context) -> None:
    in_lobby(context, partial(_list, context, is_removing=False))


@command("forget", kind=Kind.CHANGE, who=Who.HOST, needs=[between_games])
def list_to_remove(context: Context) -> None:
    in_lobby(context, partial(_list, context, is_removing=True))


@command("save")
def save(context: Context) -> None:
    context.say("help-save")


def _described(playthrough: Playthrough) -> str:
    commentary, setup = Commentary(playthrough, "normal"), playthrough.setup
    players = who(range(len(setup.seats)))
    recap = note("lobby-recap", title=commentary.title(), players=players, moves=playthrough.made)
    # A name tells one saved game from another, where "you" would not.
    is_you = len(setup.people) == 1 and not is_named(setup.seats[setup.people[0]])
    return commentary.to(setup.people[0] if is_you else None).words(recap)


def _list(context: Context, is_removing: bool, start: int = 0) -> None:
    unfinished = context.table.store.unfinished(context.complain)
    games = list(islice(unfinished, start, start + PAGE + 1))
    if not games:
        context.say("lobby-no-saves")
        return
    options, labels = [], [_described(playthrough) for _, playthrough in games[:PAGE]]
    for place, ((name, _), label) in enumerate(zip(games, labels, strict=False)):
        if labels.count(label) > 1:
            label = say("lobby-alike", game=label, earlier=labels[:place].count(label))
        options.append(
            Option(
                label, partial(_confirm, context, name, label) if is_removing else f"resume {name}"
            )
        )
    if len(games) > PAGE:
        older = partial(_list, context, is_removing, start + PAGE)
        options.append(Option(say("lobby-older"), older))
    if not is_removing:
        options.append(Option(say("lobby-option-forget"), "forget"))
    name = "which-to-remove" if is_removing else "which-save"
    context.ask(numbered(name, say(f"lobby-{name}"), [*options, way_back()]))


def _confirm(context: Context, name: str, label: str) -> None:
    def remove() -> None:
        context.table.store.remove(name)
        context.say("lobby-removed")
        context.run("menu")

    context.ask(confirmation("remove", say("lobby-confirm-remove", game=label), remove))
