"""Installs a speech model from the internet, a zip or a folder: all of it, or none of it."""

import errno
import hashlib
import os
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import requests
from filelock import FileLock, Timeout

from voicegame.problem import Problem
from voicegame.speech.models.finding import check_loads, model_in, own_folder

ZIP_NAME = "vosk-model-small-en-us-0.15.zip"
SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
MEGABYTES = 41
ADDRESSES = (
    f"https://alphacephei.com/vosk/models/{ZIP_NAME}",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{ZIP_NAME}",
)
PATIENCE = (8, 20)  # seconds to connect, and to wait for more
LARGEST_DOWNLOAD = 100_000_000
# A small English model unpacks to 14 files and 71 MB.
LARGEST_MODEL = 2_000_000_000
MOST_FILES = 1_000


def download(home: Path, progress: Callable[[int], None], cancelled: Callable[[], bool]) -> Path:
    """The game's only use of the network. Ask the player first.

    `progress` gets each new percentage, and starts again if the mirror has to be tried.
    """
    with _workspace(home) as work:
        file = work / ZIP_NAME
        failure = Problem("model-offline")
        for address in ADDRESSES:
            try:
                _fetch(address, file, progress, cancelled)
            except _NotFetched as reason:
                failure = reason.problem or failure
                continue
            _unpack(file, work / "new")
            if cancelled():
                raise Problem("model-cancelled")
            return _put_in_place(work, file, home)
        raise failure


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
    with _workspace(home) as work:
        if folder:
            _copy(folder, work / "new")
        elif source.name == ZIP_NAME and not _is_genuine(source):
            raise Problem("model-zip-damaged", source=str(source))
        else:
            _unpack(source, work / "new")
        return _put_in_place(work, source, home)


class _NotFetched(Exception):
    """One address failed. There is a `problem` if it got far enough to say more than that."""

    def __init__(self, problem: Problem | None = None) -> None:
        self.problem = problem


@contextmanager
def _workspace(home: Path) -> Iterator[Path]:
    """An empty folder beside the model, so that the last step is only a rename."""
    models = own_folder(home).parent
    work = models / ".installing"
    try:
        models.mkdir(parents=True, exist_ok=True)
        with FileLock(models / ".lock", timeout=0):
            shutil.rmtree(work, ignore_errors=True)  # left by a run that was killed
            work.mkdir()
            try:
                yield work
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except Timeout:
        raise Problem("model-busy") from None
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise Problem("model-disk-full" if full else "model-unwritable", folder=str(home)) from None


def _fetch(
    address: str, file: Path, progress: Callable[[int], None], cancelled: Callable[[], bool]
) -> None:
    if cancelled():
        raise Problem("model-cancelled")
    size, told = 0, -1
    try:
        with requests.get(address, stream=True, timeout=PATIENCE) as reply, file.open("wb") as out:
            reply.raise_for_status()
            length = reply.headers.get("Content-Length", "")
            total = (length.isdecimal() and int(length)) or MEGABYTES * 1_000_000
            for piece in reply.iter_content(16_384):
                if cancelled():
                    raise Problem("model-cancelled")
                size += out.write(piece)
                if size > LARGEST_DOWNLOAD:
                    break
                if (percent := min(100, size * 100 // total)) != told:
                    progress(told := percent)
    except requests.RequestException:
        raise _NotFetched(Problem("model-cut-off") if size else None) from None
    if not _is_genuine(file):
        raise _NotFetched(Problem("model-wrong-checksum"))


def _is_genuine(file: Path) -> bool:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == SHA256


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


def _put_in_place(work: Path, source: Path, home: Path) -> Path:
    try:
        new = model_in(work / "new")
    except Problem as problem:
        # The player knows the file that they gave, and not our workspace.
        raise Problem(problem.key, **problem.facts | {"source": str(source)}) from None
    check_loads(new, source)
    target, old = own_folder(home), work / "old"
    try:
        if target.exists():
            target.rename(old)
        new.rename(target)
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
    return target
