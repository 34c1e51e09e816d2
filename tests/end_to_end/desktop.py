"""A private desktop on a virtual screen, with the real Orca screen reader running on it."""

import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from harness.soundcard import SoundCard
from tests.end_to_end.program import until

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?\[?\{", re.DOTALL)
BRAILLE = re.compile(r"BRAILLE LINE: +'(.*)'")
VISIBLE = re.compile(r"VISIBLE: +'(.*)', cursor")
# With no display to ask, Orca takes it for 32 cells. This has it read the width from a file.
DISPLAY_WIDTH = """
import pathlib, orca.braille
refresh = orca.braille.refresh
def refresh_at_width(*args, **options):
    orca.braille._displaySize = [int((pathlib.Path.home() / "cells").read_text()), 1]
    refresh(*args, **options)
orca.braille.refresh = refresh_at_width
"""


class Desktop:
    def __init__(self, stack, env):
        self._stack, self.env, self.trace = stack, env, ""
        self._taken = 0

    def run(self, *command, **options):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | options
        process = subprocess.Popen(command, env=self.env, process_group=0, **quiet)
        self._stack.callback(_end, process)
        return process

    def first_line_of(self, *command):
        return self.run(*command, stdout=subprocess.PIPE, text=True).stdout.readline().strip()

    def set_cells(self, cells):
        home = Path(self.env["HOME"])
        (home / "cells.new").write_text(str(cells))
        (home / "cells.new").replace(home / "cells")

    def start_orca(self):
        self.set_cells(32)
        own = Path(self.env["HOME"]) / ".local" / "share" / "orca"
        own.mkdir(parents=True, exist_ok=True)
        (own / "orca-customizations.py").write_text(DISPLAY_WIDTH)
        # Orca writes its trace a line at a time only to a terminal.
        reading, writing = os.openpty()
        self._stack.callback(os.close, writing)
        threading.Thread(target=self._follow, args=[reading], daemon=True).start()
        self.run("orca", "--debug-file", os.ttyname(writing))
        self.hears("Screen reader on")

    def _follow(self, reading):
        with suppress(OSError), os.fdopen(reading, encoding="utf-8", errors="replace") as lines:
            for line in lines:
                self.trace += line

    @property
    def spoken(self):
        return " ".join(" ".join(SPEECH.findall(self.trace, self._taken)).split())

    def take_spoken(self):
        """What has been spoken since this was last asked."""
        spoken, self._taken = self.spoken, len(self.trace)
        return spoken

    @property
    def brailled(self):
        return BRAILLE.findall(self.trace)

    @property
    def under_the_fingers(self):
        """The part of the braille line that the display has room for, less Orca's end mark."""
        return "".join(VISIBLE.findall(self.trace)[-1:]).partition(" $")[0].strip()

    def hears(self, words):
        until(lambda: words in self.spoken, lambda: f"{words!r}: {self.spoken}")

    def settle(self):
        """Waits until Orca has had nothing to do for a while."""
        size = None
        while size != (size := len(self.trace)):
            time.sleep(0.7)

    def press(self, *keys):
        for key in keys:
            subprocess.run(["xdotool", "key", key], env=self.env, check=True)
            time.sleep(0.15)


def _end(process):
    with process, suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def desktop():
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        env = stack.enter_context(SoundCard()).env
        env = {name: value for name, value in env.items() if not name.startswith(("XDG", "WAYL"))}
        # Orca is written for the system's own Python.
        env |= {"HOME": folder, "XDG_RUNTIME_DIR": folder, "PATH": f"/usr/bin:{env['PATH']}"}
        env |= {"LC_ALL": "C.UTF-8", "ACCESSIBILITY_ENABLED": "1", "GSETTINGS_BACKEND": "memory"}
        own = Desktop(stack, env)
        env["DISPLAY"] = ":" + own.first_line_of("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
        bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        env["DBUS_SESSION_BUS_ADDRESS"] = own.first_line_of(*bus)
        own.run("speech-dispatcher", "--run-single", "--timeout", "0")
        until((Path(folder) / "speech-dispatcher" / "speechd.sock").exists)
        own.run("openbox")
        own.start_orca()
        yield own
