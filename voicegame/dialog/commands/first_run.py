"""The short set-up at the first launch, and the offers to fetch a speech model or a voice."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import Act, Option, Question, confirmation, nothing, yes_or_no
from voicegame.dialog.situation import Situation
from voicegame.language.sentences import say
from voicegame.problem import Problem

READER = "reader"  # the question


def begin(context: Context) -> None:
    if not context.settings.set_up:
        set_up(context)
    elif context.ports.hardware.lacks_model():
        context.ask(replace(_download(context, nothing), lapses=False))


def _lacks_model(situation: Situation) -> None:
    if not situation.ports.hardware.lacks_model():
        raise Problem("setup-nothing-to-download")


def _has_program(situation: Situation) -> None:
    if not situation.ports.has_program:
        raise Problem("site-no-terminal")


@command("setup", kind=Kind.CHANGE, who=Who.HOST, needs=[_has_program], menu="devices")
def set_up(context: Context) -> None:
    context.say("setup-start")
    _SetUp(context).ask_reader()


@command(
    "download", kind=Kind.CHANGE, who=Who.HOST, needs=[_lacks_model], menu="devices", is_local=True
)
def download(context: Context) -> None:
    context.ask(_download(context, nothing))


@command("download voice", kind=Kind.CHANGE, who=Who.HOST, is_local=True)
def download_voice(context: Context) -> None:
    hardware = context.ports.hardware

    def agree() -> None:
        context.say("model-started")
        hardware.download("voice")

    if name := hardware.natural_voice():
        context.change(voice=name)
        context.say("settings-voice", value=name)
    else:
        context.ask(confirmation("voice", hardware.offer_voice(), agree))


def _download(context: Context, then: Act) -> Question:
    def answer(agrees: bool) -> None:
        context.say("setup-downloading" if agrees else "setup-no-download")
        if agrees:
            context.ports.hardware.download("model")
        then()

    prompt = say("setup-download")
    return confirmation("download", prompt, partial(answer, True), partial(answer, False))


class _SetUp:
    """Each step asks its question if there is any point in it, and then takes the next."""

    def __init__(self, context: Context) -> None:
        self._context, self._hardware = context, context.ports.hardware

    def ask_reader(self) -> None:
        yes, no = partial(self._take_reader, True), partial(self._take_reader, False)
        question = yes_or_no(READER, say("setup-reader"), yes, no)
        agreed = Option(say("talk-yes"), yes, ("set screen_reader on", "set braille 40"))
        self._ask(question, yes=agreed)

    def _ask(self, question: Question, **more: Option) -> None:
        skip = Option(say("label-skip"), self._finish, ("cancel",))
        options = question.options | more | {"skip": skip}
        self._context.ask(replace(question, options=options, lapses=False))

    def _take_reader(self, uses_one: bool) -> None:
        if uses_one:
            self._context.say("setup-reader-on")
        self._context.change(screen_reader=uses_one)
        if self._hardware.can_speak() and not uses_one:
            self._ask_speed()
        else:
            self._ask_model()

    def _ask_speed(self, key: str = "setup-speed") -> None:
        ways = {
            way: Option(say(f"label-{way}"), partial(self._take_speed, way))
            for way in ("faster", "slower")
        }
        no = partial(self._ask_speed, "setup-speed-how")
        self._ask(yes_or_no("speed", say(key), self._ask_model, no), **ways)

    def _take_speed(self, way: str) -> None:
        self._context.run(way)
        self._ask_speed()

    def _ask_model(self) -> None:
        if self._hardware.lacks_model():
            self._ask(_download(self._context, self._ask_hearing))
        else:
            self._ask_hearing()

    def _ask_hearing(self) -> None:
        if not self._hardware.can_listen():
            return self._finish()
        prompt = say("setup-hearing", mode=self._context.settings.listening)
        yes = Option(say("talk-yes"), self._take_hearing, ("ready", "chat hello"))
        return self._ask(yes_or_no("hearing", prompt, yes.act, yes.act), yes=yes)

    def _take_hearing(self) -> None:
        self._context.say("setup-heard" if self._context.source == "heard" else "setup-not-heard")
        self._finish()

    def _finish(self) -> None:
        self._context.change(set_up=True)
        self._context.say("setup-done")
