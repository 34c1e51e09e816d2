"""What every test stands on: the speech model, a private home folder and a virtual sound card."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.soundcard import SoundCard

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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the developer's own settings, saves and model."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEGAME_HOME", str(folder))
    monkeypatch.delenv("VOICEGAME_MODEL", raising=False)
    return folder


@pytest.fixture
def card():
    with SoundCard() as card:
        yield card
