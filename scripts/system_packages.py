"""Finds which of Linux's own packages are missing, and installs them."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from steps import succeeds, tell, tell_failure

INSTALLERS = {
    # Without --no-remove, PulseAudio could replace the sound system that a screen reader uses.
    "apt-get": [
        *("install", "-y", "--no-remove", "--no-install-recommends"),
        *("-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=300"),
    ],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}
# Each library or program, and the package that has it under each installer above.
VENV = {"ensurepip": ("python3-venv", "python3-pip", "python-pip")}
PLAYING = {
    "libespeak-ng.so.1": ("espeak-ng", "espeak-ng", "espeak-ng"),
    "libportaudio.so.2": ("libportaudio2", "portaudio", "portaudio"),
    "libatomic.so.1": ("libatomic1", "libatomic", "gcc-libs"),  # for Vosk
}
TESTING = {
    "espeak-ng": ("espeak-ng", "espeak-ng", "espeak-ng"),
    "pulseaudio": ("pulseaudio", "pulseaudio", "pulseaudio"),
    "parec": ("pulseaudio-utils", "pulseaudio-utils", "libpulse"),
    "alsa-lib/libasound_module_pcm_pulse.so": (
        "libasound2-plugins",
        "alsa-plugins-pulseaudio",
        "alsa-plugins",
    ),
    "chromium": ("chromium", "chromium", "chromium"),
    "WebKitWebDriver": ("webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"),
    "xvfb-run": ("xvfb xauth", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "nginx": ("nginx-light", "nginx", "nginx"),
    "openssl": ("openssl", "openssl", "openssl"),
}
ORCA = {
    "orca": ("orca", "orca", "orca"),
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "openbox": ("openbox", "openbox", "openbox"),
    "xdotool": ("xdotool", "xdotool", "xdotool"),
    "xfce4-terminal": ("xfce4-terminal", "xfce4-terminal", "xfce4-terminal"),
    "dbus-launch": ("dbus-x11", "dbus-x11", "dbus"),
    "speech-dispatcher": ("speech-dispatcher", "speech-dispatcher", "speech-dispatcher"),
}
SITE = {"npm": ("npm", "npm", "npm")}
WINE = {"wine": ("wine wine64", "wine", "wine")}


def is_present(need: str) -> bool:
    if need == "ensurepip":
        return bool(importlib.util.find_spec(need))
    if "/" in need:
        return any(any(Path("/usr").glob(f"{folder}/{need}")) for folder in ("lib*", "lib/*"))
    if ".so" in need:
        try:
            return bool(ctypes.CDLL(need))
        except OSError:
            return False
    return bool(shutil.which(need) or shutil.which(need, path="/usr/sbin"))


def agreed(question: str) -> bool:
    try:
        answer = input(f"{question} Type yes or no, then press Enter.\n")
    except EOFError:
        return False
    return answer.strip(" .!").lower() in ("y", "yes")


def provide(needs: dict[str, tuple[str, str, str]]) -> bool:
    """Whether all are now there. Windows and macOS need none."""
    missing = [needs[need] for need in needs if sys.platform == "linux" and not is_present(need)]
    if not missing:
        return True
    installer = next((name for name in INSTALLERS if shutil.which(name)), None)
    column = list(INSTALLERS).index(installer or "apt-get")
    packages = sorted({name for names in missing for name in names[column].split()})
    tell(f"These system packages are missing: {', '.join(packages)}.")
    root = sys.platform == "linux" and os.geteuid() == 0
    if not installer or not (root or shutil.which("sudo")):
        tell("I cannot install them here. Ask an administrator for them, or for their like.")
        return False
    if not (root or os.environ.get("CI") or agreed("Shall I install them with sudo?")):
        return False
    # The password is asked for now, while the terminal is still ours.
    if not root and subprocess.call(["sudo", "true"]):
        return False
    start: list[str | Path] = [] if root else ["sudo"]
    start += ["env", "DEBIAN_FRONTEND=noninteractive", installer]
    tell("Installing system packages.")
    if installer == "apt-get" and not succeeds([*start, "update"]):
        tell_failure("The list of packages could not be refreshed.")
    if succeeds([*start, *INSTALLERS[installer], *packages]):
        return True
    tell_failure("They could not be installed.")
    return False
