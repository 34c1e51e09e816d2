"""A page's own look, and its own help."""

from voicegame.dialog.commands import help, own_words
from voicegame.dialog.commands.arguments import one_of
from voicegame.dialog.commands.declaration import command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.situation import Situation
from voicegame.language.sentences import can_say
from voicegame.problem import Problem

LOOKS = ("larger", "smaller", "light", "dark", "contrast")


def _on_a_page(situation: Situation) -> None:
    if not situation.ports.is_page:
        raise Problem("web-page-by-link")


@command("look", one_of(LOOKS), kind=Kind.CHANGE, is_aside=True)
def look(context: Context, how: str) -> None:
    """A terminal's text is not the game's to change, so there it leads to the page."""
    if restyle := context.ports.restyle:
        restyle(how)
        context.say(f"page-look-{how}")
    else:
        context.run("share page")


@command("help", needs=[_on_a_page])
def help_on_a_page(context: Context) -> None:
    asked = context.questions.asked
    if asked and can_say(f"help-about-{asked.name}"):
        help.help_here(context)
    else:
        context.say("page-help")
        if not asked:  # A question takes the place of those buttons.
            context.say("page-help-menus")
        context.help()


@command("keys", needs=[_on_a_page])
def keys_on_a_page(context: Context) -> None:
    context.say("page-keys")
    context.say("help-keys-instant")
    if context.game_name:
        context.say(f"{context.game_name}-keys")
    own_words.tell_own(context)
