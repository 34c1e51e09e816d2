"""Fetches Pyodide and the libraries, and compiles them. The result is kept for the next build."""

import gzip
import io
import json
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
import zlib
from pathlib import Path

from fetching import has_checksum
from filelock import FileLock
from steps import CACHE, require, tell

HERE = Path(__file__).parent
PYODIDE = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
UNUSED_IN_PYTHON = re.compile(
    r"(_pyrepl|http|multiprocessing|sqlite3|unittest|wsgiref|xml|xmlrpc)/"
    r"|encodings/(cp(?!437)|mac_|iso|euc)"
    r"|(_pydatetime|_pyio|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|pydoc|smtplib)\.py"
)
UNUSED_IN_WHEELS = re.compile(
    r"babel/(messages/|locale-data/(?!(root|en|en_US|en_GB|en_001)\.dat|LICENSE))"
    r"|pytz/zoneinfo/|.*\.pyi$"
)


def prepared() -> Path:
    """A folder with `pyodide` as it came, `libraries`, and `site`, whose files are served."""
    recipe = b"".join(
        (HERE / name).read_bytes() for name in ("runtime.py", "wheels.txt", "compile.mjs")
    )
    folder = CACHE / "site" / f"{zlib.crc32(recipe):08x}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / "lock"):
        if not folder.exists():
            tell("Fetching and compiling Python for the browser. This is done once.")
            with tempfile.TemporaryDirectory(dir=folder.parent) as name:
                work = Path(name) / "work"
                work.mkdir()
                _fetch_pyodide(Path(name), work / "pyodide")
                _fetch_wheels(Path(name), work / "libraries")
                _compile_python(Path(name) / "stdlib", work)
                compile_sources(work / "libraries", work)
                _gather(work)
                work.rename(folder)
    return folder


def compile_sources(folder: Path, runtime: Path, stdlib: str = "stdlib.zip") -> None:
    command = [
        _program("node"),
        HERE / "compile.mjs",
        runtime / "pyodide",
        runtime / stdlib,
        folder,
    ]
    require(command, "The Python sources could not be compiled. That needs Node.js 20 or later.")


def packed(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Building the site needs {name}. Install Node.js.")


def _fetch_pyodide(downloads: Path, into: Path) -> None:
    command = [_program("npm"), "pack", f"pyodide@{PYODIDE}", "--pack-destination", downloads]
    require(command, "Pyodide could not be fetched.")
    file = downloads / f"pyodide-{PYODIDE}.tgz"
    if not has_checksum(file, SHA256):
        sys.exit("Pyodide has the wrong checksum, so it was not unpacked.")
    into.mkdir()
    with tarfile.open(file) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (into / Path(member.name).name).write_bytes(content.read())


def _fetch_wheels(downloads: Path, into: Path) -> None:
    options = ["--no-deps", "--only-binary", ":all:", "--require-hashes", *PLATFORM]
    pip = [sys.executable, "-m", "pip", "download", *options, "--dest", downloads]
    require([*pip, "-r", HERE / "wheels.txt"], "The site's libraries could not be fetched.")
    for wheel in downloads.glob("*.whl"):
        _unzip(wheel, into, UNUSED_IN_WHEELS)


def _unzip(file: Path, into: Path, unused: re.Pattern[str]) -> None:
    with zipfile.ZipFile(file) as archive:
        archive.extractall(into, [name for name in archive.namelist() if not unused.match(name)])


def _compile_python(sources: Path, work: Path) -> None:
    """From source, it would take a browser three times as long to start."""
    _unzip(work / "pyodide" / "python_stdlib.zip", sources, UNUSED_IN_PYTHON)
    compile_sources(sources, work, "pyodide/python_stdlib.zip")
    with zipfile.ZipFile(stored := io.BytesIO(), "w") as archive:
        for name, data in files_in(sources).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    (work / "stdlib.zip").write_bytes(stored.getvalue())


def _gather(work: Path) -> None:
    own = files_in(work / "pyodide")
    lock = json.loads(own["pyodide-lock.json"]) | {"packages": {}}
    served = {
        # Not every host knows that .mjs is a script.
        "pyodide.js": own["pyodide.mjs"],
        "pyodide.asm.js": own["pyodide.asm.mjs"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide.asm.wasm.packed": packed(own["pyodide.asm.wasm"]),
        "python_stdlib.zip.packed": packed((work / "stdlib.zip").read_bytes()),
    }
    (work / "site").mkdir()
    for name, data in served.items():
        (work / "site" / name).write_bytes(data)
