"""Plays an installed game from outside the clone, to show that nothing was left out of it."""

import json
import os
import shutil
import subprocess
import sys
import time
import urllib.parse
import urllib.request
from collections.abc import Sequence
from pathlib import Path

from fetching import MODEL
from steps import ROOT

Command = Sequence[str | Path]
NAME = "Łucja"


def variables() -> dict[str, str]:
    hidden = ("PYTHONPATH", "VIRTUAL_ENV", "VOICEGAME_MODEL")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"VOICEGAME_HOME": "home"}


def run(*command: str | Path, folder: Path, typed: str = "") -> str:
    done = subprocess.run(
        command,
        cwd=folder,
        env=variables(),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}This failed: {' '.join(map(str, command))}")
    return done.stdout


def logged(log: Path, kind: str) -> list[dict[str, str]]:
    lines = log.read_bytes().split(b"\n")[:-1] if log.exists() else []
    return [entry for entry in map(json.loads, lines) if entry["kind"] == kind]


def play_everything(game: Command, folder: Path, has_voice: bool = True) -> None:
    play_typed(game, folder)
    play_spoken(game, folder, has_voice)
    fetch_page(game, folder)


def play_typed(game: Command, folder: Path) -> None:
    options = ["--text", "--seed", "1", "--players", f"{NAME},Ben", "--log", "game.jsonl"]
    printed = run(*game, "play", "dragon", *options, folder=folder, typed="roll\npush\n" * 300)
    if not logged(folder / "game.jsonl", "result") or NAME not in printed:
        sys.exit(f"{printed}The typed game did not reach a result, or did not print {NAME}.")


def play_spoken(game: Command, folder: Path, has_voice: bool) -> None:
    shutil.copytree(ROOT / "audio", folder / "audio")
    # Installing the model starts a child process. Recording needs the voice and the effects.
    shutil.copytree(MODEL, folder / "model")
    run(*game, "model", "model", folder=folder)
    recording = ["--record", "game.wav"] if has_voice else []
    run(*game, "script", *recording, "audio/one-egg.txt", folder=folder)


def fetch_page(game: Command, folder: Path) -> None:
    log, pipe = folder / "page.jsonl", subprocess.PIPE
    options = ["--text", "--share", "--listen", "127.0.0.1:0", "--log", log.name]
    command = [*game, "play", "donkey", *options]
    with subprocess.Popen(
        command, cwd=folder, env=variables(), stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as host:
        deadline = time.monotonic() + 120
        while not (shared := logged(log, "shared")):
            if host.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{host.communicate(timeout=60)[0]!r}\nThe game shared no page.")
            time.sleep(0.1)
        scripts = [file.name for file in (ROOT / "voicegame" / "web" / "page").glob("*.js")]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        # A missing file raises an error. The page itself needs each game's drawings.
        for name in ["/", "page.css", "effects/roar.flac", "effects/roar.wav", *scripts]:
            direct.open(urllib.parse.urljoin(shared[0]["link"], name), timeout=60).close()
        host.communicate(timeout=60)
