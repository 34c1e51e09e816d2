"""Plays audio scripts through the same listener and conversation as live play."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.device import Device
from voicegame.engine.record import clean_name
from voicegame.language.line import Message, text_of
from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.scripting.format import CHECKS, Script, Step, read_script
from voicegame.settings import Settings
from voicegame.speech.speaking.voice import Voice
from voicegame.storage.log import Log
from voicegame.storage.saves import Saves

if TYPE_CHECKING:
    from vosk import Model

    from voicegame.speech.speaking.recording import Recording


SPEAKING_RATE = 150  # words a minute; synthetic speech is understood best a little slow


class Studio(ExitStack):
    """What a run of scripts shares. Each part is loaded only if some script needs it."""

    def __init__(self, model: Callable[[], Path], is_typed: bool = False) -> None:
        super().__init__()
        self._model = model
        self.is_typed = is_typed
        self.log: Log | None = None
        self.recording: Recording | None = None

    @cached_property
    def model(self) -> "Model":
        from voicegame.speech.hearing.listener import load_model

        return load_model(self._model())

    @cached_property
    def voice(self) -> Voice:
        return self.enter_context(closing(Voice()))

    def record_to(self, path: Path) -> None:
        from voicegame.speech.speaking.recording import Recording

        self.recording = self.enter_context(closing(Recording(path, self.voice, Settings())))


class Performance(Device):
    """One script, from default settings and no saves. It leaves the player's own alone."""

    def __init__(self, script: Script, studio: Studio, home: Path) -> None:
        self._script, self._studio = script, studio
        self._heard: list[str] = []
        self._said: list[str] = []
        self._voice = ""
        seeds = count(script.seed + bool(script.setup))
        self.conversation = Conversation(
            self, Saves(home), Settings(set_up=True, story=False, hands="open"), seeds.__next__
        )

    def tell(self, message: Message, is_secret: bool) -> None:
        self._said += filter(None, [text_of(message)])
        if self._studio.recording:
            for line in message:
                self._studio.recording.add_line(line)

    def log(self, kind: str, **fields: object) -> None:
        if self._studio.log:
            self._studio.log.write(kind, **fields)

    def run(self) -> list[str]:
        """The report of the first check that fails, or nothing."""
        if self._script.setup:
            self.conversation.play(self._script.setup)
        else:
            self.conversation.open_lobby()
        for step in self._script.steps:
            if step.word == "voice":
                self._voice = step.text
            elif step.word in CHECKS:
                if not self._holds(step):
                    return self._failure(step, step.word)
            elif self.conversation.is_over:
                return self._failure(step, "over")
            else:
                self._heard, self._said = [], []
                self._give(step)
        return []

    def _give(self, step: Step) -> None:
        file, _, words = step.text.partition("|") if step.word == "clip" else ("", "", step.text)
        try:
            if step.word != "type" and not self._studio.is_typed:
                return self._speak(file.strip(), words)
            if step.word == "clip" and not words.strip():
                raise Problem("script-no-words")
        except Problem as problem:
            raise self._script.mistake(step.line, problem) from None
        self._heard.append(words.strip())
        return self.conversation.typed(words.strip())

    def _speak(self, file: str, words: str) -> None:
        from voicegame.speech.audio_files import read_clip
        from voicegame.speech.devices.mixer import RATE
        from voicegame.speech.hearing.listener import Listener, hear_clip

        studio, conversation = self._studio, self.conversation
        if file:
            samples, rate = read_clip(self._script.path.parent / file.replace("\\", "/"))
        else:
            samples, rate = studio.voice.render(words, self._voice, SPEAKING_RATE), RATE
        if studio.recording:
            studio.recording.add_clip(samples, rate)
        listener = Listener(studio.model, conversation.expectation, conversation.settings.patience)
        for hearing in hear_clip(listener, samples, rate):
            self._heard.append(hearing.text)
            conversation.heard(hearing)

    def _holds(self, check: Step) -> bool:
        if check.word == "silent":
            # The game ignores table talk, but answers every typed line.
            return not self._said or self._studio.is_typed
        is_said = _plain(check.text) in _plain(" ".join(self._said))
        return is_said == (check.word == "expect")

    def _failure(self, step: Step, check: str) -> list[str]:
        where = {"file": str(self._script.path), "text": clean_name(step.text)}
        nothing = say("script-nothing")
        return [
            say("script-failed", line=step.line, check=check, **where),
            say("script-heard", text=clean_name(", ".join(self._heard)) or nothing),
            say("script-said", text=" ".join(self._said) or nothing),
        ]


def run(files: list[Path], studio: Studio) -> int:
    status = 0
    for file in files:
        try:
            with TemporaryDirectory() as home:
                performance = Performance(read_script(file), studio, Path(home))
                try:
                    failure = performance.run()
                finally:
                    performance.conversation.leave()
        except Problem as problem:
            failure = [explain(problem)]
        print("\n".join(failure) or say("script-passed", file=str(file)), flush=True)
        status |= bool(failure)
    return status


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("\u2019", "'").split())
