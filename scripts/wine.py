"""A Windows Python under Wine, whose user is called Łucja 山田. It needs Linux and micromamba.

python3 scripts/wine.py test [PYTEST ARGUMENTS]   the tests, a typed game, a script and the page
python3 scripts/wine.py python ARGUMENTS          for example, python -m voicegame --text
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import environment
import system_packages
from fetching import fetch_model
from playing import play_everything
from steps import CACHE, ROOT, require, tell

FOLDER = CACHE.resolve() / "wine"
PYTHON = FOLDER / "python" / "python.exe"
# 3.12 and later call WMI and CopyFile2, which Wine 8 lacks.
VERSION = "3.11"
USER = "Łucja 山田"
VARIABLES = {
    "USER": USER,
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEARCH": "win64",
    "WINEDEBUG": "-all",
    # numpy calls a function that Wine 8's ucrtbase.dll lacks, so the real one is taken where it
    # lies beside the program. The rest would only ask questions or fill the screen.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
    # PortAudio cannot start with no driver at all. These leave one with no devices, so the
    # developer's own speaker and microphone are out of reach.
    "ALSA_CONFIG_PATH": os.devnull,
    "PULSE_SERVER": f"unix:{FOLDER / 'no-sound'}",
}
UNSET = ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX", "TMPDIR")


def set_up() -> None:
    if sys.platform != "linux" or platform.machine() != "x86_64":
        sys.exit("Wine is set up only on Linux, on an Intel or AMD processor.")
    environment.prepare(testing=True)
    if not system_packages.provide(system_packages.WINE):
        sys.exit("I cannot go on without them.")
    stamp = FOLDER / "set-up"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == environment.fingerprint():
        return
    if not (PYTHON.parent / "conda-meta" / "history").exists():
        fetch_python()
    tell("Installing the Windows libraries.")
    packages = PYTHON.parent / "Lib" / "site-packages"
    # Unlike pip, uv can follow another system's conditions on what a library needs.
    uv = [environment.PYTHON, "-m", "uv", "--system-certs", "pip", "install", "--target", packages]
    system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    project = ["--link-mode", "copy", "--editable", f"{ROOT}[test]"]
    require([*uv, *system, *project], "They could not be installed.")
    environment.point_at_clone(packages)
    stamp.write_text(environment.fingerprint())


def fetch_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit("The Windows Python is fetched with micromamba. Install that, and try again.")
    tell("Fetching a Windows Python.")
    shutil.rmtree(PYTHON.parent, ignore_errors=True)
    source = ["--platform", "win-64", "--override-channels", "-c", "conda-forge"]
    create = ["micromamba", "create", "-y", "-r", FOLDER / "downloads", "-p", PYTHON.parent]
    require([*create, *source, f"python={VERSION}"], "It could not be fetched.")
    # micromamba leaves pip in lib, beside Windows' Lib, and Wine takes the two for one.
    shutil.rmtree(PYTHON.parent / "lib", ignore_errors=True)


@contextmanager
def running() -> Iterator[None]:
    """Inside, this process's children can call wine."""
    for name in UNSET:
        os.environ.pop(name, None)
    os.environ.update(VARIABLES)
    (FOLDER / "prefix").mkdir(exist_ok=True)
    # Wine's own programs start here, so that they hold no later command's pipe open.
    for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
        quiet = subprocess.DEVNULL
        subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, timeout=600)
    try:
        yield
    finally:
        subprocess.run(["wineserver", "--kill"])


def python(*arguments: str | Path) -> int:
    """Under Wine 8, Python cannot start if its input or output is a plain file."""
    command = ["wine", PYTHON, *arguments]
    if all(map(os.isatty, (0, 1, 2))):
        return subprocess.call(command)
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as process:
        assert process.stdin and process.stdout
        process.stdin.close()
        while output := os.read(process.stdout.fileno(), 1 << 16):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return process.returncode


def test(options: list[str]) -> int:
    os.chdir(ROOT)
    # These take long, and meet nothing that differs from one system to another.
    alike = ["language/test_phrases.py", "dialog", "games"]
    options = [*(f"--ignore=tests/{path}" for path in alike), *options]
    if status := python("-m", "pytest", "-n", "2", "--dist", "worksteal", *options):
        return status
    with tempfile.TemporaryDirectory(suffix=USER) as folder:
        play_everything(["wine", PYTHON, "-m", "voicegame"], Path(folder), has_voice=False)
    tell("Under Wine, the game played a typed game and a spoken script, and served its page.")
    return 0


if __name__ == "__main__":
    if sys.argv[1:2] not in (["test"], ["python"]):
        sys.exit(__doc__)
    set_up()
    fetch_model()
    with running():
        sys.exit(test(sys.argv[2:]) if sys.argv[1] == "test" else python(*sys.argv[2:]))
