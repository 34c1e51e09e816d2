import time

import numpy as np

from voicegame.speech.devices.mixer import RATE


def until(condition, timeout=30):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)


def level(samples):
    return float(np.sqrt(np.mean(np.square(samples))))


def tone(seconds, pitch=440, size=0.5):
    return (size * np.sin(np.arange(round(seconds * RATE)) * 2 * np.pi * pitch / RATE)).astype("f4")


def pitch_of(samples, rate):
    return abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def bursts(samples, gap=0.05):
    """How many sounds there are with at least `gap` seconds of silence between them."""
    loud = np.flatnonzero(abs(samples) > 0.002)
    return 1 + int((np.diff(loud) > gap * RATE).sum()) if len(loud) else 0


def voice_pitch(samples):
    """The median, over the louder 40 ms frames, of the period that repeats best."""
    frames = samples[: len(samples) // 1920 * 1920].reshape(-1, 1920)
    frames = frames[frames.std(axis=1) > samples.std()]
    likeness = np.fft.irfft(abs(np.fft.rfft(frames, 3840)) ** 2)
    return RATE / np.median(100 + likeness[:, 100:900].argmax(axis=1))
