"""A short real game in which the luck is fixed and each move is explained first."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.dialog.questions import Option, Question
from voicegame.dialog.scenes.play import Play
from voicegame.dialog.seating import bot_names
from voicegame.dialog.talk import Talk
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import Cue, note
from voicegame.engine.record import Move, Step
from voicegame.engine.table import Moment, Table
from voicegame.games.game import Game
from voicegame.language.sentences import say


class Tutorial(Play):
    def __init__(self, talk: Talk, game: Game, then: Callable[[], None]) -> None:
        learner, bot = game.lesson.setup.seats
        name = say(f"{game.name}-unnamed", token=learner.token)
        seats = (replace(learner, name=name), replace(bot, name=bot_names()[0]))
        setup = replace(game.lesson.setup, seats=seats)
        super().__init__(talk, Table(game.rules, setup, game.lesson.opening))
        self._then = then

    @property
    def story(self) -> Commentary:
        return Commentary(self.table, "normal")

    @property
    def skips_bots(self) -> bool:
        return False

    @property
    def is_saved(self) -> bool:
        return False

    def begin(self) -> None:
        if self.game.name not in self.talk.settings.tutorials_offered:
            offered = (*self.talk.settings.tutorials_offered, self.game.name)
            self.talk.change(tutorials_offered=offered)
        self.talk.say(f"{self.game.name}-lesson", bot=bot_names()[0])
        self.talk.say("play-lesson-start")
        self.prompt()

    def question(self) -> Question | None:
        return None if self.table.winners else super().question()

    def prompt(self) -> None:
        made = len(self.table.moments) - 1
        cues = [Cue("turn")] if self.table.moments[-1].seat != self.table.mover else []
        lesson = note(f"{self.game.name}-lesson-{made}", None, *cues, bot=bot_names()[0])
        self.tell(lesson, note("play-lesson-say", move=self.story.phrase(self.good_move())))

    def help(self) -> None:
        self.prompt()
        self.talk.say("play-lesson-start")

    def hint(self) -> None:
        self.prompt()

    def choices(self) -> list[Option]:
        return [*super().choices(), self.talk.option("play-choice-skip", "skip")]

    def obey(self, command: str, text: str) -> bool:
        if command == "skip":
            self.talk.say("play-lesson-left")
            self._then()
            return True
        return super().obey(command, text)

    def attempt(self, move: Move) -> None:
        if move in self.table.moves() and move != self.good_move():
            self.talk.asked = None
            self.talk.say("play-lesson-other-move")
            self.prompt()
        else:
            super().attempt(move)

    def good_move(self) -> Move:
        return self._step.move

    def next_bot_move(self) -> Move:
        return self._step.move

    def advance(self, move: Move) -> Moment:
        return self.table.play(move, self._step.outcomes)

    def keep(self) -> None:
        """A lesson is not worth resuming, and does not count as a win."""

    def finish(self) -> None:
        self.talk.say(f"{self.game.name}-lesson-end")
        self._then()

    @property
    def _step(self) -> Step:
        return self.game.lesson.steps[len(self.table.moments) - 1]
