"""`voicegame script`, as a CI job runs it."""

import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import soundfile

from voicegame.cli import arguments, dispatch, script
from voicegame.storage import settings_file

AUDIO = Path(__file__).parents[2] / "audio"
ROLL = AUDIO / "clips" / "slt-roll.flac"


def run(*words):
    return script.main(arguments.parse(["script", *map(str, words)]))


def entries(log, *kinds):
    every = [json.loads(line) | {"t": 0} for line in log.read_text("utf-8").splitlines()]
    return [entry for entry in every if entry["kind"] in kinds]


@pytest.mark.linux
def test_a_folder_is_run_to_its_end_and_reported(model_path, tmp_path, home, capsys):
    suite, junit, log = tmp_path / "suite", tmp_path / "out" / "junit.xml", tmp_path / "log"
    (suite / "more").mkdir(parents=True)
    files = {
        "bad.txt": f"game: dragon\n\nclip: {ROLL}\nnever: you rolled\n",
        "broken.TXT": "shout: roll",
        "more/good.txt": "game: dragon\ntype: roll\nexpect: YOU ROLLED\n",
        "._bad.txt": "\0",
        "notes.md": "",
    }
    for name, text in files.items():
        (suite / name).write_text(text, "utf-8")
    assert (
        run("--model", model_path, "--junit", junit, "--log", log, "--keep", tmp_path, suite) == 1
    )
    out = capsys.readouterr().out
    assert 'line 4: the game said "you rolled".\nHeard: roll\nSaid: You rolled' in out
    assert "good.txt passed.\n1 passed, 2 failed, in " in out and not list(home.rglob("*.json"))
    marked = [entry["file"] for entry in entries(log, "script")]
    assert marked == [str(suite / name) for name in list(files)[:3]]
    [report] = ElementTree.parse(junit).getroot()
    assert [report.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [case[0].tag for case in report] == ["failure", "error", "system-out"]
    [kept] = tmp_path.glob("*.flac")
    assert str(kept) in out and soundfile.info(kept).duration > 5


@pytest.mark.linux
def test_names_stay_text_in_reports_and_file_names(tmp_path, capsys):
    file, junit = tmp_path / '<a>&"\x1b[2J\udcff{ $x }.txt', tmp_path / "junit.xml"
    file.write_text(
        "format: 2\ngame: dragon\nplayers: <b>&]]>, bot\ntype: \x07\ufffe\nturn: 2", "utf-8"
    )
    assert run("--junit", junit, "--keep", tmp_path / "kept", file, file) == 1
    assert "Found: <b>&]]>" in ElementTree.parse(junit).find(".//failure").text
    assert "\x1b" not in capsys.readouterr().out
    kept = sorted(path.name for path in (tmp_path / "kept").iterdir())
    assert kept == ["_a_____2J____x__-1.flac", "_a_____2J____x__-2.flac"]


@pytest.mark.parametrize(("version", "status"), [(1, 0), (2, 1)])
@pytest.mark.parametrize(
    ("steps", "told"),
    [("type: roll", "checks nothing"), ("clip: gone.wav | roll\nexpect: rolled", "no recording")],
)
def test_an_empty_test_is_told_so_but_format_1_keeps_its_status(
    tmp_path, capsys, version, status, steps, told
):
    (tmp_path / "script.txt").write_text(f"format: {version}\ngame: dragon\n{steps}", "utf-8")
    assert run("--typed", tmp_path) == status and told in capsys.readouterr().out


def test_a_folder_with_no_scripts_fails(tmp_path, capsys):
    assert run(tmp_path) == 1 and "holds no scripts" in capsys.readouterr().out


def test_speaking_and_typing_give_the_same_record(model_path, tmp_path):
    file, spoken, typed = tmp_path / "short.txt", tmp_path / "spoken", tmp_path / "typed"
    file.write_text(
        "format: 2\ngame: dragon\nseed: 13\n" + f"clip: {ROLL} | roll\nmove:\n" * 3, "utf-8"
    )
    assert run("--model", model_path, "--log", spoken, file) == 0
    assert run("--typed", "--log", typed, file) == 0
    assert entries(spoken, "move", "undo") == entries(typed, "move", "undo")
    assert [entry["command"] for entry in entries(spoken, "heard")] == ["roll"] * 3


@pytest.mark.linux
def test_a_game_can_be_recorded_as_audio(tmp_path):
    file, sound = tmp_path / "short.txt", tmp_path / "game.flac"
    file.write_text("game: dragon\ntype: roll\n", "utf-8")
    assert run("--record", sound, file) == 0
    samples, rate = soundfile.read(sound)
    assert len(samples) > 10 * rate and 0.1 < abs(samples).max() < 1


@pytest.mark.linux
def test_the_manuals_first_suite_runs_as_pasted(model_path, tmp_path, home, monkeypatch, capsys):
    """The model is put where a download would leave it. Downloading has tests of its own."""
    manual = (AUDIO.parent / "docs" / "contributors" / "audio-scripts.md").read_text("utf-8")
    [text] = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
    lines = "".join(re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)).splitlines()
    settings_file.save(home, {"screen_reader": True})  # or the model would be announced aloud
    (home / "models").mkdir()
    (home / "models" / "installed").symlink_to(model_path)
    (tmp_path / "spoken").mkdir()
    (tmp_path / "spoken" / "roll.txt").write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)

    def status(line):
        monkeypatch.setattr(sys, "argv", line.split())
        return dispatch.run()

    for line in dict.fromkeys(lines):
        assert status(line) == 0, capsys.readouterr()
    assert capsys.readouterr().out.count("1 passed, 0 failed") == 2
    assert ElementTree.parse("report.xml").getroot().get("tests") == "1"
    assert status(lines[0]) == 1 and "is there already" in capsys.readouterr().err
