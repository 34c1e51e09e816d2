"""Vosk: loads its model, and turns one stretch of sound into words."""

import ctypes
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np

from voicegame.problem import BadModel, Problem
from voicegame.speech.samples import RATE, Samples, frames_in

Model = Any  # vosk.Model, which has no type information
READINGS = 16
# How far behind the best a reading is still kept, in natural logarithms of its likelihood. A
# model's own setting is 2, which hides both a child's "three" and how near "bush" came to "push".
FURTHEST = 7.0
# Paths that Kaldi follows however poor they are. A model's own 200 cost a tenth more.
FEWEST_PATHS = 50
# Frames that Kaldi's network takes at once. Its own 20 cost a twelfth more, and over 42 hear worse.
CHUNK = 42
# Bytes in which Kaldi sorts out its readings, before it drops the poorest. A giggle over talk fits
# thousands of sentences alike, and takes seconds to fill Kaldi's own 50 million.
MOST_MEMORY = 2_000_000
# What is added to each of the model's files of settings. Kaldi's dither is random, so the same
# sound would not always be heard alike. All sound is given a steady hiss instead.
SETTINGS: dict[str, dict[str, float]] = {
    "model.conf": {
        "beam": 10.5,
        "lattice-beam": FURTHEST,
        "min-active": FEWEST_PATHS,
        "frames-per-chunk": CHUNK,
        "max-mem": MOST_MEMORY,
    },
    "mfcc.conf": {"dither": 0},
}


@dataclass(frozen=True)
class TimedWord:
    text: str
    start: int  # in frames, from the start of the sound
    end: int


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


def _place(file: str, twin: str) -> None:
    if settings := SETTINGS.get(Path(file).name):
        more = "".join(f"\n--{name}={value}\n" for name, value in settings.items())
        Path(twin).write_bytes(Path(file).read_bytes() + more.encode())
    elif sys.platform == "win32":  # which lets few users make links
        shutil.copyfile(file, twin)
    else:
        Path(twin).symlink_to(file)


@contextmanager
def _with_own_settings(path: Path) -> Iterator[str]:
    """Vosk takes settings only from the model's folder, so it is shown a stand-in for that."""
    with ExitStack() as stack:
        try:
            temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            folder = Path(stack.enter_context(temporary))
            shutil.copytree(path.absolute(), folder / "model", copy_function=_place)
        except OSError:
            raise BadModel("hearing-model-not-read", folder=str(path)) from None
        if sys.platform == "win32" and not str(folder).isascii():
            # Kaldi cannot open such a path there, but needs none from inside the folder.
            stack.enter_context(chdir(folder))
            folder = Path()
        yield str(folder / "model")


def load_model(path: Path) -> Model:
    try:
        import vosk
    except (ImportError, OSError):
        raise Problem("hearing-no-vosk") from None
    vosk.SetLogLevel(-4)
    graph = path / "graph"
    if os.path.isfile(graph / "HCLG.fst"):  # noqa: PTH113 (Path.is_file can raise)
        raise BadModel("hearing-model-no-phrases", folder=str(path))
    # Vosk loads a model whose graph is missing or cut short, and crashes on first using it.
    if all(os.path.isfile(graph / name) for name in ("HCLr.fst", "Gr.fst")):  # noqa: PTH113
        # Vosk raises nothing more exact than Exception.
        with _with_own_settings(path) as folder, _complaints() as complaints, suppress(Exception):
            model = vosk.Model(folder)
            complaints.seek(0)
            if b"ERROR:" not in complaints.read():
                return model
    raise BadModel("hearing-model-damaged", folder=str(path))


def return_memory() -> None:
    """One muddled sentence takes Kaldi tens of megabytes, which glibc would then keep for good."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries have no need of it.
            ctypes.CDLL(None).malloc_trim(0)


def knows(model: Model, word: str) -> bool:
    return bool(model.vosk_model_find_word(word) >= 0)


class Recogniser:
    """Listens for one list of phrases. SetGrammar can abort the process, so lists never change."""

    def __init__(self, model: Model, phrases: list[str] | None) -> None:
        """With no list, it listens for any words."""
        import vosk

        listed = [] if phrases is None else [json.dumps([*phrases, "[unk]"], ensure_ascii=False)]
        try:
            self._vosk = vosk.KaldiRecognizer(model, RATE, *listed)
        except Exception:
            raise BadModel("hearing-model-unusable") from None
        self._vosk.SetWords(True)
        # Not word confidences, which are halved by a harmless doubt such as "pear" or "pair".
        self._vosk.SetMaxAlternatives(READINGS)
        self._fed = 0
        self._began = 0

    @property
    def wear(self) -> float:
        """The seconds that it has heard. Kaldi keeps all of its graph that it has ever visited."""
        return self._fed / RATE

    @property
    def is_busy(self) -> bool:
        return self._fed > self._began

    def feed(self, samples: Samples) -> bool:
        """Whether Vosk's own, slow, end-pointer thinks that the speech is over."""
        self._fed += len(samples)
        whole = (samples * 32767).clip(-32767, 32767).astype(np.int16)
        return bool(self._vosk.AcceptWaveform(whole.tobytes()))

    def forget(self) -> None:
        """Drops the sound since the last finish."""
        if self.is_busy:
            # Only a final result makes Vosk forget the voice too. One reading is the quickest.
            self._vosk.SetMaxAlternatives(1)
            self.finish()
            self._vosk.SetMaxAlternatives(READINGS)

    def finish(self, slowed: float = 1.0) -> list[tuple[list[TimedWord], float]]:
        """What the sound since the last finish may have been, likeliest first, each with its score.

        Times are those of the sound before it was `slowed`.
        """
        if not self.is_busy:
            return []
        found = json.loads(self._vosk.FinalResult()).get("alternatives", [])
        # Vosk counts time from its first sample ever.
        zero, self._began = self._began / RATE, self._fed

        def timed(word: dict[str, Any]) -> TimedWord:
            start, end = (frames_in((word[edge] - zero) / slowed) for edge in ("start", "end"))
            return TimedWord(word["word"], start, end)

        return [(list(map(timed, one.get("result", []))), one["confidence"]) for one in found]
