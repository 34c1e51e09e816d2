"""Installs the game as a player would, then plays it from outside the clone.

Run scripts/test.py first, and then run this with the Python in .venv.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from playing import play_everything, run
from steps import ROOT

BIN = "Scripts" if os.name == "nt" else "bin"
UV = [sys.executable, "-m", "uv", "--quiet", "--system-certs"]
# Players have no compiler, so all but Vosk's pure-Python subtitle library need wheels.
WHEELS = ["--only-binary", ":all:", "--no-binary", "srt"]
PLATFORMS = [
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "aarch64-manylinux_2_36",
]


def requirement(source: str, folder: Path) -> str:
    if source == "git":
        return f"git+{ROOT.as_uri()}"
    # By way of the source archive, which shows that it too has all that is needed.
    run(*UV, "build", "--out-dir", folder, ROOT, folder=folder)
    return str(next(folder.glob("*.whl")))


def check(source: str, python: str, is_lowest: bool, folder: Path) -> None:
    venv = folder / "venv"
    run(python, "-m", "venv", venv, folder=folder)
    if is_lowest:
        floors = ["--resolution", "lowest-direct", "--requirement", str(ROOT / "pyproject.toml")]
        extras = ["--extra", "screen-reader", "--extra", "natural-voice"]
        run(*UV, "pip", "install", "--python", venv, *floors, *extras, *WHEELS, folder=folder)
    package = requirement(source, folder)
    run(venv / BIN / "python", "-m", "pip", "install", "--no-compile", package, folder=folder)
    play_everything([venv / BIN / "voicegame"], folder)


def resolve(platform: str, version: str, folder: Path) -> None:
    target = ["--python-platform", platform, "--python-version", version]
    run(*UV, "pip", "compile", ROOT / "pyproject.toml", *target, *WHEELS, folder=folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", nargs="+", default=[sys.executable], help="Pythons to try")
    parser.add_argument("--source", nargs="+", choices=["wheel", "git"], default=["wheel"])
    parser.add_argument("--lowest", action="store_true", help="take each library's oldest version")
    parser.add_argument("--resolve", action="store_true", help="also resolve for other systems")
    arguments = parser.parse_args()
    for python in arguments.python:
        for source in arguments.source:
            with tempfile.TemporaryDirectory(suffix=" José") as folder:
                check(source, python, arguments.lowest, Path(folder))
            print(f"The {source} install played, typed and spoken, and served its page: {python}.")
    for platform in PLATFORMS if arguments.resolve else []:
        for version in ("3.11", "3.14"):
            with tempfile.TemporaryDirectory() as folder:
                resolve(platform, version, Path(folder))
            print(f"The libraries resolve for {platform}, on Python {version}.")


if __name__ == "__main__":
    main()
