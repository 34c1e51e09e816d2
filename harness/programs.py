"""The real program on pipes, as a host or a guest, followed through its log."""

import json
import os
import subprocess
import sys
import time

PATIENCE = 30  # seconds; only a failing test waits this long


def until(find, what="it"):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return found


class Program:
    def __init__(self, home, *words, **env):
        home.mkdir(parents=True, exist_ok=True)
        self._log = home / f"log-{time.time_ns()}.jsonl"
        self._printed = self._log.with_suffix(".txt")
        # `--page` must not open the developer's own browser.
        env = os.environ | {"VOICEGAME_HOME": str(home), "BROWSER": "true"} | env
        command = [sys.executable, "-P", "-m", "voicegame", *words, "--log", self._log]
        with self._printed.open("wb") as out:
            self.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=out, stderr=out, env=env
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()

    def end(self):
        """Ends its input, and gives its exit status."""
        self.process.stdin.close()
        return self.process.wait(PATIENCE)

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()

    @property
    def printed(self):
        return self._printed.read_text(encoding="utf-8")

    def entries(self, kind):
        lines = self._log.read_bytes().split(b"\n")[:-1] if self._log.exists() else []
        return [entry for entry in map(json.loads, lines) if entry["kind"] == kind]

    def link(self, kind="shared"):
        self._until(lambda: self.entries(kind), "a link")
        return self.entries(kind)[-1]["link"]

    def expect(self, text, times=1):
        self._until(lambda: self.printed.count(text) >= times, repr(text))

    def _until(self, find, what):
        try:
            until(lambda: self.process.poll() is not None or find(), what)
            assert find(), f"It ended without {what}."
        except AssertionError as error:
            raise AssertionError(f"{error} It printed:\n{self.printed}") from None
