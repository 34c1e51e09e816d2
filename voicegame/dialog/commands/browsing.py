"""Hearing things again, walking back through them, and cutting them short."""

from voicegame.dialog.commands.declaration import command
from voicegame.dialog.context import Context, Kind
from voicegame.language.line import Line
from voicegame.language.sentences import say


@command("repeat", menu="always", is_aside=True, works_in_pause=True)
def repeat(context: Context) -> None:
    reply = [message for message in context.history.reply if context.audible(message)]
    for message in reply:
        context.tell(message, remember=False)
    if not reply:
        context.prompt()


@command("earlier", menu="ask", is_aside=True)
def earlier(context: Context) -> None:
    _walk(context, -1, "talk-oldest")


@command("later", menu="ask", is_aside=True)
def later(context: Context) -> None:
    _walk(context, 1, "talk-newest")


@command("replay", menu="learn")
def replay(context: Context) -> None:
    sounds = context.history.last_sounds
    context.tell((Line(say("talk-replay" if sounds else "talk-no-replay"), sounds),), False)


@command("stop", is_aside=True)
def stop(context: Context) -> None:
    context.hush()
    # With no voice to cut off, no answer would seem to be a hang.
    if context.settings.screen_reader or not context.ports.hardware.can_speak():
        context.say_text(say("talk-stopped"), remember=False)


@command("wake", is_aside=True, works_in_pause=True)
def wake(context: Context) -> None:
    context.say("talk-listening")


@command("talk", kind=Kind.CHANGE, is_aside=True, works_in_pause=True, is_local=True)
def talk(context: Context) -> None:
    if context.ports.hardware.can_listen():
        context.ports.hardware.tap()
    else:
        context.say("talk-cannot-listen" if context.ports.has_program else "site-no-microphone")


def _walk(context: Context, by: int, at_the_end: str) -> None:
    if message := context.history.walk(by, context.audible):
        context.tell(message, remember=False)
    else:
        context.say_text(say(at_the_end), remember=False)
