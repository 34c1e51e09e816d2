"""The two things that the game can download. Imports are late, for a quick launch."""

from pathlib import Path
from typing import Literal

from voicegame.language.sentences import say
from voicegame.speech.models.progress import Job

Wanted = Literal["model", "voice"]


def offer(what: Wanted) -> str:
    """The question that asks for consent. Raises Problem where the voice cannot be had."""
    from voicegame.speech.models import installing, installing_voice

    if what == "voice":
        return say("model-voice-offer", megabytes=installing_voice.megabytes())
    return say("model-offer", megabytes=round(installing.ZIP.size / 1e6))


def download(home: Path, what: Wanted, job: Job) -> Path:
    from voicegame.speech.models import installing, installing_voice

    install = installing_voice.download if what == "voice" else installing.download
    return install(home, job)
