"""The short set-up at the first launch, and the offer to fetch the speech model."""

from collections.abc import Callable
from functools import partial

from voicegame.dialog import preferences
from voicegame.dialog.questions import Act, Option, Question, yes_or_no
from voicegame.dialog.talk import Scene, Talk
from voicegame.language.sentences import say


def offer_download(talk: Talk, then: Act) -> Question:
    def answer(agrees: bool) -> None:
        talk.say("setup-downloading" if agrees else "setup-no-download")
        if agrees:
            talk.host.download()
        then()

    return yes_or_no(say("setup-download"), partial(answer, True), partial(answer, False))


class FirstRun(Scene):
    def __init__(self, talk: Talk, then: Callable[[], None]) -> None:
        super().__init__(talk)
        self._then = then
        self._steps = ["reader", "speed", "model", "hearing"]
        self.may_have_reader = not talk.settings.set_up
        self.was_heard = False  # whether the answer in hand came through the microphone

    def begin(self) -> None:
        self.talk.say("setup-start")
        self.prompt()

    def question(self) -> Question:
        match self._steps[0]:
            case "reader":
                yes, no = partial(self._reader, True), partial(self._reader, False)
                return yes_or_no(say("setup-reader"), yes, no)
            case "speed":
                question = yes_or_no(say("setup-speed"), self._next, self._how_to_change_speed)
                for way in ("faster", "slower"):
                    question.options[way] = Option(
                        say(f"settings-option-{way}"), partial(self._speed, way)
                    )
                return question
            case "model":
                return offer_download(self.talk, self._next)
        mode = self.talk.settings.listening
        return yes_or_no(say("setup-hearing", mode=mode), self._hearing, self._hearing)

    def obey(self, command: str, text: str) -> bool:
        if command in ("skip", "cancel"):
            self._finish()
        elif command == "ready" and self._steps[0] == "hearing":
            self._hearing()
        else:
            return False
        return True

    def choices(self) -> list[Option]:
        return [*super().choices(), self.talk.option("play-choice-skip", "skip")]

    def _reader(self, uses_one: bool) -> None:
        if uses_one:
            self.talk.say("setup-reader-on")
        self.talk.change(screen_reader=uses_one)
        self._next()

    def _how_to_change_speed(self) -> None:
        self.talk.say("setup-speed-how")

    def _speed(self, way: str) -> None:
        preferences.obey(self.talk, way)
        self.prompt()

    def _hearing(self) -> None:
        self.talk.say("setup-heard" if self.was_heard else "setup-not-heard")
        self._next()

    def _next(self) -> None:
        host = self.talk.host
        is_needed = {
            "speed": host.can_speak() and not self.talk.settings.screen_reader,
            "model": host.lacks_model(),
            "hearing": host.can_listen(),
        }
        self._steps = [step for step in self._steps[1:] if is_needed[step]] or ["done"]
        if self._steps == ["done"]:
            self._finish()
        else:
            self.prompt()

    def _finish(self) -> None:
        self.talk.change(set_up=True)
        self.talk.say("setup-done")
        self._then()
