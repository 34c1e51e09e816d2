"""What every test stands on: the speech model, a private home folder and a virtual sound card."""

import os
import re
import socket
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from harness.soundcard import SoundCard
from voicegame.speech.devices import streams
from voicegame.speech.speaking.voice import Voice

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

IS_LINUX = sys.platform == "linux"
# A test that uses one of these needs Linux, and so does a file that imports one of those.
LINUX_FIXTURES = {"card", "room", "start", "voice", "no_engine", "piper_path"}
LINUX_IMPORT = re.compile(rb"^import (fcntl|pty|resource|termios)\b", re.MULTILINE)


def pytest_addoption(parser):
    parser.addoption("--orca", action="store_true", help="run only the tests with real Orca")
    parser.addoption("--slow", action="store_true", help="run only the longest tests")
    parser.addoption("--site", action="store_true", help="run only the tests of the built site")


def pytest_configure(config):
    if named := os.environ.get("VOICEGAME_TEST_MODEL"):
        config.option.voicegame_model = Path(named)


def pytest_ignore_collect(collection_path):
    if not IS_LINUX and collection_path.suffix == ".py":
        return bool(LINUX_IMPORT.search(collection_path.read_bytes())) or None
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        # An audio script may need a voice, which Wine lacks.
        is_script = item.path.parent == ROOT / "audio" and item.path.name != "one-egg.txt"
        if is_script or LINUX_FIXTURES.intersection(getattr(item, "fixturenames", ())):
            item.add_marker("linux")
    items[:] = [
        item
        for item in items
        if (IS_LINUX or not item.get_closest_marker("linux"))
        and config.getoption("orca") == bool(item.get_closest_marker("orca"))
        and config.getoption("slow") == bool(item.get_closest_marker("slow"))
        and config.getoption("site") == bool(item.get_closest_marker("site"))
    ]


def pytest_terminal_summary(terminalreporter):
    if not IS_LINUX:
        terminalreporter.write_line(
            "The tests that need Linux's virtual sound card, terminal or programs were left out."
        )


@pytest.fixture(scope="session")
def model_path():
    path = Path(os.environ.get("VOICEGAME_TEST_MODEL") or ROOT / ".cache" / "test-model")
    if not (path / "am" / "final.mdl").is_file():
        pytest.fail(
            f"There is no speech model in {path}. Run python3 scripts/test.py, which fetches one, "
            "or set VOICEGAME_TEST_MODEL to the folder of a small English Vosk model.",
            pytrace=False,
        )
    return path.resolve()


@pytest.fixture(scope="session")
def piper_path():
    path = ROOT / ".cache" / "test-voice" / "en_US-ljspeech-medium.onnx"
    if not path.is_file():
        pytest.fail(f"{path} is missing. python3 scripts/test.py fetches it.", pytrace=False)
    return path.resolve()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the developer's own settings, saves and model."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEGAME_HOME", str(folder))
    monkeypatch.delenv("VOICEGAME_MODEL", raising=False)
    return folder


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """Sends anything that is meant for the internet to a port of our own that refuses it."""
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        for name in ("https_proxy", "HTTPS_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{refusing.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "127.0.0.1")
        yield


@pytest.fixture(autouse=True)
def no_devices(monkeypatch):
    """On Linux, a program has no speaker or microphone unless it is given `card.env`."""
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)


@pytest.fixture
def card():
    with SoundCard() as card:
        yield card


@pytest.fixture(scope="session")
def voice():
    with closing(Voice()) as voice:
        yield voice


@pytest.fixture
def plugged_in(card, monkeypatch):
    """The virtual sound card, as this process's own."""
    for name in ("ALSA_CONFIG_PATH", "PULSE_SERVER", "PULSE_CLIENTCONFIG"):
        monkeypatch.setenv(name, card.env[name])
    streams.rescan()
    return card


@pytest.fixture
def no_engine(tmp_path, monkeypatch):
    """eSpeak cannot be uninstalled for one test, so child processes find a broken copy first."""
    for name in ("libespeak-ng.so.1", "libespeak.so.1"):
        (tmp_path / name).write_text("not a library")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
