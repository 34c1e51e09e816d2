"""`voicegame clip`: records the computer's voice, so that a script sounds the same everywhere."""

import io
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import soundfile

from voicegame.language.sentences import say
from voicegame.problem import Mistake, Problem
from voicegame.scripting.reports import unwritable
from voicegame.scripting.speech_steps import SPEAKING_RATE
from voicegame.speech.devices.mixer import RATE
from voicegame.speech.speaking.voice import Voice
from voicegame.storage.files import write_whole


def main(options: Namespace) -> int:
    file: Path = options.file
    if file.suffix.lower() not in (".wav", ".flac"):
        raise Mistake("script-clip-ending", file=str(file))
    with closing(Voice()) as voice:
        samples = voice.render(" ".join(options.words), "", SPEAKING_RATE)
    if not samples.any():
        raise Mistake("script-clip-no-words")
    sound = io.BytesIO()
    soundfile.write(sound, samples, RATE, "PCM_16", format=file.suffix[1:])
    try:
        if file.exists():  # It may be a person's recording.
            raise Problem("script-clip-exists", file=str(file))
        write_whole(file, sound.getvalue())
    except OSError as error:
        raise unwritable(file, error) from None
    print(say("script-kept", file=str(file)))
    return 0
