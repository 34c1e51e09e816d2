import pytest

from voicegame.scripting.equipment import Equipment
from voicegame.scripting.suite import run_script


@pytest.fixture(scope="package")
def equipment(model_path):
    with Equipment(model_path, is_typed=False) as equipment:
        yield equipment


@pytest.fixture
def play(tmp_path, equipment):
    """Plays a script, and gives its result."""

    def play(text, version=2):
        file = tmp_path / "script.txt"
        file.write_text(f"format: {version}\n{text}", encoding="utf-8")
        return run_script(file, equipment)

    return play
