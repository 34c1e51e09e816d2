"""Installs the game as a player would, then plays it from outside the checkout.

Run scripts/test.py first, and then run this with the Python in .venv.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODEL = Path(os.environ.get("VOICEGAME_TEST_MODEL") or ROOT / ".cache" / "test-model").resolve()
BIN = "Scripts" if os.name == "nt" else "bin"
UV = [sys.executable, "-m", "uv", "--quiet", "--system-certs"]
PLATFORMS = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin"]


def run(*command: str | Path, folder: Path, typed: str = "") -> None:
    hidden = ("PYTHONPATH", "VIRTUAL_ENV", "VOICEGAME_MODEL")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        command,
        cwd=folder,
        env=env | {"VOICEGAME_HOME": str(folder / "home")},
        input=typed,
        capture_output=True,
        text=True,
        timeout=600,
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}This failed: {' '.join(map(str, command))}")


def requirement(source: str, folder: Path) -> str:
    if source == "git":
        return f"git+{ROOT.as_uri()}"
    # By way of the source archive, which shows that it too has all that is needed.
    run(*UV, "build", "--out-dir", folder, ROOT, folder=folder)
    return str(next(folder.glob("*.whl")))


def check(source: str, python: str, folder: Path) -> None:
    venv = folder / "venv"
    run(python, "-m", "venv", venv, folder=folder)
    package = requirement(source, folder)
    run(venv / BIN / "python", "-m", "pip", "install", "--no-compile", package, folder=folder)
    game, log = venv / BIN / "voicegame", folder / "game.jsonl"

    options = ["--text", "--seed", "1", "--log", str(log)]
    run(game, "play", "dragon", *options, folder=folder, typed="roll\npush\n" * 300)
    entries = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    if not any(entry["kind"] == "result" for entry in entries):
        sys.exit("The typed game did not reach a result.")

    # Recording it needs the voice and the effects, which a typed game does not.
    shutil.copytree(ROOT / "audio", folder / "audio")
    script = ["script", "--model", str(MODEL), "--record", "game.wav", "audio/one-egg.txt"]
    run(game, *script, folder=folder)


def resolve(platform: str, version: str, folder: Path) -> None:
    """Players have no compiler, so all but Vosk's pure-Python subtitle library need wheels."""
    target = ["--python-platform", platform, "--python-version", version]
    wheels = ["--only-binary", ":all:", "--no-binary", "srt"]
    run(*UV, "pip", "compile", ROOT / "pyproject.toml", *target, *wheels, folder=folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", nargs="+", default=[sys.executable], help="Pythons to try")
    parser.add_argument("--source", nargs="+", choices=["wheel", "git"], default=["wheel"])
    parser.add_argument("--resolve", action="store_true", help="also resolve for other systems")
    arguments = parser.parse_args()
    for python in arguments.python:
        for source in arguments.source:
            with tempfile.TemporaryDirectory() as folder:
                check(source, python, Path(folder))
            print(f"The {source} install played a typed game and a script, on {python}.")
    for platform in PLATFORMS if arguments.resolve else []:
        for version in ("3.11", "3.13"):
            with tempfile.TemporaryDirectory() as folder:
                resolve(platform, version, Path(folder))
            print(f"The libraries resolve for {platform}, on Python {version}.")


if __name__ == "__main__":
    main()
