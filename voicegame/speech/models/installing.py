"""Installs a speech model from the internet, a zip or a folder: all of it, or none of it."""

import os
import shutil
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from voicegame.problem import Problem
from voicegame.speech.models.fetching import Remote, fetch, is_genuine
from voicegame.speech.models.finding import check_loads, model_in, own_folder
from voicegame.speech.models.progress import Job
from voicegame.speech.models.workspace import Workspace, workspace

ZIP = Remote(
    "vosk-model-small-en-us-0.15.zip",
    (
        "https://alphacephei.com/vosk/models",
        "https://huggingface.co/rhasspy/vosk-models/resolve/main/en",
    ),
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    41_300_000,
)
ROOM = 120  # megabytes, while it is being installed
# A small English model unpacks to 14 files and 71 MB.
LARGEST_MODEL = 2_000_000_000
MOST_FILES = 1_000


def download(home: Path, job: Job) -> Path:
    """Ask the player first."""
    with workspace(own_folder(home), ROOM) as work:
        job.expect(ZIP.size)
        file = fetch(ZIP, work.fetched, job)
        _unpack(file, work.new)
        job.check()
        return _put_in_place(work, file)


def install(source: Path, home: Path) -> Path:
    """`source` is a zip or a folder, and is left as it is."""
    source = source.expanduser()
    try:
        folder = model_in(source) if source.is_dir() else None
        if not folder:
            source.open("rb").close()
    except (FileNotFoundError, NotADirectoryError):
        raise Problem("model-source-missing", source=str(source)) from None
    except OSError:
        raise Problem("model-unreadable", source=str(source)) from None
    with workspace(own_folder(home), ROOM) as work:
        if folder:
            _copy(folder, work.new)
        elif source.name == ZIP.name and not is_genuine(source, ZIP):
            raise Problem("model-zip-damaged", source=str(source))
        else:
            _unpack(source, work.new)
        return _put_in_place(work, source)


def _unpack(file: Path, into: Path) -> None:
    into.mkdir()
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            # Windows' rules are the strictest: they know both slashes, and drive letters.
            paths = [PureWindowsPath(member.filename) for member in members]
            if any(path.anchor or ".." in path.parts for path in paths):
                raise Problem("model-zip-unsafe", source=str(file))
            _check_size([member.file_size for member in members], file)
            archive.extractall(into)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        RuntimeError,  # a password, or a kind of compression that Python lacks
    ):
        raise Problem("model-zip-damaged", source=str(file)) from None


def _copy(folder: Path, into: Path) -> None:
    files = [path for path in folder.rglob("*") if path.is_file()]
    _check_size([path.stat().st_size for path in files], folder)
    for path in files:
        copy = into / path.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not os.access(path, os.R_OK):
            raise Problem("model-unreadable", source=str(path))
        shutil.copyfile(path, copy)


def _check_size(sizes: list[int], source: Path) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > LARGEST_MODEL:
        raise Problem("model-too-large", source=str(source))


def _put_in_place(work: Workspace, source: Path) -> Path:
    try:
        new = model_in(work.new)
    except Problem as problem:
        # The player knows the file that they gave, and not our workspace.
        raise Problem(problem.key, **problem.facts | {"source": str(source)}) from None
    check_loads(new, source)
    return work.put_in_place(new)
