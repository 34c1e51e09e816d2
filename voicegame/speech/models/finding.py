"""Finds the speech model, and checks that a folder holds one that the game can use."""

import os
import subprocess
import sys
from pathlib import Path

from voicegame.problem import NoRecogniser, Problem

CHECKOUT = Path(__file__).parents[3]
# Every Vosk model has these. Only one with the second pair can take a list of phrases.
CORE = ("am/final.mdl", "conf/mfcc.conf")
PHRASE_GRAPHS = ("graph/HCLr.fst", "graph/Gr.fst")
FIXED_GRAPH = "graph/HCLG.fst"


def find_model(chosen: Path | None, home: Path) -> Path | None:
    """The model named by --model or VOICEGAME_MODEL, or else the first in a models folder."""
    named = named_model(chosen)
    return model_in(named) if named else unnamed_model(home)


def named_model(chosen: Path | None) -> Path | None:
    named = chosen or os.environ.get("VOICEGAME_MODEL")
    return Path(named).expanduser() if named else None


def unnamed_model(home: Path) -> Path | None:
    """A spoilt model is a problem only if there is no sound one."""
    problems = []
    for folder in _installed(home):
        try:
            return model_in(folder)
        except Problem as problem:
            problems.append(problem)
    if problems:
        raise problems[0]
    return None


def model_in(folder: Path) -> Path:
    """`folder`, or the one folder inside it, which is how a zip is often unpacked."""
    try:
        if folder.is_file():
            raise Problem("model-not-a-folder", file=str(folder))
        if not folder.is_dir():
            raise Problem("model-folder-missing", folder=str(folder))
        if not _looks_like_model(folder):
            inside = [child for child in _folders(folder) if _looks_like_model(child)]
            if len(inside) != 1:
                raise Problem("model-not-a-model", source=str(folder))
            folder = inside[0]
        _check(folder)
    except OSError:
        raise Problem("model-unreadable", source=str(folder)) from None
    return folder


def check_loads(folder: Path, source: Path) -> None:
    """Tries the model in a process of its own, because a cut-off file can crash Vosk."""
    trial = subprocess.run(
        [sys.executable, "-P", "-m", "voicegame.speech.models.trial"],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if trial.returncode:
        started = b"started" in trial.stdout
        if not started:
            raise NoRecogniser("model-no-vosk", source=str(source))
        raise Problem("model-will-not-load", source=str(source))


def own_folder(home: Path) -> Path:
    """Where the game installs a model."""
    return home / "models" / "installed"


def _installed(home: Path) -> list[Path]:
    own = own_folder(home)
    found = sorted(_folders(own.parent), key=lambda folder: folder != own)
    if getattr(sys, "frozen", False):  # A model may be bundled beside the program.
        return found + _folders(Path(sys.executable).parent / "models")
    # In an installed package, the folder above is site-packages, whose "models" is not ours.
    if (CHECKOUT / "pyproject.toml").is_file():
        return _folders(CHECKOUT / "models") + found
    return found


def _folders(place: Path) -> list[Path]:
    try:
        # An installation that is under way has a name with a leading dot.
        return sorted(p for p in place.iterdir() if p.is_dir() and not p.name.startswith("."))
    except OSError:
        return []


def _looks_like_model(folder: Path) -> bool:
    return any((folder / part).exists() for part in (*CORE, *PHRASE_GRAPHS))


def _check(folder: Path) -> None:
    def lacks(part: str) -> bool:
        return not (folder / part).is_file() or not (folder / part).stat().st_size

    if not lacks(FIXED_GRAPH):  # Vosk prefers this graph, and then ignores the list.
        raise Problem("model-no-phrases", source=str(folder))
    for part in (*CORE, *PHRASE_GRAPHS):
        if lacks(part):
            raise Problem("model-damaged", source=str(folder), part=Path(part).name)
