"""Vosk: loads its model, and turns one stretch of sound into words."""

import json
import math
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np

from voicegame.problem import Problem
from voicegame.speech.samples import RATE, Samples, frames_in

Model = Any  # vosk.Model, which has no type information
READINGS = 8


@dataclass(frozen=True)
class Word:
    text: str
    start: int  # in frames, from the start of the sound
    end: int


@dataclass(frozen=True)
class Reading:
    """One thing that the sound may have been. The shares of a sound's readings add up to 1."""

    words: tuple[Word, ...]
    share: float
    whole: bool = True  # its words account for all of the speech

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@contextmanager
def _complaints() -> Iterator[IO[bytes]]:
    """OpenFst writes to file descriptor 2 at any log level, and a screen reader would read it."""
    with ExitStack() as stack:
        caught = stack.enter_context(tempfile.TemporaryFile())
        # The program may have been started with the descriptor closed.
        with suppress(OSError):
            kept = os.dup(2)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, 2)
            os.dup2(caught.fileno(), 2)
        yield caught


def _name_for_kaldi(path: Path) -> str:
    """Kaldi cannot open a path with accents on Windows, where the short name has none."""
    name = str(path.absolute())
    if sys.platform == "win32" and not name.isascii():
        import ctypes

        short = ctypes.create_unicode_buffer(1024)
        if ctypes.windll.kernel32.GetShortPathNameW(name, short, len(short)):
            return str(short.value)
    return name


def load_model(path: Path) -> Model:
    try:
        import vosk
    except (ImportError, OSError):
        raise Problem("hearing-no-vosk") from None
    vosk.SetLogLevel(-4)
    graph = path / "graph"
    if os.path.isfile(graph / "HCLG.fst"):  # noqa: PTH113 (Path.is_file can raise)
        raise Problem("hearing-model-no-phrases", folder=str(path))
    # Vosk loads a model whose graph is missing or cut short, and crashes on first using it.
    if all(os.path.isfile(graph / name) for name in ("HCLr.fst", "Gr.fst")):  # noqa: PTH113
        # Vosk raises nothing more exact than Exception.
        with _complaints() as complaints, suppress(Exception):
            model = vosk.Model(_name_for_kaldi(path))
            complaints.seek(0)
            if b"ERROR:" not in complaints.read():
                return model
    raise Problem("hearing-model-damaged", folder=str(path))


def knows(model: Model, word: str) -> bool:
    return bool(model.vosk_model_find_word(word) >= 0)


class Recogniser:
    """Listens for one list of phrases. SetGrammar can abort the process, so lists never change."""

    def __init__(self, model: Model, phrases: list[str]) -> None:
        import vosk

        listed = json.dumps([*phrases, "[unk]"], ensure_ascii=False)
        try:
            self._vosk = vosk.KaldiRecognizer(model, RATE, listed)
        except Exception:
            raise Problem("hearing-model-unusable") from None
        self._vosk.SetWords(True)
        # Not word confidences, which are halved by a harmless doubt such as "pear" or "pair".
        self._vosk.SetMaxAlternatives(READINGS)
        self._fed = 0
        self._began = 0

    def feed(self, samples: Samples) -> bool:
        """Whether Vosk's own, slow, end-pointer thinks that the speech is over."""
        self._fed += len(samples)
        whole = (samples * 32767).clip(-32767, 32767).astype(np.int16)
        return bool(self._vosk.AcceptWaveform(whole.tobytes()))

    def prime(self, samples: Samples) -> None:
        """Lets the model adapt to a voice and a room. It forgets them at the next finish."""
        self.feed(samples)
        self._vosk.Result()
        self._began = self._fed

    def finish(self) -> list[Reading]:
        """The readings of what was fed since the last finish, likeliest first."""
        if self._fed == self._began:
            return []
        found = json.loads(self._vosk.FinalResult()).get("alternatives", [])
        # Vosk counts time from its first sample ever.
        zero, self._began = self._began / RATE, self._fed
        odds = [math.exp(one["confidence"] - found[0]["confidence"]) for one in found]
        return [
            Reading(tuple(_word(word, zero) for word in one.get("result", [])), odd / sum(odds))
            for one, odd in zip(found, odds, strict=True)
        ]


def _word(found: dict[str, Any], zero: float) -> Word:
    return Word(found["word"], frames_in(found["start"] - zero), frames_in(found["end"] - zero))
