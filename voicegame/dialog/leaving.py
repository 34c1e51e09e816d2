"""Leaving a game without losing it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from voicegame.dialog.questions import Act, confirm
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def leave(talk: "Conversation", then: Act, name: str = "leave") -> None:
    """Asks first if a real game would be left, and tells the truth about its save."""
    match = talk.match

    def go() -> None:
        talk.scene.can_resume()  # the last try at a save that has been failing
        talk.scene.put_secrets_away()
        then()

    if not (talk.is_host and match and match.save and talk.scene.is_playing):
        return go()
    prompt = say(f"talk-confirm-{name}", saved="yes" if match.try_to_save() else "no")
    question = confirm(name, prompt, go, talk.prompt)
    if name == "quit":  # Said twice, it is meant.
        question.options["yes"] = replace(question.options["yes"], also=("quit",))
    return talk.ask(question)


def leave_if_saved(talk: "Conversation", then: Act) -> None:
    """Asks first only if something would be lost."""
    if talk.scene.can_resume():
        talk.say("talk-kept")
        then()
    else:
        leave(talk, then)
