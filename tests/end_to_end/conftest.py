import sys

import pytest

from harness.soundcard import SoundCard
from tests.conftest import ROOT
from tests.end_to_end.program import Program


@pytest.fixture
def start(tmp_path):
    """Starts the game in a terminal, and ends whatever is left of it afterwards."""
    started = []

    def start(words="", **options):
        started.append(Program(words, tmp_path / f"log-{len(started)}.jsonl", **options))
        return started[-1].ready()

    yield start
    for program in started:
        program.close()


@pytest.fixture
def room():
    """A sound card with a little hiss, as any working microphone has."""
    with SoundCard(noise=0.001) as card:
        yield card


@pytest.fixture(autouse=True)
def quick_launch(monkeypatch):
    """Where bytecode is not kept, every launch would spend a second compiling the libraries."""
    if sys.dont_write_bytecode:
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(ROOT / ".cache" / "bytecode"))


@pytest.fixture(autouse=True)
def no_devices(monkeypatch, tmp_path):
    """PortAudio aborts if ALSA lists nothing at all, so it lists a card that is not there."""
    (tmp_path / "alsa.conf").write_text("pcm.absent { type hw card 99 }\n")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))


@pytest.fixture(autouse=True)
def plain_facts(home):
    """These tests are about the terminal and the devices, so each fact has one wording."""
    (home / "settings.toml").write_text("story = false\n")
