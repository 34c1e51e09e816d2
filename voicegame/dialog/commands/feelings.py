"""Answers for a child who is scared, bored, finished or just friendly."""

from functools import partial

from voicegame.dialog.commands.arguments import WORD
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.games import other_game, say_goodbye
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import confirmation, suggestion
from voicegame.dialog.scenes.playing import MOVE_QUESTION
from voicegame.language.sentences import say
from voicegame.table.variants import ways


@command("scared", kind=Kind.CHANGE)
def scared(context: Context) -> None:
    context.change(roar="soft" if context.settings.roar == "full" else "off")
    context.say("talk-scared", roar=context.settings.roar)


@command("bored", who=Who.HOST)
def bored(context: Context) -> None:
    game = other_game(context.game_name).name
    prompt = say("talk-bored", game=say(f"{game}-chosen"))
    context.ask(suggestion("bored", prompt, f"game {game}", partial(context.say, "talk-not-bored")))


@command("bored", who=Who.GUEST)
def ask_to_stop(context: Context) -> None:
    context.ask(confirmation("quit", say("talk-done"), partial(say_goodbye, context)))


@command("done", kind=Kind.MOVE)
def done(context: Context) -> None:
    if (question := context.question) and question.name == MOVE_QUESTION:
        assert context.game.game.yes_and_no
        context.run(" ".join(context.game.game.yes_and_no[1]))
    elif context.is_host and context.is_playing and not context.is_lesson:
        context.run("quit")  # which asks, and says whether the game is saved
    else:
        ask_to_stop(context)


@command("chat", WORD)
def chat(context: Context, kind: str) -> None:
    context.say(f"talk-chat-{kind}")


@command("joke", menu="learn")
def joke(context: Context) -> None:
    """They go round, from one day to the next."""
    jokes, told = ways("talk-joke"), context.settings.jokes_told
    context.say(jokes[told % len(jokes)])
    context.learn(partial(context.change, jokes_told=(told + 1) % len(jokes)))


@command("upset", kind=Kind.CHANGE)
def upset(context: Context) -> None:
    if context.is_playing and context.seats:
        context.run("pause")
        context.say("talk-upset")
    else:
        chat(context, "sad")
