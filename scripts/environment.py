"""Sets up a fresh clone, for play.py and test.py.

This file and those that it imports use only the standard library. They are written so that
Python 3.7 can still read them, and find or name a newer one.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import sysconfig
import zlib
from pathlib import Path

import system_packages
from steps import ROOT, details, hand_over, require, succeeds, tell, tell_failure

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The extras to try, best first. A player can do without those that have no build for their system.
FOR_PLAYING = ["[screen-reader]", ""]
FOR_TESTING = ["[dev]"]


def objection(version: tuple[int, int], platform: str, is_64_bit: bool) -> str:
    """Why a Python will not do, or nothing if it will."""
    if version < (3, 11):
        return "The game needs Python 3.11 or later."
    if platform == "win-arm64":
        return (
            "The speech recogniser has no build for an ARM Python on Windows. The game needs the "
            "64-bit Python for Intel and AMD, which runs on ARM computers too."
        )
    if not is_64_bit:
        return "This Python is 32-bit, and the game's libraries need a 64-bit one."
    return ""


def own_objection() -> str:
    return objection(sys.version_info[:2], sysconfig.get_platform(), sys.maxsize > 2**32)


def use_suitable_python() -> None:
    reason = own_objection()
    if not reason:
        return
    for minor in range(14, 10, -1):
        for name, *options in ([f"python3.{minor}"], ["py", f"-3.{minor}"]):
            found = shutil.which(name)
            ask = [found or name, *options, __file__]
            if found and not subprocess.run(ask, capture_output=True).returncode:
                hand_over([found, *options, *sys.argv])
    sys.exit(f"{reason} Install that from python.org, and try again.")


def is_offline(pip_output: str) -> bool:
    return any(sign in pip_output for sign in ("Retrying (", "ConnectionError", "timed out"))


def install_failure(pip_output: str) -> str:
    if is_offline(pip_output):
        return "The libraries could not be fetched. Check the internet connection, and try again."
    if "No space left" in pip_output:
        return "The libraries could not be installed, because the disk is full."
    return (
        "The libraries could not be installed. One may have no build for this computer, or for "
        "this version of Python. The game is known to install on Python 3.11 to 3.14."
    )


def point_at_clone(packages: Path) -> None:
    """pip writes the clone's path in UTF-8, which Python 3.11 misreads on Windows."""
    way = os.path.relpath(ROOT, packages.resolve())
    for pointer in packages.glob("*voicegame.pth"):
        pointer.write_text(f"{way}\n", encoding="utf-8")


def fingerprint() -> str:
    """Changes when the libraries must be installed again."""
    return str(zlib.crc32(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()))


def make_environment(testing: bool) -> None:
    # The stamp is written last, so a set-up that was cut short is done again.
    stamp, state = VENV / "set-up", fingerprint()
    enough = [f"{state} tests"] if testing else [f"{state} play", f"{state} tests"]
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in enough:
        return
    tell("Installing the game's Python libraries. This takes about a minute, and is done once.")
    pip: list[str | Path] = [PYTHON, "-m", "pip"]
    if not PYTHON.exists() or subprocess.run([*pip, "-V"], capture_output=True).returncode:
        require([sys.executable, "-m", "venv", "--clear", VENV], "Python made no environment.")
    install = [*pip, "install", "--prefer-binary", "--editable"]
    for extras in FOR_TESTING * 2 if testing else FOR_PLAYING:
        if succeeds([*install, f"{ROOT}{extras}"]):
            for packages in VENV.glob("[Ll]ib/**/site-packages"):
                point_at_clone(packages)
            stamp.write_text(enough[0])
            return
        if is_offline(details()) and not testing:
            break
    tell_failure(install_failure(details()))
    sys.exit(1)


def prepare(testing: bool) -> None:
    try:
        use_suitable_python()
        vital = {} if PYTHON.exists() else system_packages.VENV
        if testing:
            vital = {**vital, **system_packages.PLAYING, **system_packages.TESTING}
        if not system_packages.provide({**vital, **system_packages.PLAYING}):
            if not all(map(system_packages.is_present, vital)):
                sys.exit("I cannot go on without them.")
            tell("I will go on without them, but there may be no sound.")
        make_environment(testing)
    except OSError as error:
        sys.exit(f"I cannot set up the game in {ROOT}: {error.strerror}.")


if __name__ == "__main__":
    sys.exit(own_objection() or 0)
