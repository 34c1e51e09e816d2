"""An answer that no open question takes. It is explained, and answers nothing else."""

from functools import partial

from voicegame.dialog.commands.arguments import NUMBER, TEXT, WORD
from voicegame.dialog.commands.declaration import command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.live_phrases import grammar_of

stray_answer = partial(command, is_stray=True)


@stray_answer("no", works_in_pause=True)
@stray_answer("cancel", works_in_pause=True)
@stray_answer("spell")
@stray_answer("watch")
@stray_answer("maybe", TEXT)
def stray(context: Context, _name: str = "") -> None:
    context.say("talk-not-an-answer" if context.question else "talk-no-question")
    context.prompt()


@stray_answer("yes", works_in_pause=True)
def stray_yes(context: Context) -> None:
    if context.needs_ready and not (context.question or context.table.is_paused):
        context.run("ready")
    else:
        stray(context)


@stray_answer("", NUMBER)
def stray_number(context: Context, number: int) -> None:
    if context.faces and not context.questions.asked:
        context.run(f"rolled {number}")
    elif context.is_playing and not context.question:
        context.run("moves")
    else:
        stray(context)


@stray_answer("option", WORD)
def stray_option(context: Context, _word: str) -> None:
    """No option is called so, but in the lobby "the easy one" means something of itself."""
    meant = None if context.match else grammar_of("common", "lobby").parse(context.text)
    return context.run(meant) if meant else stray(context)


@stray_answer("okay", kind=Kind.MOVE)
def okay(context: Context) -> None:
    """Typed, it takes the obvious step however late. A spoken one may be table talk."""
    step = context.scene.obvious_step()
    if step and context.source == "typed" and not context.questions.asked:
        context.run(step)
    else:
        context.prompt()
