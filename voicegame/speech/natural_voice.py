"""Where the natural voice is kept: a Piper model, and beside it Piper itself if need be."""

import sys
from importlib.util import find_spec
from pathlib import Path

NAME = "Natural"  # as the setting has it
MODEL = "en_US-ljspeech-medium.onnx"
CONFIG = f"{MODEL}.json"


def is_named(voice: str) -> bool:
    return voice.strip().casefold() == NAME.casefold()


def folder_in(home: Path) -> Path:
    return home / "voices" / "installed"


def runtime_in(folder: Path) -> Path:
    """Piper's libraries work with only one version of Python."""
    return folder / f"piper-{sys.implementation.cache_tag}"


def has_piper() -> bool:
    """Whether it was installed with the game, as an extra."""
    return find_spec("piper") is not None


def installed(home: Path) -> bool:
    folder = folder_in(home)
    try:
        return (folder / MODEL).is_file() and (runtime_in(folder).is_dir() or has_piper())
    except OSError:
        return False


def which_copy(home: Path) -> int:
    """Changes when the voice is installed afresh."""
    try:
        return (folder_in(home) / MODEL).stat().st_mtime_ns
    except OSError:
        return 0
