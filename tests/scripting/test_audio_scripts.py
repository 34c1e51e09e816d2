"""The scripts in audio/, on real Vosk and real pyttsx3, and the reading of scripts."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.scripting.format import LARGEST, WORDS, parse, read_script

AUDIO = Path(__file__).parent.parent.parent / "audio"
ROLL = AUDIO / "clips" / "slt-roll.flac"


def voicegame(*words):
    command = [sys.executable, "-m", "voicegame", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)


def record_in(log):
    entries = [json.loads(line) | {"t": 0} for line in log.read_text("utf-8").splitlines()]
    return [entry for entry in entries if entry["kind"] in ("move", "result")]


@pytest.mark.parametrize("name", ["donkey", "one-egg", "two-egg", "lobby"])
def test_a_whole_spoken_game_gives_the_same_record_as_the_typed_one(name, model_path, tmp_path):
    script, spoken, typed = AUDIO / f"{name}.txt", tmp_path / "spoken", tmp_path / "typed"
    run = voicegame("script", "--model", model_path, "--log", spoken, script)
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    assert voicegame("script", "--typed", "--log", typed, script).returncode == 0
    assert record_in(spoken) == record_in(typed)
    assert record_in(spoken)[-1]["kind"] == "result"


def test_a_failure_names_the_line_what_was_heard_and_what_was_said(model_path, tmp_path, home):
    bad, good = tmp_path / "bad.txt", tmp_path / "good.txt"
    bad.write_text(f"game: dragon\n\nclip: {ROLL}\nnever: you rolled\n")
    good.write_text("game: dragon\ntype: roll\nexpect: YOU ROLLED\n")
    run = voicegame("script", "--model", model_path, bad, good)
    assert run.returncode == 1
    assert 'line 4: the game said "you rolled".\nHeard: roll\nSaid: You rolled' in run.stdout
    assert "good.txt passed" in run.stdout and not list(home.rglob("*.json"))


def test_a_game_can_be_recorded_as_audio(tmp_path):
    script, file = tmp_path / "short.txt", tmp_path / "game.flac"
    script.write_text("game: dragon\ntype: roll\n")
    assert voicegame("script", "--record", file, script).returncode == 0
    samples, rate = soundfile.read(file)
    assert len(samples) > 10 * rate and 0.1 < abs(samples).max() < 1


def test_a_script_from_notepad_reads_as_a_clean_one(tmp_path):
    file = tmp_path / "script.txt"
    file.write_bytes(b"\xef\xbb\xbfGAME: Dragon\r\n\r\n Eggs : 2\r\nType: Roll\r\n")
    script = read_script(file)
    assert script.setup.parts["eggs_to_win"] == 2
    assert [(step.line, step.word, step.text) for step in script.steps] == [(4, "type", "Roll")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\nshout: roll", "line 2: a line starts with"),
        (b"game: chess", "line 1: game takes"),
        (b"type: roll\nseed: 1", "line 2: the set-up must come before"),
        (b"format: 2", "newer voicegame"),
        (b"game: donkey\neggs: 2\nplayers: A,B\ntype: x", "line 2: Dashing Donkey has no such"),
        (b"game: donkey\nplayers: A,A\ntype: x", "line 2: Two players"),
        (b"expect:", "line 1: this line needs"),
        (b"# nothing", "no steps"),
        ("type: roll".encode("utf-16"), "UTF-8"),
        (b"#" * (LARGEST + 1), "too large"),
    ],
    ids=range(10),
)
def test_a_mistake_is_named_with_its_line(tmp_path, data, cause):
    (tmp_path / "script.txt").write_bytes(data)
    with pytest.raises(Problem) as caught:
        read_script(tmp_path / "script.txt")
    assert cause in explain(caught.value)


@given(st.lists(st.tuples(st.sampled_from(WORDS) | st.text(), st.text()).map(":".join)))
def test_any_text_is_a_script_or_gets_a_sentence(lines):
    try:
        assert parse("\n".join(lines), Path("any.txt")).steps
    except Problem as problem:
        assert "any.txt" in explain(problem)


def test_simulate_prints_the_promised_json():
    words = ["simulate", "dragon", "--eggs", 2, "--games", 20, "--seed", 1, "--json"]
    first, second = (voicegame(*words, "--players", "bot:random,bot:easy,bot") for _ in range(2))
    figures = json.loads(first.stdout)
    assert (figures["games"], len(figures["wins"]), first.stdout) == (20, 3, second.stdout)
    assert figures["mean_turns"] > 10
    assert "Only bots" in voicegame(*words, "--players", "Ada,bot").stderr
