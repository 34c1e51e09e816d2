"""Reads a recording from a WAV or FLAC file."""

from pathlib import Path

import numpy as np
import soundfile

from voicegame.problem import Problem
from voicegame.speech.samples import Samples

LONGEST_MINUTES = 15
LOWEST_RATE, HIGHEST_RATE = 4_000, 384_000
# Channels are mixed a piece at a time, so memory does not grow with their number.
PIECE = 1 << 20


def read_clip(path: Path) -> tuple[Samples, int]:
    """The recording as mono samples, and their rate."""
    try:
        # Opened here, since libsndfile gives the same error for every cause.
        with path.open("rb") as file, soundfile.SoundFile(file) as clip:
            return _read(clip, str(path)), int(clip.samplerate)
    except FileNotFoundError:
        raise Problem("hearing-clip-missing", file=str(path)) from None
    except OSError:
        raise Problem("hearing-clip-unreadable", file=str(path)) from None
    except (soundfile.SoundFileError, TypeError, ValueError):
        raise Problem("hearing-clip-not-sound", file=str(path)) from None


def _read(clip: soundfile.SoundFile, name: str) -> Samples:
    if not LOWEST_RATE <= clip.samplerate <= HIGHEST_RATE:
        raise Problem("hearing-clip-rate", file=name, lowest=LOWEST_RATE, highest=HIGHEST_RATE)
    if clip.frames > LONGEST_MINUTES * 60 * clip.samplerate:
        raise Problem("hearing-clip-too-long", file=name, minutes=LONGEST_MINUTES)
    samples = np.empty(clip.frames, np.float32)
    filled = 0
    while len(piece := clip.read(PIECE // clip.channels, "float32", always_2d=True)):
        samples[filled : filled + len(piece)] = np.nan_to_num(piece).clip(-1, 1).mean(axis=1)
        filled += len(piece)
    return samples[:filled]
