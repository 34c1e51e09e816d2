"""Sets up a fresh clone, for play.py and test.py. It may use only the standard library.

It is written so that Python 3.7 can still read it, and find or name a newer one.
"""

from __future__ import annotations

import ctypes.util
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTHONS = [(3, 13), (3, 12), (3, 11)]
PROGRESS_SECONDS = 8

INSTALLERS = {
    # Without --no-remove, PulseAudio could replace the sound system that a screen reader uses.
    "apt-get": ["install", "-y", "--no-remove", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}
# Each need, and the package that meets it under each installer above.
PACKAGES = {
    "venv": ("python3-venv", "python3-pip", "python-pip"),
    "voice": ("espeak-ng", "espeak-ng", "espeak-ng"),
    "sound": ("libportaudio2", "portaudio", "portaudio"),
    "atomic": ("libatomic1", "libatomic", "gcc-libs"),  # for Vosk
    "server": ("pulseaudio", "pulseaudio", "pulseaudio"),
    "recorder": ("pulseaudio-utils", "pulseaudio-utils", "libpulse"),
    "plugin": ("libasound2-plugins", "alsa-plugins-pulseaudio", "alsa-plugins"),
}


def tell(text: str) -> None:
    print(text, flush=True)


def work(command: list[str | Path], failure: str) -> bool:
    """Runs a long step. Its output is noise to a screen reader, so it goes to a file."""
    log = ROOT / ".cache" / "set-up.log"
    log.parent.mkdir(exist_ok=True)
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        while process.returncode is None:
            try:
                process.wait(PROGRESS_SECONDS)
            except subprocess.TimeoutExpired:
                tell("Still working.")
    if process.returncode:
        lines = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
        tell("\n".join(lines if os.environ.get("CI") else lines[-1:]))
        tell(f"{failure} The details are in {log}.")
    return not process.returncode


def missing_needs(testing: bool) -> list[str]:
    library = ctypes.util.find_library
    present: dict[str, object] = {
        "venv": PYTHON.exists() or importlib.util.find_spec("ensurepip"),
        "voice": library("espeak-ng"),
        "sound": library("portaudio"),
        "atomic": library("atomic"),
    }
    if testing:
        plugin = "alsa-lib/libasound_module_pcm_pulse.so"
        present["server"] = shutil.which("pulseaudio")
        present["recorder"] = shutil.which("parec")
        present["plugin"] = [
            path for folder in ("lib*", "lib/*") for path in Path("/usr").glob(f"{folder}/{plugin}")
        ]
    return [need for need, found in present.items() if not found]


def agreed(question: str) -> bool:
    try:
        answer = input(f"{question} Type yes or no, then press Enter.\n")
    except EOFError:
        return False
    return answer.strip(" .!").lower() in ("y", "yes")


def install_packages(needs: list[str]) -> bool:
    installer = next((name for name in INSTALLERS if shutil.which(name)), None)
    column = list(INSTALLERS).index(installer or "apt-get")
    packages = [PACKAGES[need][column] for need in needs]
    tell(f"These system packages are missing: {', '.join(packages)}.")
    root = sys.platform == "linux" and os.geteuid() == 0
    if not installer or not (root or shutil.which("sudo")):
        tell("I cannot install them here. Ask an administrator for them, or for their like.")
        return False
    if not (root or os.environ.get("CI") or agreed("Shall I install them with sudo?")):
        return False
    # The password is asked for now, while the terminal is still ours.
    if not root and subprocess.call(["sudo", "-v"]):
        return False
    start: list[str | Path] = [] if root else ["sudo"]
    start += ["env", "DEBIAN_FRONTEND=noninteractive", installer]
    tell("Installing system packages.")
    if installer == "apt-get":
        work([*start, "update"], "The list of packages could not be refreshed.")
    return work([*start, *INSTALLERS[installer], *packages], "They could not be installed.")


def use_supported_python() -> None:
    if sys.version_info[:2] in PYTHONS:
        return
    for major, minor in PYTHONS:
        for command in ([f"python{major}.{minor}"], ["py", f"-{major}.{minor}"]):
            found = shutil.which(command[0])
            if found and not subprocess.run([*command, "-V"], capture_output=True).returncode:
                hand_over([found, *command[1:], *sys.argv])
    sys.exit("The game needs Python 3.11, 3.12 or 3.13. Install one of them, and try again.")


def make_environment(testing: bool) -> None:
    # The stamp is written last, so a set-up that was cut short is done again.
    stamp = VENV / "set-up"
    state = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    enough = [f"{state} tests"] if testing else [f"{state} play", f"{state} tests"]
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in enough:
        return
    tell("Installing the game's Python libraries. This takes about a minute, and is done once.")
    pip: list[str | Path] = [PYTHON, "-m", "pip"]
    usable = PYTHON.exists() and not subprocess.run([*pip, "-V"], capture_output=True).returncode
    create: list[str | Path] = [sys.executable, "-m", "venv", "--clear", VENV]
    if not usable and not work(create, "Python could not make an environment."):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(1)
    project = f"{ROOT}[dev]" if testing else str(ROOT)
    failure = "The libraries could not be installed. Check the internet connection, and try again."
    if not work([*pip, "install", "--editable", project], failure):
        sys.exit(1)
    stamp.write_text(enough[0])


def prepare(testing: bool) -> None:
    try:
        use_supported_python()
        needs = missing_needs(testing) if sys.platform == "linux" else []
        if needs and not install_packages(needs):
            if testing or "venv" in needs:
                sys.exit("I cannot go on without them.")
            tell("I will go on without them, but there may be no sound.")
        make_environment(testing)
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to go on.")
    except OSError as error:
        sys.exit(f"I cannot set up the game in {ROOT}: {error.strerror}.")


def hand_over(command: list[str | Path]) -> NoReturn:
    """Becomes `command`, so that keys and signals go straight to it."""
    if os.name != "nt":
        os.execv(command[0], tuple(command))
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
