"""What holds for every command, however it is started."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from voicegame.cli import dispatch

ROOT = Path(__file__).parents[2]
# Presses Ctrl+C while the module that is named first is loading. Python cannot raise an error
# from a finaliser, and every import runs some.
INTERRUPTED = """
import runpy, signal, sys
# A background job inherits an ignored Ctrl+C, which a player's terminal does not.
signal.signal(signal.SIGINT, signal.default_int_handler)
module, moment, start = sys.argv[1:]
class Finaliser:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
def hook(event, details):
    if event == "import" and details[0] == module:
        Finaliser() if moment == "finaliser" else signal.raise_signal(signal.SIGINT)
sys.addaudithook(hook)
sys.argv[1:] = ["--text"]
sys.path.append("scripts")
exec(start)
"""
LAUNCHER = "from voicegame.cli import main; sys.exit(main())"
MODULE = "runpy.run_module('voicegame', run_name='__main__')"
PLAY = "runpy.run_path('scripts/play.py', run_name='__main__')"


def python(*words, typed=b"", **options):
    command = [sys.executable, *words]
    return subprocess.run(command, input=typed, capture_output=True, cwd=ROOT, **options)


@pytest.mark.parametrize(
    "case",
    [
        ("voicegame.cli.dispatch", "import", LAUNCHER),
        ("voicegame.problem", "finaliser", LAUNCHER),
        ("voicegame.cli", "import", MODULE),
        ("environment", "import", PLAY),
    ],
)
def test_ctrl_c_during_launch_prints_no_traceback(case):
    run = python("-c", INTERRUPTED, *case)
    assert (run.returncode, run.stderr) == (130, b"")


def test_piped_output_is_utf_8_whatever_the_code_page():
    words = ["play", "dragon", "--text", "--players", "Łucja,山田"]
    run = python("-m", "voicegame", *words, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Łucja" in run.stdout.decode()
    assert "山田" in run.stdout.decode()


@pytest.mark.parametrize(("line", "status"), [("play chess", 2), ("script none --log .", 1)])
def test_a_mistake_on_the_command_line_has_a_status_of_its_own(monkeypatch, line, status):
    monkeypatch.setattr(sys, "argv", ["voicegame", *line.split()])
    assert dispatch.run() == status
