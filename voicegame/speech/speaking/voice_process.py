"""Talks to one speech engine in a child process, and restarts it if it dies or hangs.

Nothing heavy is imported at the top, so the child starts while the game is still loading.
"""

import base64
import json
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.speech.samples import Samples

START_SECONDS = 20  # Windows builds its speech bindings on the first run
# A sentence takes well under a second. The second wait is longer, for a very busy computer.
RENDER_SECONDS = (3, 10)
LETTERS_A_SECOND = 50  # allowed on top, since Piper is slow on an old computer


class _Lost(Exception):
    """The child died, or did not answer in time."""


class _Child:
    def __init__(self, arguments: tuple[str, ...]) -> None:
        # A group of its own keeps the terminal's Ctrl+C from it.
        apart: dict[str, Any]
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        else:
            apart = {"process_group": 0}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "voicegame.speech.speaking.synthesiser", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **apart,
        )
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.has_answered = False
        self._greeting: dict[str, Any] = {}
        threading.Thread(target=self._read, name="voice", daemon=True).start()

    def voices(self) -> list[str]:
        self._greeting = self._greeting or self._answer(START_SECONDS)
        if "missing" in self._greeting:
            raise Problem("sound-no-voice", system=sys.platform)
        return list(self._greeting["voices"])

    def render(self, text: str, voice: str, rate: float, seconds: float) -> tuple[bytes, float]:
        self.voices()
        assert self.process.stdin
        request = json.dumps({"text": text, "voice": voice, "rate": rate})
        try:
            self.process.stdin.write(request.encode() + b"\n")
            self.process.stdin.flush()
        except (OSError, ValueError):
            raise _Lost from None
        answer = self._answer(seconds)
        return base64.b64decode(answer["sound"]), answer["rate"]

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
                self.has_answered = True
        self._answers.put(b"")

    def _answer(self, seconds: float) -> dict[str, Any]:
        try:
            return dict(json.loads(self._answers.get(timeout=seconds)))
        except (queue.Empty, ValueError):
            raise _Lost from None


class VoiceProcess:
    """Any thread may use it. The arguments go to `synthesiser`."""

    def __init__(self, *arguments: str) -> None:
        self._arguments = arguments
        self._child = _Child(arguments)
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

    def render(self, text: str, voice: str, rate: int, pitch: float) -> "Samples":
        from voicegame.speech.speaking import shaping

        # Raising the pitch speeds the words up, so the engine is asked to speak slower.
        wanted = rate / pitch
        with self._turn:
            for seconds in RENDER_SECONDS:
                try:
                    limit = seconds + len(text) / LETTERS_A_SECOND
                    file, reached = self._child.render(text, voice, wanted, limit)
                    return shaping.speech(file, wanted / reached, pitch)
                except (_Lost, shaping.NotSound):
                    self._restart()
        raise Problem("sound-voice-failed")

    def rest(self) -> None:
        """Frees the child's memory. The next sentence finds it gone, and starts another."""
        if self._child.has_answered:
            with suppress(Problem):
                self.voices()
                with self._turn:
                    self._child.end()

    def close(self) -> None:
        with self._swap:
            self._closed = True
            self._child.end()

    def _restart(self) -> None:
        with self._swap:
            if self._closed:
                raise Problem("sound-voice-failed")
            self._child.end()
            try:
                self._child = _Child(self._arguments)
            except OSError:
                raise Problem("sound-voice-failed") from None
