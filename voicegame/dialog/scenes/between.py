"""The scenes in which nobody is moving: a guest's wait, a pause, and the end of a game."""

from voicegame.dialog.context import Context
from voicegame.dialog.questions import Choice, Question, yes_or_no
from voicegame.language.sentences import say


class AwaitingHost:
    def __init__(self, context: Context) -> None:
        self.context = context

    def contexts(self) -> tuple[str, ...]:
        match = self.context.match
        return ("common", match.game.name, "lobby") if match else ("common", "lobby")

    def question(self) -> Question | None:
        return None

    def prompt(self) -> None:
        if question := self.question():
            self.context.put(question)
        else:
            self.context.say("play-host-chooses")

    def help(self) -> None:
        self.context.prompt()

    def choices(self) -> list[Choice]:
        question = self.question()
        return question.choices if question else []

    def expected(self) -> list[str]:
        return []

    def obvious_step(self) -> str | None:
        return None


class GameOver(AwaitingHost):
    def question(self) -> Question:
        prompt = say("story-series-offer" if self._offers_series() else "play-again")
        return yes_or_no("again", prompt, "again", "menu")

    def choices(self) -> list[Choice]:
        series = (
            [Choice(say("label-series", value="none"), "series")] if self._offers_series() else []
        )
        return super().choices() + series

    def _offers_series(self) -> bool:
        return self.context.commentary.has_story and not self.context.game.setup.round


class Paused(AwaitingHost):
    def contexts(self) -> tuple[str, ...]:
        return ("paused",)

    def prompt(self) -> None:
        self.context.say("talk-paused")

    def choices(self) -> list[Choice]:
        return [Choice(say("talk-carry-on"), "back")]

    def expected(self) -> list[str]:
        return ["back"]

    def obvious_step(self) -> str:
        return "back"
