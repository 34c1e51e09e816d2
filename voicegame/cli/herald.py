"""Prints and speaks for one-off commands and fatal errors, where there is no game to narrate."""

import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from voicegame.language.line import Line
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.devices.stderr import quiet_stderr
from voicegame.speech.speaking.voice import Voice
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.speech.devices.connections import Restored

LONGEST_WAIT = 180  # seconds


class Loudspeaker:
    """The parts that make sound, joined up. What goes wrong with them is kept in `problems`."""

    def __init__(
        self, settings: Settings, captured: "Callable[[bytes, int], None]" = lambda *_: None
    ) -> None:
        self.problems: list[Problem] = []
        with ExitStack() as stack:
            stack.enter_context(quiet_stderr(home() / "sound.log"))
            self.voice = Voice(home())
            self.voice.report = self._note
            stack.callback(self.voice.close)
            # Only now, so that they load while the voice is starting.
            from voicegame.speech.devices.connections import Devices
            from voicegame.speech.devices.mixer import Mixer
            from voicegame.speech.speaking.narrator import Narrator

            mixer = Mixer()
            self.devices = Devices(mixer, captured, lambda *_: None, self._note)
            stack.callback(self.devices.close)
            self.narrator = Narrator(self.voice, mixer, self._note, lambda: None)
            stack.callback(self.narrator.close)
            self.narrator.configure(settings)
            self.narrator.voiced = not settings.screen_reader
            self.devices.use(settings.speaker, None)
            self.devices.wait()
            self.close = stack.pop_all().close

    def _note(self, news: "Problem | Restored") -> None:
        if isinstance(news, Problem):
            self.problems.append(news)


class Herald:
    """It makes no complaint about sound: the message in hand matters more."""

    def __init__(self, settings: Settings, output: Loudspeaker | None = None) -> None:
        self._output = output
        if not output and not settings.screen_reader:
            # The error to be announced may be that an audio library will not load.
            with suppress(ImportError, OSError):
                self._output = Loudspeaker(settings)

    def say(self, text: str) -> None:
        """Prints at once, and speaks after what is already being spoken."""
        with suppress(OSError):  # With the terminal gone, the voice is the only route left.
            encoding = sys.stdout.encoding or "utf-8"
            print(text.encode(encoding, "replace").decode(encoding), flush=True)
        if self._output:
            self._output.narrator.say(Line(text))

    def stop(self) -> None:
        if self._output:
            self._output.narrator.stop()

    def wait(self) -> None:
        # In short steps, because on Windows Ctrl+C cannot break into a wait.
        for _ in range(LONGEST_WAIT * 5):
            if not self._output or self._output.narrator.wait(0.2):
                return

    def close(self) -> None:
        """Lets the speech finish first, unless Ctrl+C cuts it short."""
        with suppress(KeyboardInterrupt):
            self.wait()
        if self._output:
            self._output.close()
            self._output = None
