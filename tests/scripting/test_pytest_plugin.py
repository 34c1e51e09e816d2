"""The plugin, from a project outside the clone."""

import shutil
import subprocess
import sys
from pathlib import Path

ROLL = Path(__file__).parents[2] / "audio" / "clips" / "slt-roll.flac"
OPTING_IN = """[pytest]
addopts = -p voicegame.scripting.pytest_plugin
voicegame_scripts = spoken
"""
COUNTING = """import vosk
load = vosk.Model.__init__
vosk.Model.__init__ = lambda *a, **k: print("loading the model") or load(*a, **k)
"""


def pytest_in(project, *words):
    command = [sys.executable, "-m", "pytest", "-s", *map(str, words)]
    return subprocess.run(command, cwd=project, capture_output=True, text=True)


def test_a_project_that_opts_in_gets_a_test_for_each_script(tmp_path, model_path):
    (tmp_path / "spoken").mkdir()
    shutil.copy(ROLL, tmp_path / "spoken" / "roll.flac")
    files = {
        "spoken/good.txt": "format: 2\ngame: dragon\nclip: roll.flac\nmove: roll",
        "spoken/bad.txt": "format: 2\ngame: dragon\nclip: roll.flac\nmove: push",
        "requirements.txt": "voicegame",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    assert "no tests ran" in pytest_in(tmp_path).stdout

    (tmp_path / "pytest.ini").write_text(OPTING_IN, "utf-8")
    (tmp_path / "conftest.py").write_text(COUNTING, "utf-8")
    out = pytest_in(tmp_path, f"--voicegame-model={model_path}").stdout
    assert "1 failed, 1 passed" in out and out.count("loading the model") == 1
    assert 'bad.txt, line 4: the check "move: push" failed.' in out
