"""The short set-up at the first launch, and the offer to fetch the speech model."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog import preferences
from voicegame.dialog.questions import Act, Option, Question, confirm, yes_or_no
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def begin(talk: "Conversation") -> None:
    if not talk.settings.set_up:
        set_up(talk)
    elif talk.device.lacks_model():
        talk.ask(replace(_download(talk, talk.prompt), lapses=False))
    else:
        talk.prompt()


def set_up(talk: "Conversation") -> None:
    talk.say("setup-start")
    _SetUp(talk).ask_reader()


def download(talk: "Conversation") -> None:
    if talk.device.lacks_model():
        talk.ask(_download(talk, talk.prompt))
    else:
        talk.say("setup-nothing-to-download")


def download_voice(talk: "Conversation") -> None:
    def agree() -> None:
        talk.say("model-started")
        talk.device.download("voice")

    if name := talk.device.natural_voice():
        talk.change(voice=name)
        talk.say("settings-voice", value=name)
    else:
        talk.ask(confirm("voice", talk.device.offer_voice(), agree, talk.prompt))


def _download(talk: "Conversation", then: Act) -> Question:
    def answer(agrees: bool) -> None:
        talk.say("setup-downloading" if agrees else "setup-no-download")
        if agrees:
            talk.device.download("model")
        then()

    return confirm("download", say("setup-download"), partial(answer, True), partial(answer, False))


class _SetUp:
    """Each step asks its question if there is any point in it, and then takes the next."""

    def __init__(self, talk: "Conversation") -> None:
        self._talk = talk

    def ask_reader(self) -> None:
        yes, no = partial(self._take_reader, True), partial(self._take_reader, False)
        self._ask(yes_or_no(say("setup-reader"), yes, no, "reader"))

    def _ask(self, question: Question, **more: Option) -> None:
        skip = Option(say("play-choice-skip"), self._finish, ("cancel",))
        options = question.options | more | {"skip": skip}
        self._talk.ask(replace(question, options=options, lapses=False))

    def _take_reader(self, uses_one: bool) -> None:
        if uses_one:
            self._talk.say("setup-reader-on")
        self._talk.change(screen_reader=uses_one)
        if self._talk.device.can_speak() and not uses_one:
            self._ask_speed()
        else:
            self._ask_model()

    def _ask_speed(self, key: str = "setup-speed") -> None:
        ways = {
            way: Option(say(f"settings-option-{way}"), partial(self._take_speed, way))
            for way in ("faster", "slower")
        }
        no = partial(self._ask_speed, "setup-speed-how")
        self._ask(yes_or_no(say(key), self._ask_model, no, "speed"), **ways)

    def _take_speed(self, way: str) -> None:
        preferences.obey(self._talk, way)
        self._ask_speed()

    def _ask_model(self) -> None:
        if self._talk.device.lacks_model():
            self._ask(_download(self._talk, self._ask_hearing))
        else:
            self._ask_hearing()

    def _ask_hearing(self) -> None:
        if not self._talk.device.can_listen():
            return self._finish()
        prompt = say("setup-hearing", mode=self._talk.settings.listening)
        yes = Option(say("talk-yes"), self._take_hearing, ("ready", "chat hello"))
        return self._ask(yes_or_no(prompt, yes.act, yes.act, "hearing"), yes=yes)

    def _take_hearing(self) -> None:
        self._talk.say("setup-heard" if self._talk.inputs.was_heard else "setup-not-heard")
        self._finish()

    def _finish(self) -> None:
        self._talk.change(set_up=True)
        self._talk.say("setup-done")
        self._talk.prompt()
