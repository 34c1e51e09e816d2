"""However the program is ended, and whatever the disk does, the game is kept or the player told."""

import os
import resource
import signal
import subprocess
import termios
import time

import pytest

from harness import kills
from tests.end_to_end.program import COMMAND, PATIENCE, is_gone, until

DRAGON = "play dragon --seed 13"


def piped(words, lines="", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    run = subprocess.run(
        [*COMMAND, *words.split()], input=lines, text=True, timeout=PATIENCE, **options
    )
    assert "Traceback" not in f"{run.stdout}{run.stderr}"
    return run


def assert_resumes():
    assert "You rolled 5" in piped("resume --text", "roll\n").stdout


@pytest.mark.parametrize(("ending", "status"), [("\x03", 130), ("\x04", 0), (signal.SIGTERM, 143)])
def test_stopping_says_the_game_is_saved_and_leaves_all_tidy(start, ending, status):
    game = start(DRAGON)
    game.type("roll", "Your turn")
    (voice,) = game.process.children()
    game.press(ending) if isinstance(ending, str) else game.process.send_signal(ending)
    assert game.wait() == status
    assert "Your game is saved" in game.output.rpartition("Your turn")[2]
    modes = termios.tcgetattr(game.child.child_fd)[3]
    assert modes & termios.ECHO and modes & termios.ICANON
    assert game.output.rfind("\x1b[?25h") > game.output.rfind("\x1b[?25l")  # the cursor shows
    assert game.output.rfind("\x1b[?2004l") > game.output.rfind("\x1b[?2004h")  # paste is plain
    assert is_gone(voice)
    assert_resumes()


def test_a_closed_terminal_is_announced_aloud(start, room, home):
    with room.record() as tape:
        game = start(DRAGON, env=room.env)
        game.type("roll", "Your turn")
        game.press("x")
        tape.wait_for_quiet(0.4)
        (voice,) = game.process.children()
        since = time.monotonic()
        game.hang_up()
        game.says("The terminal has closed. Your game is saved")
        until(lambda: is_gone(game.process) and is_gone(voice))
        assert len(tape.sound_times(since)) > 300  # a second and a half of speech
    assert "Traceback" not in (home / "sound.log").read_text()
    assert_resumes()


def test_a_closed_pipe_is_reported_on_standard_error():
    piped(DRAGON + " --text", "roll\n")
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as closed:
        run = piped("resume --text", stdout=closed)
    assert run.returncode == 1
    assert run.stderr.startswith("I can't print any more, so I have stopped. Your game is saved")
    assert run.stderr.count("\n") == 1
    assert_resumes()


def test_a_full_disk_is_said_once_and_spoils_no_save(monkeypatch):
    piped(DRAGON + " --text", "roll\n")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Python would leave half-written files.
    run = piped(
        "resume",
        "roll\nfaster\nroll\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert run.returncode == 0
    assert run.stdout.count("I can't save, because the disk is full") == 1
    assert "That setting lasts only until you quit" in run.stdout
    assert "You rolled 6" in run.stdout
    assert_resumes()


def test_a_folder_that_cannot_be_made_is_said_once(start, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("VOICEGAME_HOME", str(home / "file"))
    game = start(DRAGON)
    game.type("roll", "An egg")
    game.press("\x04", "Goodbye")
    assert game.wait() == 0
    assert sum("I can't save" in text for text in game.said) == 1
    assert game.said[-1] == "Goodbye."  # with no claim that the game is saved


def test_a_mistake_on_the_command_line_is_one_sentence():
    run = piped("play chess")
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert "donkey" in run.stderr


def test_kills_at_random_moments_lose_no_move(tmp_path):
    tally = kills.measure(4, seed=1, folder=tmp_path)
    assert tally.kills >= 4
    assert tally.games >= 1
    assert not tally.faults
