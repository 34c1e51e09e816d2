"""Reads a recording from a WAV or FLAC file, or from a pipe."""

import io
import re
import sys
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from voicegame.problem import Problem
from voicegame.speech.samples import Samples

LONGEST_MINUTES = 15
LOWEST_RATE, HIGHEST_RATE = 4_000, 384_000
LARGEST_STREAM = 200  # megabytes; a stream is held in memory, since audio is not stored unasked
# Channels are mixed a piece at a time, so memory does not grow with their number.
PIECE = 1 << 20
SILENT = 0.0003  # from trough to peak: a little more than the dither of 16-bit sound
UNKNOWN_FRAMES = 2**63 - 1
STREAM_INFO_SIZE = (34).to_bytes(3)  # of the block with which every FLAC begins
# A recorder that was stopped short, or wrote to a pipe, never went back to fill in the size.
UNSIZED_WAV = re.compile(rb"RIFF.{4}WAVE(?>.*?data)(\0{4})(?!LIST)", re.DOTALL)


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Or soundfile seeks after each read, which fails in a FLAC of unknown length."""
        return False


def read_clip(path: Path) -> tuple[Samples, int]:
    """The recording as mono samples, and their rate. The path "-" is standard input."""
    name = str(path)
    try:
        # Opened here, since libsndfile gives the same error for every cause.
        with sys.stdin.buffer if name == "-" else path.open("rb") as file:
            source = file if file.seekable() else _in_memory(file, name)
            _check_depth(source, name)
            with _Stream(_sized(source, name)) as clip:
                return _read(clip, name), int(clip.samplerate)
    except FileNotFoundError:
        raise Problem("hearing-clip-missing", file=name) from None
    except OSError:
        raise Problem("hearing-clip-unreadable", file=name) from None
    except (soundfile.SoundFileError, TypeError, ValueError):
        raise Problem("hearing-clip-not-sound", file=name) from None


def silence_warning(path: Path, samples: Samples) -> Problem | None:
    is_silent = not len(samples) or np.ptp(samples) < SILENT
    return Problem("hearing-clip-silent", file=str(path)) if is_silent else None


def _in_memory(file: BinaryIO, name: str) -> io.BytesIO:
    data = file.read(LARGEST_STREAM * 10**6 + 1)
    if len(data) > LARGEST_STREAM * 10**6:
        raise Problem("hearing-clip-too-large", file=name, megabytes=LARGEST_STREAM)
    return io.BytesIO(data)


def _check_depth(file: BinaryIO, name: str) -> None:
    """FLAC allows 4 to 32 bits a sample. libsndfile takes most of those for damage."""
    head = file.read(22)
    file.seek(0)
    if len(head) == 22 and head[:4] == b"fLaC" and head[5:8] == STREAM_INFO_SIZE:
        bits = (int.from_bytes(head[20:]) >> 4 & 31) + 1
        if bits >= 4 and bits not in (8, 16, 24):
            raise Problem("hearing-clip-depth", file=name, bits=bits)


def _sized(file: BinaryIO, name: str) -> BinaryIO:
    unsized = UNSIZED_WAV.match(file.read(8192))
    file.seek(0)
    if not unsized:
        return file
    copy = _in_memory(file, name)
    size = copy.seek(0, io.SEEK_END)
    for at in (4, unsized.start(1)):
        copy.seek(at)
        copy.write((size - at - 4).to_bytes(4, "little"))
    copy.seek(0)
    return copy


def _read(clip: soundfile.SoundFile, name: str) -> Samples:
    if not LOWEST_RATE <= clip.samplerate <= HIGHEST_RATE:
        raise Problem("hearing-clip-rate", file=name, lowest=LOWEST_RATE, highest=HIGHEST_RATE)
    most = LONGEST_MINUTES * 60 * clip.samplerate
    pieces = [np.zeros(0, np.float32)]
    while max(sum(map(len, pieces)), clip.frames % UNKNOWN_FRAMES) <= most:
        piece = clip.read(PIECE // clip.channels, "float32", always_2d=True)
        if not len(piece):
            return np.concatenate(pieces)
        pieces.append(_mono(np.nan_to_num(piece).clip(-1, 1)))
    raise Problem("hearing-clip-too-long", file=name, minutes=LONGEST_MINUTES)


def _mono(piece: Samples) -> Samples:
    """A channel that is wired the wrong way round would cancel the others, so it is turned."""
    centred = piece - piece.mean(axis=0)
    loudest = centred[:, centred.var(axis=0).argmax()]
    mono: Samples = np.where(loudest @ centred < 0, -piece, piece).mean(axis=1)
    return mono
