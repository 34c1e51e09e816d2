"""The doctor and the herald, on the virtual sound card."""

import sys
from contextlib import closing

import numpy as np
import pytest
import soundfile

from harness.soundcard import RATE
from tests.speech.helpers import tone
from voicegame.cli import doctor
from voicegame.cli.herald import Herald
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage.log import note_fault


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(doctor, "LISTEN_SECONDS", 0.5)


@pytest.mark.parametrize("screen_reader", [False, True])
def test_an_announcement_is_printed_and_spoken_by_one_route(plugged_in, capfd, screen_reader):
    with plugged_in.record() as tape:
        with closing(Herald(Settings(screen_reader=screen_reader))) as herald:
            herald.say("There is no such game.")
        tape.wait_for_quiet(0.2)
    assert capfd.readouterr() == ("There is no such game.\n", "")
    seconds = len(tape.sound_times()) / 200
    assert seconds == 0 if screen_reader else seconds > 0.7


def test_a_healthy_computer_passes(plugged_in, model_path, tmp_path, capsys):
    soundfile.write(tmp_path / "player.wav", tone(60, size=0.1), RATE)
    plugged_in.play(tmp_path / "player.wav", wait=False)
    with plugged_in.record() as tape:
        assert doctor.run(model_path, Settings(rate=450)) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith("All is well.")
    assert len(tape.sound_times()) > 400


def test_every_fault_is_given_its_cure(plugged_in, no_engine, tmp_path, monkeypatch, capsys):
    plugged_in.stop()
    (tmp_path / "file").touch()
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "file" / "home"))
    assert doctor.run(tmp_path / "nowhere", Settings()) == 1
    cures = ["PulseAudio", "espeak-ng", "no microphone", "voicegame model", "VOICEGAME_HOME", "5 "]
    for line, cure in zip(capsys.readouterr().out.splitlines()[1:], cures, strict=True):
        assert cure in line


def test_a_silent_microphone_and_a_missing_speaker_name(plugged_in, model_path, capsys):
    assert doctor.run(model_path, Settings(screen_reader=True, speaker="Earbuds")) == 1
    said = capsys.readouterr().out
    assert "Earbuds is not here" in said and "Headset" in said
    assert "only silence" in said
    assert "2 things need mending: the speaker, the microphone." in said


def test_the_report_has_the_faults_and_no_names(plugged_in, home, tmp_path, capsys):
    plugged_in.stop()
    try:
        explain(Problem("doctor-replaced", Ada="Ada"))
    except Exception as error:
        error.add_note('File "/home/Ada/voicegame/Ada.py", line 1, in Ada')
        note_fault(home, error)
    settings = Settings(screen_reader=True, speaker="Ada's AirPods", phrases={"ada": "roll"})
    report = tmp_path / "report.txt"
    assert doctor.run(tmp_path / "Ada", settings, report) == 1
    assert str(report) in capsys.readouterr().out
    text = report.read_text(encoding="utf-8")
    for fact in ("model: model-folder-missing", "folder: good", "vosk 0.3", "sentences.py:"):
        assert fact in text
    assert "ada" not in text.casefold() and "/" not in text
    assert len(text.splitlines()) < 20
    doctor.run(None, settings, tmp_path / "nowhere" / "report.txt")
    assert "cannot write the report" in capsys.readouterr().out


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("size", "offset", "verdict"), [(0, 0, "silence"), (0.002, 0.1, "quiet"), (3, 0, "too loud")]
)
def test_a_bad_microphone_level_has_a_cure_on_each_system(
    monkeypatch, system, size, offset, verdict
):
    blocks = np.split((tone(1, size=size) + offset).clip(-1, 1), 100)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(Problem) as caught:
        doctor.judge_microphone(blocks)
    assert verdict in explain(caught.value)
    assert ("System Settings" in explain(caught.value)) == (system == "darwin")
