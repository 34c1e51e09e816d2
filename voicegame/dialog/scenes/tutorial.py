"""A short real match in which the luck is fixed, and a guide explains each move first."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.family.seating import bot_names
from voicegame.dialog.questions import Act
from voicegame.dialog.scenes.commentator import Commentator
from voicegame.dialog.scenes.guide import Guide
from voicegame.dialog.scenes.hands import Hands
from voicegame.dialog.scenes.play import Play
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import Cue, note
from voicegame.engine.record import Move
from voicegame.engine.table import Moment, Table
from voicegame.games.game import Game, Lesson
from voicegame.language.sentences import say
from voicegame.match.match import Match

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def teach(talk: "Conversation", game: Game, version: int, then: Act) -> None:
    """A lesson has no save: it is not worth resuming, and does not count as a win."""
    lesson = game.lessons[version]
    learner, bot = lesson.setup.seats
    name = say(f"{game.name}-unnamed", token=learner.token)
    seats = (replace(learner, name=name), replace(bot, name=bot_names()[0]))
    table = Table(game.rules, replace(lesson.setup, seats=seats), lesson.opening)
    match = Match(table, None, [steps for _, steps in lesson.turns])
    talk.go(
        Play(talk, match, False, partial(LessonGuide, lesson), partial(LessonCommentator, then))
    )


class LessonGuide(Guide):
    def __init__(self, lesson: Lesson, talk: "Conversation", match: Match, hands: Hands) -> None:
        super().__init__(talk, match, hands)
        self._lesson = lesson

    @property
    def commentary(self) -> Commentary:
        return Commentary(self.table, "normal", 0)

    def good_move(self) -> Move:
        return self.match.fixed[self.table.made][0].move

    def allows(self, move: Move) -> bool:
        fits = any(step.move == move for step in self.match.fixed[self.table.made])
        if not fits:
            self.talk.say("play-lesson-other-move")
            self.prompt()
        return fits

    def prompt(self) -> None:
        cues = [Cue("turn")] if self.table.moments[-1].seat != self.table.mover else []
        key = f"{self.game.name}-lesson-{self._lesson.turns[self.table.made][0]}"
        move = note("play-lesson-say", move=self.commentary.phrase(self.good_move()))
        self.talk.tell(
            self.commentary.for_mover([note(key, None, *cues, bot=bot_names()[0]), move])
        )
        self.offer_good_move()

    def help(self) -> None:
        self.prompt()
        self.talk.say("play-lesson-start")

    def hint(self, is_why: bool) -> None:
        self.prompt()


class LessonCommentator(Commentator):
    def __init__(self, then: Act, guide: Guide) -> None:
        super().__init__(guide)
        self._then = then

    def open(self, is_resumed: bool) -> None:
        self.talk.say(f"{self.game.name}-lesson", bot=bot_names()[0])
        self.talk.say("play-lesson-start")

    def moved(self, moment: Moment) -> None:
        self.tell_move(moment)

    def finish(self) -> None:
        self.talk.say(f"{self.game.name}-lesson-end")
        self._then()

    def skip(self) -> bool:
        self.talk.say("play-lesson-left")
        self._then()
        return True
