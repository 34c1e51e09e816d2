import pytest

from voicegame.speech import streams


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
