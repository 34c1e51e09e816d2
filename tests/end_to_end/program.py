"""The real program in a pseudo-terminal of its own, watched through its output and its log."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import psutil

COMMAND = [sys.executable, "-m", "voicegame"]
CLIPS = Path(__file__).parent.parent.parent / "audio" / "clips"
PATIENCE = 25  # seconds; a limit for a busy machine, and never a measure

UP, DOWN, ESCAPE, SHIFT_TAB = "\x1b[A", "\x1b[B", "\x1b", "\x1b[Z"
PAGE_UP, PAGE_DOWN = "\x1b[5~", "\x1b[6~"
F1, F2, F4, F6, F9 = "\x1bOP", "\x1bOQ", "\x1bOS", "\x1b[17~", "\x1b[20~"


def until(check, what=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, f"Waited in vain. {what()}"
        time.sleep(0.01)
    return found


def entries(log, kind=None):
    lines = log.read_bytes().split(b"\n")[:-1] if log.exists() else []
    return [entry for entry in map(json.loads, lines) if kind in (None, entry["kind"])]


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def speak(game, room, tape, clip, reply):
    """Says it again if there is no answer, as a person would while the model is loading."""
    before = len(game.said)

    def is_answered():
        tape.wait_for_quiet(0.3)
        room.play(CLIPS / clip)
        for _ in range(200):
            if any(reply in text for text in game.said[before:]):
                return True
            time.sleep(0.01)
        return False

    until(is_answered, lambda: entries(game.log))


class Program:
    def __init__(self, words, log, env=None, size=(24, 80), command=COMMAND):
        self.log, self.size = log, size
        self.output = ""
        self._passed = 0  # how many of the game's messages have been waited for
        env = {**(env or os.environ), "TERM": "xterm-256color"}
        for name in ("COLUMNS", "LINES", "DISPLAY", "WAYLAND_DISPLAY"):
            env.pop(name, None)
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], *words.split(), "--log", str(log)],
            env=env,
            dimensions=size,
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.process = psutil.Process(self.child.pid)
        self._watching = True
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def _watch(self):
        with suppress(pexpect.EOF):
            while self._watching:
                with suppress(pexpect.TIMEOUT):
                    self.output += self.child.read_nonblocking(1 << 16, 0.05)

    @property
    def said(self):
        return [entry["text"] for entry in entries(self.log, "said")]

    @property
    def moves(self):
        return [entry["command"] for entry in entries(self.log, "move")]

    def says(self, words):
        """Waits for the next message that holds `words`."""

        def find():
            said = self.said
            return next((n + 1 for n in range(self._passed, len(said)) if words in said[n]), 0)

        self._passed = until(find, lambda: f"{words!r} is not in {self.said[self._passed :]}")
        return self.said[self._passed - 1]

    def shows(self, words):
        until(lambda: words in " ".join(self.output.split()), lambda: repr(self.output[-2000:]))

    def press(self, keys, reply=None):
        if reply:
            self._passed = len(self.said)
        self.child.send(keys)
        return reply and self.says(reply)

    def type(self, line, reply=None):
        return self.press(line + "\r", reply)

    def ready(self):
        """Waits until keys are read one at a time."""
        until(lambda: self.output and not self.child.getecho(), lambda: self.output)
        return self

    def hang_up(self):
        self._watching = False
        self._watcher.join()
        self.child.ptyproc.fileobj.close()

    def wait(self):
        """The exit status."""
        self._watcher.join(PATIENCE)
        until(lambda: not self.child.isalive(), lambda: self.output[-2000:])
        assert "Traceback" not in self.output
        return self.child.exitstatus

    def close(self):
        with suppress(psutil.NoSuchProcess):
            for process in [*self.process.children(), self.process]:
                process.kill()
        self._watching = False
        self._watcher.join()
        self.child.close(force=True)
