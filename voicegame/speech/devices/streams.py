"""One open speaker or microphone. Importing this loads PortAudio, or raises OSError."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import numpy as np
import sounddevice
import soxr

from voicegame.speech.devices.mixer import RATE, Mixer
from voicegame.speech.names import told_apart
from voicegame.speech.samples import Samples

Kind = Literal["speaker", "microphone"]
# Mono 32-bit floats, and their rate. To use numpy in every callback would cost a third more.
Sink = Callable[[bytes, int], None]

# Seconds in one callback. Each costs more than its sound does. The speaker's must fit its buffer.
BLOCKS: dict[Kind, float] = {"speaker": 0.02, "microphone": 0.03}
# A shorter buffer crackles when Python is busy. A longer one is slow to fall silent.
LATENCY = 0.04
MME_NAME = 31  # the most characters that Windows' usual sound system gives
STALLED = 2.0  # seconds without a callback; a Bluetooth headset can take one to wake
# ALSA lists its converters as if they were devices.
PLUGINS = {"lavrate", "samplerate", "speexrate", "speex", "upmix", "vdownmix", "dmix", "dsnoop"}


class Unavailable(Exception):
    """The device is not there, or will not open."""


def rescan() -> None:
    """PortAudio lists devices only as it starts. Every stream must be closed first."""
    with suppress(sounddevice.PortAudioError):
        sounddevice._terminate()
    with suppress(sounddevice.PortAudioError):
        sounddevice._initialize()


def listed(kind: Kind) -> dict[str, int]:
    """Each device's name and index. Windows lists a device once for each of its sound systems."""
    channels = "max_output_channels" if kind == "speaker" else "max_input_channels"
    try:
        system = sounddevice.default.hostapi
        devices = [device for device in sounddevice.query_devices() if device[channels]]
    except sounddevice.PortAudioError:
        return {}
    others = [device["name"] for device in devices if device["hostapi"] != system]
    return told_apart(
        (_whole_name(device["name"], others), device["index"])
        for device in devices
        if device["hostapi"] == system and device["name"] not in PLUGINS
    )


def _whole_name(name: str, others: list[str]) -> str:
    """The other sound systems have the rest of a name that was cut, unless two begin alike."""
    whole = {other for other in others if len(name) == MME_NAME and other.startswith(name)}
    return whole.pop() if len(whole) == 1 else name


class Stream:
    def __init__(self, kind: Kind, name: str, mixer: Mixer, sink: Sink) -> None:
        """`sink` gets a mono copy of all that passes. An empty name is the default device."""
        self.name = name
        self._mixer = mixer
        self._sink = sink
        self._last_call = time.monotonic()
        self._rest: Samples = np.zeros((0, 2), np.float32)
        self._is_rest_heard = False
        try:
            self._open(kind, listed(kind)[name] if name else None)
        except (KeyError, ValueError, sounddevice.PortAudioError):
            raise Unavailable from None

    @property
    def alive(self) -> bool:
        # Nothing reports an unplugged device: its callbacks just stop.
        with suppress(sounddevice.PortAudioError):
            return bool(self._stream.active) and time.monotonic() - self._last_call < STALLED
        return False

    def close(self) -> None:
        self._stream.close(ignore_errors=True)

    def _open(self, kind: Kind, index: int | None) -> None:
        side = "output" if kind == "speaker" else "input"
        device = sounddevice.query_devices(index, side)
        most = device[f"max_{side}_channels"]
        usual = min(most, 2 if kind == "speaker" else 1)
        own_rate = round(device["default_samplerate"])
        # Windows' usual sound system needs more than we would ask for.
        self._latency = max(LATENCY, device[f"default_low_{side}_latency"])
        for rate, channels in dict.fromkeys([(RATE, usual), (own_rate, usual), (own_rate, most)]):
            with suppress(sounddevice.PortAudioError):
                return self._start(kind, index, rate, channels)
        raise Unavailable

    def _start(self, kind: Kind, index: int | None, rate: int, channels: int) -> None:
        self._rate = rate
        self._resampler = None if rate == RATE else soxr.ResampleStream(RATE, rate, 2, quality="LQ")
        opener = sounddevice.RawOutputStream if kind == "speaker" else sounddevice.RawInputStream
        self._stream = opener(
            device=index,
            samplerate=rate,
            channels=channels,
            dtype="float32",
            blocksize=round(rate * BLOCKS[kind]),
            latency=self._latency,
            callback=self._play if kind == "speaker" else self._capture,
        )
        self._channels: int = self._stream.channels
        try:
            self._stream.start()
        except sounddevice.PortAudioError:
            self.close()
            raise
        self._last_call = time.monotonic()

    def _capture(self, buffer: Any, *_: Any) -> None:
        self._last_call = time.monotonic()
        if self._channels > 1:
            buffer = np.frombuffer(buffer, np.float32).reshape(-1, self._channels).mean(axis=1)
        self._sink(bytes(buffer), self._rate)

    def _play(self, buffer: Any, frames: int, *_: Any) -> None:
        self._last_call = time.monotonic()
        if self._mixer.idle and not self._is_rest_heard:
            buffer[:] = bytes(len(buffer))
            return self._sink(bytes(len(buffer) // self._channels), self._rate)
        block = self._next(frames)
        mono = ((block[:, 0] + block[:, 1]) / 2).tobytes()
        if self._channels > 2:
            block = np.pad(block, ((0, 0), (0, self._channels - 2)))
        buffer[:] = mono if self._channels == 1 else block.tobytes()
        return self._sink(mono, self._rate)

    def _next(self, frames: int) -> Samples:
        if not self._resampler:
            return self._mixer.read(frames)
        while len(self._rest) < frames:
            more = self._mixer.read(round(RATE * BLOCKS["speaker"]))
            self._rest = np.concatenate([self._rest, self._resampler.resample_chunk(more)])
        block, self._rest = self._rest[:frames], self._rest[frames:]
        self._is_rest_heard = bool(self._rest.any())
        return block
