"""Choosing a game, learning one, pausing it and stopping."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.commands.arguments import (
    GAME,
    NUMBER,
    between_games,
    in_play,
    in_the_lobby,
    no_lesson,
)
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.leaving import in_lobby, leave, leave_if_saved
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import Option, confirmation, numbered, suggestion
from voicegame.dialog.scenes import lobby
from voicegame.dialog.situation import Situation
from voicegame.dialog.telling.reports import report
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.table import dealing
from voicegame.table.seating import moved_to


def other_game(name: str | None) -> Game:
    games = list(GAMES.values())
    return games[(list(GAMES).index(name) if name else 0) - 1]


def _in_a_lesson(situation: Situation) -> None:
    if not situation.is_lesson:
        raise Problem("talk-no-game")


def _has_begun_choosing(situation: Situation) -> None:
    if situation.match or not (situation.table.plan.game or situation.lobby.resume):
        raise Problem("talk-no-question")


@command("game", GAME, kind=Kind.CHOICE, who=Who.HOST, menu="games")
def choose(context: Context, name: str, version: int | None = None) -> None:
    if context.match and not context.is_lesson:
        _change_game(context, GAMES[name], version)
    else:
        in_lobby(context, partial(_plan, context, GAMES[name], version))


@command("game other", kind=Kind.CHOICE, who=Who.HOST)
@command("pick", kind=Kind.CHOICE, who=Who.HOST)
def choose_other(context: Context) -> None:
    choose(context, other_game(context.game_name or context.lobby.last_game).name)


def _choose_version(game: Game, context: Context, version: int) -> None:
    if version not in game.versions:
        raise Problem("lobby-no-version", game=say(f"{game.name}-title"))
    choose(context, game.name, version)


for _game in GAMES.values():
    if _game.version_word:
        _declare = command(_game.version_word, NUMBER, kind=Kind.CHOICE, who=Who.HOST)
        _declare(partial(_choose_version, _game))


@command("recommend")
def recommend(context: Context) -> None:
    context.say_text(" ".join(say(f"{name}-pitch") for name in GAMES))
    context.prompt()


@command("again", kind=Kind.CHOICE, who=Who.HOST, needs=[between_games])
def again(context: Context) -> None:
    if context.match:
        dealing.play_again(context.table)
    elif context.lobby.taught:
        _plan(context, GAMES[context.lobby.taught], None)
    else:
        raise Problem("talk-no-game")


@command("again", who=Who.HOST, needs=[in_play, no_lesson])
def ask_to_deal_again(context: Context) -> None:
    deal = partial(leave_if_saved, context, partial(dealing.play_again, context.table))
    context.ask(suggestion("start-again", say("talk-confirm-deal"), deal))


@command("tutorial", kind=Kind.CHANGE, who=Who.HOST, menu="learn")
@command("tutorial", GAME, kind=Kind.CHANGE, who=Who.HOST)
def tutorial(context: Context, name: str | None = None) -> None:
    if name := name or context.game_name:
        in_lobby(context, partial(_teach, context, GAMES[name]))
        return
    options = (
        Option(say(f"{game}-title"), f"tutorial {game}", (f"game {game}",)) for game in GAMES
    )
    context.ask(numbered("which-tutorial", say("lobby-which-tutorial"), options))


@command("skip", kind=Kind.CHANGE, who=Who.HOST, needs=[_in_a_lesson], menu="main")
def leave_lesson(context: Context) -> None:
    context.say("play-lesson-left")
    lobby.enter(context)
    context.prompt()


@command("skip", kind=Kind.CHOICE, who=Who.HOST, needs=[in_the_lobby])
def decline(context: Context) -> None:
    lobby.go_on(context, is_past_tutorial=True)


@command("skip")
def skip_story(context: Context) -> None:
    """Cuts the story short, but not whose turn it is."""
    context.hush()
    context.prompt()


@command("cancel", kind=Kind.CHOICE, who=Who.HOST, needs=[_has_begun_choosing])
def start_choosing_again(context: Context) -> None:
    context.table.clear_plan()
    context.lobby = replace(context.lobby, resume=None, offers_same=True)
    context.prompt()


@command("question back", kind=Kind.CHOICE, who=Who.HOST, needs=[_has_begun_choosing], menu="main")
@command("undo", kind=Kind.CHOICE, who=Who.HOST, needs=[in_the_lobby, _has_begun_choosing])
def step_back(context: Context) -> None:
    """In the lobby, it goes back one question."""
    plan = context.table.plan
    has_versions = bool(plan.game and len(GAMES[plan.game].versions) > 1)
    if plan.listed:
        context.table.change_plan(listed=(), bots=None)
    elif plan.version and has_versions:
        context.table.change_plan(version=None)
    else:
        context.table.clear_plan()
    context.lobby = replace(context.lobby, resume=None, offers_same=True)
    context.prompt()


@command("menu", kind=Kind.CHANGE, who=Who.HOST, menu="games")
def menu(context: Context) -> None:
    def start_afresh() -> None:
        context.table.clear_plan()
        context.questions.close_own()
        lobby.enter(context)

    in_lobby(context, start_afresh)


@command("quit", kind=Kind.FINAL, menu="main", works_in_pause=True)
def quit_game(context: Context) -> None:
    is_asked_anyway = context.is_host and context.is_playing and not context.is_lesson
    if context.source == "pressed" and not is_asked_anyway:  # A finger may have slipped.
        context.ask(confirmation("quit", say("talk-done"), partial(say_goodbye, context)))
    else:
        leave(context, partial(say_goodbye, context), "quit")


def say_goodbye(context: Context) -> None:
    context.say("talk-goodbye")
    context.is_over = True


@command("pause", kind=Kind.CHANGE, who=Who.PLAYER, needs=[in_play], menu="turn")
@command("pause", kind=Kind.CHANGE, who=Who.HOST)
def pause(context: Context) -> None:
    context.table.set_paused(True, context.device)


@command("back", kind=Kind.CHANGE, who=Who.PLAYER, works_in_pause=True)
def come_back(context: Context) -> None:
    """Any player can end a pause, so that nobody has to wait for whoever began it."""
    if context.guest and context.is_playing and context.kept_seats and not context.table.is_paused:
        context.run("join")  # On a device of their own, nobody else can be meant.
        return
    context.table.set_paused(False, context.device)
    context.say("play-resumed")
    if context.is_playing:
        commentary, seat = context.commentary, context.asker
        has_moves = commentary.playthrough.made
        for message in report(commentary, "history", seat, False) if has_moves else ():
            context.tell(message)
        context.tell_notes(commentary.game.reports.summary(commentary.playthrough.public, seat))
        for kept in context.kept_seats:  # It may be that player who is back.
            context.say("table-stands-in", name=kept.name, before=kept.stands_for)
    context.prompt()


def _plan(context: Context, game: Game, version: int | None) -> None:
    table = context.table
    if game.name == table.plan.game:
        lobby.note_offered(context, game.name)
    else:
        table.change_plan(game=game.name, version=1 if len(game.versions) == 1 else None)
        context.say(f"{game.name}-chosen")
    table.change_plan(version=version or table.plan.version)
    lobby.go_on(context)


def _change_game(context: Context, game: Game, version: int | None) -> None:
    """One step, since nothing is lost: the table stays, and so does a game that is saved."""
    table, match = context.table, context.game
    is_this_one = game is match.game and version in (None, game.version_of(match.setup.parts))
    if is_this_one and context.is_playing:
        context.say("talk-this-game")
        context.prompt()
        return

    def deal() -> None:
        dealing.deal(table, replace(setup, seed=table.take_seed()))

    due = table.next_setup()
    assert due
    setup = moved_to(due, game, version, context.settings)
    leave_if_saved(context, deal)


def _teach(context: Context, game: Game) -> None:
    table = context.table
    lobby.note_offered(context, game.name)
    version = table.plan.version if game.name == table.plan.game else None
    if not version and table.left and table.left.game == game.name:
        version = game.version_of(table.left.parts)
    context.questions.close_own()
    dealing.teach(table, game, version or 1)
