"""Downloads the natural voice, and Piper to run it: all of it, or none of it."""

import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path

from voicegame.problem import Problem
from voicegame.speech import natural_voice
from voicegame.speech.models.fetching import Remote, fetch
from voicegame.speech.models.progress import Job
from voicegame.speech.models.workspace import workspace
from voicegame.speech.speaking.voice_process import VoiceProcess

FOLDER = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"
FILES = (
    Remote(
        natural_voice.CONFIG,
        [FOLDER],
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        4972,
    ),
    Remote(
        natural_voice.MODEL,
        [FOLDER],
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        63_531_379,
    ),
)
PIPER = "piper-tts>=1.8,<1.9"
# In megabytes.
PIPER_SIZE = 80
ROOM = 400


def megabytes() -> int:
    """The size of the download. Raises Problem where it could not be used."""
    voice = round(sum(remote.size for remote in FILES) / 1e6)
    if natural_voice.has_piper():
        return voice
    if getattr(sys, "frozen", False) or not find_spec("pip"):
        raise Problem("model-voice-not-here")
    return voice + PIPER_SIZE


def download(home: Path, job: Job) -> Path:
    """Ask the player first."""
    job.expect(megabytes() * 1_000_000)
    with workspace(natural_voice.folder_in(home), ROOM) as work:
        work.new.mkdir()
        # Piper first, since it is the part that a computer may not be able to have.
        if not natural_voice.has_piper():
            _install_piper(natural_voice.runtime_in(work.new), work.scratch, job)
        for remote in FILES:
            shutil.copyfile(fetch(remote, work.fetched, job), work.new / remote.name)
        _check_speaks(work.new)
        job.check()
        return work.put_in_place(work.new)


def _install_piper(into: Path, scratch: Path, job: Job) -> None:
    """Into the voice's own folder, so that the game's libraries are never changed."""
    options = ["--only-binary", ":all:", "--retries", "2", "--no-input", "--no-user"]
    log = scratch / "pip.log"
    with log.open("wb") as output:
        pip = subprocess.Popen(
            [sys.executable, "-P", "-m", "pip", "install", *options, "--target", into, PIPER],
            env=os.environ | {"TMPDIR": str(scratch)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    size = 0
    try:
        while pip.poll() is None:
            # pip keeps each wheel in a temporary folder, until it has installed them all.
            with suppress(OSError):
                size = max(size, sum(file.stat().st_size for file in scratch.glob("*/*.whl")))
            job.advance(PIPER, size)
            job.pause(0.2)
    finally:
        pip.kill()
        pip.wait()
    if pip.returncode:
        raise _pip_problem(log.read_text(encoding="utf-8", errors="replace"), into)
    job.advance(PIPER, PIPER_SIZE * 1_000_000)


def _pip_problem(said: str, into: Path) -> Problem:
    """pip has one exit status for every failure."""
    if "No space left" in said:
        return Problem("model-disk-full", folder=str(into.parents[3]), megabytes=ROOM)
    causes = {
        "SSLError": "certificate",
        "ProxyError": "proxy",
        "Retrying": "offline",
        "No matching distribution": "voice-no-piper",
        "ResolutionImpossible": "voice-no-piper",
    }
    return Problem(f"model-{next((causes[s] for s in causes if s in said), 'voice-pip-failed')}")


def _check_speaks(folder: Path) -> None:
    with closing(VoiceProcess(str(folder))) as voice:
        try:
            voice.render("1", natural_voice.NAME, 175, 1)
        except Problem:
            raise Problem("model-voice-will-not-start", system=sys.platform) from None
