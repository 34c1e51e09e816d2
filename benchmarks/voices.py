"""Synthetic voices that speak the test commands. Each clip is made once, and kept."""

import hashlib
import os
import re
import subprocess
import wave
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from voicegame.speech.audio_files import read_clip
from voicegame.speech.samples import RATE, Samples

CACHE = Path(__file__).parent.parent / ".cache" / "benchmarks"
STOPS = "..!!!"  # with which Piper's takes end, until one is not babble
VOICES = {
    "tune": ["flite slt", "flite awb", "espeak en-us", "piper en_US-john-medium"],
    "report": [
        "flite rms",
        "flite kal16",
        "espeak en-gb",
        "espeak en-us+f3",
        "piper en_US-ljspeech-medium",
        "piper en_GB-cori-high",
    ],
}
# In each engine's own alphabet: th becomes f or d, s and z are lisped, and r before a vowel is w.
YOUNG_SOUNDS = {
    "flite": {
        r"\bth\b": "f",
        r"\bdh\b": "d",
        r"\bs\b": "th",
        r"\bz\b": "dh",
        r"\br(?= [aeiou])": "w",
    },
    "espeak": {"T": "f", "D": "d", "s": "T", "z": "D", "r(?=[',]?[aeiouAEIOUV0@3])": "w"},
    "piper": {"θ": "f", "ð": "d", "s": "θ", "z": "ð", "ɹ(?![ .dt])": "w"},
}


def speak(voice: str, text: str, speed: int = 150, is_young: bool = False) -> Samples:
    """Cut where it is 35 dB down. `speed` is in words a minute, and only espeak heeds it."""
    key = f"{voice}|{text}|{speed}" + ("|young" if is_young else "")
    file = CACHE / (hashlib.sha256(key.encode()).hexdigest()[:20] + ".wav")
    if not file.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")  # Another benchmark may be making it too.
        for stop in STOPS:
            line = text.capitalize() + stop if voice.startswith("piper") else text
            _render(*voice.split(), text=line, speed=speed, is_young=is_young, file=str(draft))
            if not _is_babble(voice, text, draft):
                break
        draft.replace(file)
    return _trimmed(file)


def _is_babble(voice: str, text: str, take: Path) -> bool:
    """Piper can run on from a lone word into nonsense. Only the length is judged."""
    return voice.startswith("piper") and len(_trimmed(take)) > 2 * len(speak("espeak en-us", text))


def _trimmed(file: Path) -> Samples:
    samples, rate = read_clip(file)
    resampled: Samples = soxr.resample(samples, rate, RATE)
    power = np.convolve(resampled**2, np.ones(RATE // 100), "same")
    loud = np.flatnonzero(power > power.max() * 10**-3.5)
    # Piper sometimes follows a lone word with a long silence and a made-up syllable.
    loud = np.split(loud, np.flatnonzero(np.diff(loud) > RATE // 2) + 1)[0]
    return resampled[loud[0] : loud[-1] + 1]


def raised(samples: Samples, semitones: float) -> Samples:
    return _sox(samples, f"pitch {semitones * 100}")


def stretched(samples: Samples, times: float) -> Samples:
    return _sox(samples, f"tempo -s {1 / times}")


def _sox(samples: Samples, effect: str) -> Samples:
    command = f"sox -V1 -t f32 -r {RATE} -c 1 - -t f32 - {effect}".split()
    done = subprocess.run(command, input=samples.tobytes(), capture_output=True, check=True)
    return np.frombuffer(done.stdout, np.float32)


def _render(engine: str, name: str, *, text: str, speed: int, is_young: bool, file: str) -> None:
    if engine == "flite":
        words = ["-t", text]
        if is_young:
            sounds = _output("flite", "-voice", name, "-ps", *words, "-o", "none")
            words = ["-p", _young(engine, sounds)]
        _output("flite", "-voice", name, *words, "-o", file)
    elif engine == "espeak":
        if is_young:
            text = f"[[{_young(engine, _output('espeak-ng', '-v', name, '-qx', text))}]]"
        _output("espeak-ng", "-v", name, "-s", str(speed), "-w", file, text)
    else:
        voice = _piper(name)
        if is_young:
            text = f"[[{_young(engine, ''.join(voice.phonemize(text)[0]))}]]"
        with wave.open(file, "wb") as out:
            voice.synthesize_wav(text, out)


def _young(engine: str, sounds: str) -> str:
    for old, new in YOUNG_SOUNDS[engine].items():
        sounds = re.sub(old, new, sounds)
    return sounds


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


@cache
def _piper(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper import PiperVoice

    model = CACHE / f"{name}.onnx"
    if not model.exists():
        raise SystemExit(f"Put {name}.onnx and .onnx.json, from rhasspy/piper-voices, in {CACHE}.")
    return PiperVoice.load(model)
