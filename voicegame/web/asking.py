"""Questions for the host that come from outside, and outlast the moves that would close them."""

import asyncio
from collections.abc import Callable

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.questions import Option, Question
from voicegame.language.sentences import say
from voicegame.problem import Problem

PATIENCE = 90  # seconds


class Asking:
    """One question at a time, so that a yes can only be for the one that was heard."""

    def __init__(self, host: Conversation) -> None:
        self._host = host
        self._open: tuple[Question, object, asyncio.TimerHandle] | None = None

    def ask(self, asker: object, prompt: str, then: Callable[[bool], None]) -> None:
        if self._open:
            raise Problem("web-host-busy")

        def answer(is_yes: bool) -> None:
            self.withdraw(asker)
            then(is_yes)

        def refuse() -> None:
            answer(False)
            self._host.prompt()

        def lapse() -> None:
            self._host.say("talk-lapsed")
            answer(False)

        options = {
            "yes": Option(say("talk-yes"), lambda: answer(True)),
            "no": Option(say("talk-no"), refuse, ("cancel",)),
        }
        question = Question(prompt, options, "admit", is_final=True)
        timer = asyncio.get_running_loop().call_later(PATIENCE, lapse)
        self._open = question, asker, timer
        self.repeat()

    def repeat(self) -> bool:
        """Whether there is a question."""
        if self._open and self._host.questions.asked is not self._open[0]:
            with self._host.reply():
                self._host.ask(self._open[0])
        return bool(self._open)

    def withdraw(self, asker: object) -> None:
        if self._open and self._open[1] is asker:
            (question, _, timer), self._open = self._open, None
            self._host.questions.withdraw(question)
            timer.cancel()
