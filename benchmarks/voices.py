"""Synthetic voices that speak the test commands. Each clip is made once, and kept."""

import hashlib
import os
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


def speak(voice: str, text: str, speed: int = 150) -> Samples:
    """Cut where it is 35 dB down. `speed` is in words a minute, and only espeak heeds it."""
    file = CACHE / (hashlib.sha256(f"{voice}|{text}|{speed}".encode()).hexdigest()[:20] + ".wav")
    if not file.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(".part")
        _render(*voice.split(), text=text, speed=speed, file=str(draft))
        draft.replace(file)
    samples, rate = read_clip(file)
    resampled: Samples = soxr.resample(samples, rate, RATE)
    power = np.convolve(resampled**2, np.ones(RATE // 100), "same")
    loud = np.flatnonzero(power > power.max() * 10**-3.5)
    # Piper sometimes follows a lone word with a long silence and a made-up syllable.
    loud = np.split(loud, np.flatnonzero(np.diff(loud) > RATE // 2) + 1)[0]
    return resampled[loud[0] : loud[-1] + 1]


def raised(samples: Samples, semitones: float) -> Samples:
    command = f"sox -V1 -t f32 -r {RATE} -c 1 - -t f32 - pitch {semitones * 100}".split()
    done = subprocess.run(command, input=samples.tobytes(), capture_output=True, check=True)
    return np.frombuffer(done.stdout, np.float32)


def _render(engine: str, name: str, *, text: str, speed: int, file: str) -> None:
    if engine == "flite":
        subprocess.run(["flite", "-voice", name, "-t", text, "-o", file], check=True)
    elif engine == "espeak":
        subprocess.run(["espeak-ng", "-v", name, "-s", str(speed), "-w", file, text], check=True)
    else:
        voice = _piper(name)
        with wave.open(file, "wb") as out:
            voice.synthesize_wav(text.capitalize() + ".", out)


@cache
def _piper(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper import PiperVoice

    model = CACHE / f"{name}.onnx"
    if not model.exists():
        raise SystemExit(f"Put {name}.onnx and .onnx.json, from rhasspy/piper-voices, in {CACHE}.")
    return PiperVoice.load(model)
