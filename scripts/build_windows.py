"""Builds dist/voicegame-windows.zip, which needs no Python, then unzips it and plays it.

It runs on Windows, or on Linux through Wine.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import environment
import wine
from fetching import MODEL, fetch_model
from playing import play_everything
from steps import CACHE, ROOT, tell

SOURCES = Path("scripts") / "windows"
WORK = Path(".cache") / "windows-build"
ZIP = Path("dist") / "voicegame-windows.zip"
MOST_MEGABYTES = 80
IS_WINDOWS = os.name == "nt"


def checked_model(folder: Path) -> Path:
    if not (folder / "am" / "final.mdl").is_file():
        sys.exit(f"{folder} is not the folder of an unpacked Vosk model.")
    if folder.resolve() in (MODEL, (CACHE / "test-model").resolve()):
        sys.exit("That is the tests' copy, which is not for players. Use Alpha Cephei's own.")
    return folder.resolve()


def build(python: Callable[..., int], model: Path | None) -> None:
    tell("Building the program. This takes a few minutes.")
    folders = ["--workpath", WORK / "work", "--distpath", WORK, "--noconfirm", "--clean"]
    if python("-m", "PyInstaller", "--log-level", "WARN", *folders, SOURCES / "voicegame.spec"):
        sys.exit("The program could not be built.")
    program = WORK / "voicegame"
    for name in ("Read me.txt", "voicegame doctor.cmd"):
        shutil.copy(SOURCES / name, program)
    if not IS_WINDOWS:
        # Wine needs it beside the program. Windows always takes its own.
        shutil.copy(wine.PYTHON.with_name("ucrtbase.dll"), program)
    if model:
        shutil.copytree(model, program / "models" / model.name)
    shutil.make_archive(str(ZIP.with_suffix("")), "zip", WORK, program.name)
    megabytes = ZIP.stat().st_size / 1e6
    tell(f"{ZIP} has {megabytes:.0f} megabytes.")
    if megabytes > MOST_MEGABYTES and not model:
        sys.exit(f"That is more than {MOST_MEGABYTES}.")


def play(start: list[str]) -> None:
    with tempfile.TemporaryDirectory(suffix=wine.USER, ignore_cleanup_errors=True) as name:
        folder = Path(name)
        shutil.unpack_archive(ZIP, folder)
        # Wine's system voice is a stub.
        play_everything([*start, folder / "voicegame" / "voicegame.exe"], folder, IS_WINDOWS)
    tell("Unzipped, it played a typed game and a spoken script, and served its page.")


@contextmanager
def without_python() -> Iterator[None]:
    away = wine.PYTHON.parent.rename(wine.PYTHON.parent.with_name("away"))
    try:
        yield
    finally:
        away.rename(wine.PYTHON.parent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, help="a Vosk model's folder, to put in the zip")
    chosen = parser.parse_args().model
    model = chosen and checked_model(chosen)
    os.chdir(ROOT)
    environment.prepare(testing=True) if IS_WINDOWS else wine.set_up()
    fetch_model()
    if IS_WINDOWS:
        build(lambda *words: subprocess.call([environment.PYTHON, *words]), model)
        return play([])
    with wine.running():
        # In place of conda's activation, so that PyInstaller finds OpenSSL and the like.
        os.environ["WINEPATH"] = f"Z:{wine.PYTHON.parent};Z:{wine.PYTHON.parent}/Library/bin"
        build(wine.python, model)
        del os.environ["WINEPATH"]
        with without_python():
            return play(["wine"])


if __name__ == "__main__":
    main()
