"""The doctor's report, for whoever will mend the game.

It has no path and no free text, since a folder, a device or a phrase may bear a child's name.
"""

import platform
import re
import sys
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Literal, get_origin, get_type_hints

from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech import natural_voice

PACKAGES = ("voicegame", "vosk", "pyttsx3", "sounddevice", "prompt_toolkit", "prismatoid")
PACKAGE = Path(__file__).parents[1]


def write_report(
    file: Path, faults: dict[str, Problem | None], settings: Settings, home: Path
) -> None:
    kind = "packaged" if getattr(sys, "frozen", False) else "installed"
    lines = [
        f"system: {platform.system()} {platform.release()} {platform.machine()}",
        f"python: {platform.python_version()}, {kind}",
        f"packages: {', '.join(f'{name} {_version(name)}' for name in PACKAGES)}",
        *(f"{check}: {fault.key if fault else 'good'}" for check, fault in faults.items()),
        f"natural voice installed: {natural_voice.installed(home)}",
        f"data folder's path is ASCII: {str(home).isascii()}",
        f"settings changed: {', '.join(_changed(settings)) or 'none'}",
        f"last fault: {_last_fault(home) or 'none'}",
    ]
    try:
        file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    except OSError:
        raise Problem("doctor-report-unwritable", file=str(file)) from None


def _version(package: str) -> str:
    with suppress(PackageNotFoundError):
        return version(package)
    return "unknown"


def _changed(settings: Settings) -> list[str]:
    """With its value, unless the player may have written that."""
    return [
        f"{name} {value}" if kind in (int, bool) or get_origin(kind) is Literal else name
        for name, kind in get_type_hints(Settings).items()
        if (value := getattr(settings, name)) != getattr(Settings(), name)
    ]


def _last_fault(home: Path) -> str:
    """Only the places in our own files: an error's message may quote a player."""
    try:
        log = (home / "faults.log").read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
    places = re.findall(r'File ".*voicegame[/\\](.+\.py)", line (\d+)', log.split("Traceback")[-1])
    ours = [(PACKAGE / file, line) for file, line in places]
    return " ".join(f"{file.name}:{line}" for file, line in ours[-6:] if file.is_file())
