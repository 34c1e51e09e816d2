"""Turns text into samples, with one of the computer's own voices or with the natural one."""

import re
import textwrap
import threading
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.problem import Problem, VoiceReplaced
from voicegame.speech import natural_voice
from voicegame.speech.speaking.voice_process import VoiceProcess

if TYPE_CHECKING:
    from voicegame.speech.samples import Samples

LONGEST_PIECE = 300  # characters; very long text crashes eSpeak


def speakable(text: str) -> str:
    """Drops what an engine would obey: control codes on eSpeak, XML on Windows, [[ ]] on macOS."""
    plain = "".join(" " if unicodedata.category(letter)[0] == "C" else letter for letter in text)
    return " ".join(re.sub(r"[<>\[\]]", " ", plain).split())


class Voice:
    """Any thread may use it. The natural voice is looked for in `home`, the data folder.

    If that voice fails, `report` is told once, and the computer's own speaks in its place.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.report: Callable[[Problem], None] = lambda _: None
        self._home = home
        self._system = VoiceProcess()
        self._natural: VoiceProcess | None = None
        self._may_be_natural = True
        self._copy: int | None = None
        self._swap = threading.Lock()

    @property
    def pid(self) -> int:
        return (self._natural or self._system).pid

    @property
    def has_natural(self) -> bool:
        """Whether the natural voice is installed, and has not failed."""
        return bool(self._home and self._may_be_natural and natural_voice.installed(self._home))

    def voices(self) -> list[str]:
        """The English voices: the default, the natural one if there is one, and the rest."""
        if not self.has_natural:
            return self._system.voices()
        own = []
        with suppress(Problem):
            own = self._system.voices()
        return [*own[:1], natural_voice.NAME, *own[1:]]

    def choose(self, voice: str) -> None:
        """Starts the natural voice before it is needed, or frees its memory when it is not."""
        copy = natural_voice.which_copy(self._home) if self._home else 0
        # After a failure it has another chance once it is chosen anew, or installed afresh.
        if self._copy not in (None, copy) or not natural_voice.is_named(voice):
            self._end_natural(may_return=True)
        self._copy = copy
        self._process_for(voice)

    def render(self, text: str, voice: str = "", rate: int = 175, pitch: float = 1) -> "Samples":
        """Mono samples at the mixer's rate, with no silence at either end.

        A voice that this computer lacks is replaced by the default.
        """
        from voicegame.speech.speaking import shaping

        pieces = textwrap.wrap(speakable(text), LONGEST_PIECE)
        return shaping.join([self._render(piece, voice, rate, pitch) for piece in pieces])

    def close(self) -> None:
        self._end_natural(may_return=False)
        self._system.close()

    def _render(self, text: str, voice: str, rate: int, pitch: float) -> "Samples":
        if natural := self._process_for(voice):
            try:
                samples = natural.render(text, voice, rate, pitch)
                self._system.rest()
                return samples
            except Problem:
                # It is no failure if the player has just chosen another voice.
                if natural is self._natural and self._end_natural(may_return=False):
                    self.report(VoiceReplaced("sound-natural-failed"))
        return self._system.render(text, voice, rate, pitch)

    def _process_for(self, voice: str) -> VoiceProcess | None:
        """None where the computer's own voice is to speak."""
        with self._swap:
            if not (self._home and natural_voice.is_named(voice) and self._may_be_natural):
                return None
            self._natural = self._natural or VoiceProcess(str(natural_voice.folder_in(self._home)))
            return self._natural

    def _end_natural(self, may_return: bool) -> bool:
        """Whether it was running."""
        with self._swap:
            natural, self._natural, self._may_be_natural = self._natural, None, may_return
        if natural:
            natural.close()
        return natural is not None
