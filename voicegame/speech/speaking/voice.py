"""Turns text into samples, through a pyttsx3 child process that it restarts when need be.

Nothing heavy is imported at the top, so the child starts while the game is still loading.
"""

import base64
import json
import queue
import re
import subprocess
import sys
import textwrap
import threading
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.speech.samples import Samples

LONGEST_PIECE = 300  # characters; very long text crashes eSpeak
START_SECONDS = 20  # Windows builds its speech bindings on the first run
# A sentence takes hundredths of a second. The second wait is longer, for a very busy computer.
RENDER_SECONDS = (3, 10)


def speakable(text: str) -> str:
    """Drops what an engine would obey: control codes on eSpeak, XML on Windows, [[ ]] on macOS."""
    plain = "".join(" " if unicodedata.category(letter)[0] == "C" else letter for letter in text)
    return " ".join(re.sub(r"[<>\[\]]", " ", plain).split())


class _Lost(Exception):
    """The child died, or did not answer in time."""


class _Child:
    def __init__(self) -> None:
        # A group of its own keeps the terminal's Ctrl+C from it.
        apart: dict[str, Any]
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        else:
            apart = {"process_group": 0}
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("synthesiser.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **apart,
        )
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._greeting: dict[str, Any] = {}
        threading.Thread(target=self._read, name="voice", daemon=True).start()

    def voices(self) -> list[str]:
        self._greeting = self._greeting or self._answer(START_SECONDS)
        if "missing" in self._greeting:
            raise Problem("sound-no-voice", system=sys.platform)
        return list(self._greeting["voices"])

    def render(self, text: str, voice: str, rate: int, seconds: float) -> bytes:
        self.voices()
        assert self.process.stdin
        request = json.dumps({"text": text, "voice": voice, "rate": rate})
        try:
            self.process.stdin.write(request.encode() + b"\n")
            self.process.stdin.flush()
        except (OSError, ValueError):
            raise _Lost from None
        return base64.b64decode(self._answer(seconds)["sound"])

    def end(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(b"")

    def _answer(self, seconds: float) -> dict[str, Any]:
        try:
            return dict(json.loads(self._answers.get(timeout=seconds)))
        except (queue.Empty, ValueError):
            raise _Lost from None


class Voice:
    """Any thread may use it."""

    def __init__(self) -> None:
        self._child = _Child()
        self._voices: list[str] | None = None
        self._closed = False
        self._turn = threading.Lock()
        # Apart from the turn, so that closing need not wait for a hung render.
        self._swap = threading.Lock()

    @property
    def pid(self) -> int:
        return self._child.process.pid

    def voices(self) -> list[str]:
        """The English voices, with the default first."""
        if self._voices is None:
            with self._turn:
                try:
                    self._voices = self._child.voices()
                except _Lost:
                    self._restart()
                    raise Problem("sound-voice-failed") from None
        return list(self._voices)

    def render(self, text: str, voice: str = "", rate: int = 175) -> "Samples":
        """Mono samples at the mixer's rate, with no silence at either end.

        A voice that this computer lacks is replaced by the default.
        """
        from voicegame.speech.speaking import shaping

        pieces = textwrap.wrap(speakable(text), LONGEST_PIECE)
        with self._turn:
            return shaping.join([self._render(piece, voice, rate) for piece in pieces])

    def close(self) -> None:
        with self._swap:
            self._closed = True
            self._child.end()

    def _render(self, text: str, voice: str, rate: int) -> "Samples":
        from voicegame.speech.speaking import shaping

        for seconds in RENDER_SECONDS:
            try:
                return shaping.speech(self._child.render(text, voice, rate, seconds))
            except (_Lost, shaping.NotSound):
                self._restart()
        raise Problem("sound-voice-failed")

    def _restart(self) -> None:
        with self._swap:
            if self._closed:
                raise Problem("sound-voice-failed")
            self._child.end()
            try:
                self._child = _Child()
            except OSError:
                raise Problem("sound-voice-failed") from None
