"""Runs the steps of set-up, and tells of them in lines that a screen reader reads well."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
LOG = CACHE / "set-up.log"
PROGRESS_SECONDS = 8


def tell(text: str) -> None:
    # A clone's path may hold letters that the output's encoding lacks.
    encoding = sys.stdout.encoding
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def succeeds(command: Sequence[object]) -> bool:
    """Runs a long step. Its output is noise to a screen reader, so it goes to a file."""
    CACHE.mkdir(exist_ok=True)
    words = list(map(str, command))
    with LOG.open("wb") as output:
        process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        while process.returncode is None:
            try:
                process.wait(PROGRESS_SECONDS)
            except subprocess.TimeoutExpired:
                tell("Still working.")
    return not process.returncode


def details() -> str:
    return LOG.read_text(encoding="utf-8", errors="replace").strip()


def tell_failure(failure: str) -> None:
    lines = details().splitlines()
    tell("\n".join(lines if os.environ.get("CI") else lines[-1:]))
    tell(f"{failure} The details are in {LOG}.")


def require(command: Sequence[object], failure: str) -> None:
    """A download that fails once often works the next time, so there are two tries."""
    if not (succeeds(command) or succeeds(command)):
        tell_failure(failure)
        sys.exit(1)


def hand_over(command: list[str | Path]) -> NoReturn:
    """Becomes `command`, so that keys and signals go straight to it."""
    if os.name != "nt":
        os.execv(command[0], tuple(command))
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
