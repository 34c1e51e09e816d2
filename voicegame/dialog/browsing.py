"""Stepping through the choices, and back through what has been said."""

from typing import TYPE_CHECKING

from voicegame.dialog.questions import Choice
from voicegame.language.line import Line
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


class Stepper:
    def __init__(self, talk: "Conversation") -> None:
        self._talk = talk
        self._choices: list[Choice] = []
        self._place = 0

    def forget(self) -> None:
        self._choices = []

    def step(self, by: int) -> None:
        talk = self._talk
        choices, asked = talk.choices(), talk.questions.asked
        place = (self._place + by if self._choices == choices else min(by, 0)) % len(choices)
        self._choices, self._place = choices, place
        text = say("talk-step", label=choices[place].label, place=place + 1, count=len(choices))
        talk.tell((Line(text, audience=asked.audience if asked else talk.shown_seat),), False)

    def take(self) -> None:
        """Enter on an empty line: the choice that was stepped to, or else the obvious step."""
        talk, asked = self._talk, self._talk.questions.asked
        if self._choices and self._choices == talk.choices():
            command = self._choices[self._place].command
            self.forget()
            talk.run(command)
        elif asked and ("yes" in asked.options or not talk.scene.is_playing):
            talk.prompt()
        else:
            talk.scene.take_obvious_step()


def repeat(talk: "Conversation") -> None:
    reply = [message for message in talk.history.reply if talk.audible(message)]
    for message in reply:
        talk.tell(message, remember=False)
    if not reply:
        talk.prompt()


def walk(talk: "Conversation", by: int) -> None:
    if message := talk.history.walk(by, talk.audible):
        talk.tell(message, remember=False)
    else:
        talk.say_text(say("talk-oldest" if by < 0 else "talk-newest"), remember=False)
