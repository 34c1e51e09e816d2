"""Asks the system what is plugged in. PortAudio can tell only by closing every stream."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

# Windows: the device that stands for the default, and the message that asks which that is.
WAVE_MAPPER, PREFERRED_GET = 0xFFFFFFFF, 0x2015
# macOS: all devices, the default output and the default input.
SYSTEM_OBJECT, SELECTORS = 1, (b"dev#", b"dOut", b"dIn ")
CORE_AUDIO = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio"
ALSA_PLACES = ("/dev/snd", "/etc/asound.conf", "~/.asoundrc")


def plugged_in() -> list[bytes]:
    """Cheap to get, and different once a device comes or goes, or another becomes the default."""
    with suppress(OSError):
        if sys.platform == "win32":
            return on_windows(ctypes.WinDLL("winmm"))
        elif sys.platform == "darwin":  # noqa: RET505 (mypy skips only a branch)
            return on_macos(ctypes.CDLL(CORE_AUDIO))
        else:
            return on_linux()
    return []


def on_windows(winmm: Any) -> list[bytes]:
    state = []
    for side in ("waveOut", "waveIn"):
        preferred, flags = ctypes.c_uint32(), ctypes.c_uint32()
        ask = getattr(winmm, f"{side}Message")
        ask(ctypes.c_size_t(WAVE_MAPPER), PREFERRED_GET, *map(ctypes.byref, (preferred, flags)))
        state.append(bytes(preferred))
        for index in range(getattr(winmm, f"{side}GetNumDevs")()):
            description = ctypes.create_string_buffer(84)  # the larger of the two structures
            getattr(winmm, f"{side}GetDevCapsW")(ctypes.c_size_t(index), description, 84)
            state.append(description.raw)
    return state


def on_macos(core_audio: Any) -> list[bytes]:
    state = []
    for selector in SELECTORS:
        address = (ctypes.c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(b"glob"), 0)
        devices = ctypes.create_string_buffer(1024)
        size = ctypes.c_uint32(len(devices))
        core_audio.AudioObjectGetPropertyData(
            SYSTEM_OBJECT, address, 0, None, ctypes.byref(size), devices
        )
        state.append(devices.raw[: size.value])
    return state


def on_linux() -> list[bytes]:
    """Only ALSA's list is watched: a sound server moves the sound to a new default by itself."""
    state = []
    for place in (*ALSA_PLACES, *os.environ.get("ALSA_CONFIG_PATH", "").split(":")):
        with suppress(OSError, RuntimeError):
            if place:
                state.append(b"%d" % Path(place).expanduser().stat().st_mtime_ns)
    return state
