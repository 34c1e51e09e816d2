"""`voicegame hear`, with good recordings, bad ones and bad models."""

import json
import shutil

import numpy as np
import pytest
import soundfile
import soxr

from tests.speech.hearing.clips import CLIPS, sound
from voicegame.cli import hear
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.speech.audio_files import read_clip
from voicegame.speech.hearing.recogniser import knows, load_model
from voicegame.speech.samples import RATE


def test_each_file_gets_a_line_and_a_bad_one_does_not_stop_the_rest(model_path, tmp_path, capfd):
    stereo, missing, talk = tmp_path / "two.wav", tmp_path / "gone.wav", CLIPS / "dont-roll.flac"
    wake = CLIPS / "hey-game.flac"
    left = soxr.resample(
        sound("roll", 1.5, "push", 3, "banana-pancakes", 0.7, "push"), RATE, 44_100
    )
    soundfile.write(stereo, np.stack([left, np.zeros_like(left)], axis=1), 44_100)
    assert hear.run([stereo, missing, talk, wake], "dragon", model_path) == 1
    out, err = capfd.readouterr()
    assert [json.loads(line) for line in out.splitlines()] == [
        {"file": str(stereo), "commands": ["roll", "push"], "unsure": ["push"]},
        {"file": str(talk), "commands": [], "unsure": []},
        {"file": str(wake), "commands": [], "unsure": []},
    ]
    assert err == f"There is no recording called {missing}.\n"


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda path: path.mkdir(), "hearing-clip-unreadable"),
        (lambda path: path.touch(), "hearing-clip-not-sound"),
        (lambda path: path.write_text("roll"), "hearing-clip-not-sound"),
        (lambda path: soundfile.write(path, np.zeros(9), 100), "hearing-clip-rate"),
        (lambda path: soundfile.write(path, np.zeros(4_000_000), 4_000), "hearing-clip-too-long"),
    ],
)
def test_a_bad_recording_is_named_in_a_sentence(tmp_path, make, key):
    path = tmp_path / "clip.wav"
    make(path)
    with pytest.raises(Problem) as caught:
        read_clip(path)
    assert caught.value.key == key
    assert str(path) in explain(caught.value)


def test_a_model_loads_from_a_folder_with_accents(model_path, tmp_path):
    assert knows(load_model(shutil.copytree(model_path, tmp_path / "Łucja 山田")), "donkey")


@pytest.mark.parametrize(
    ("file", "key"),
    [
        # Kaldi's complaint, the only sign of this fault, cannot be caught on Windows.
        pytest.param("graph/HCLr.fst", "hearing-model-damaged", marks=pytest.mark.linux),
        ("am/final.mdl", "hearing-model-damaged"),
        ("graph/HCLG.fst", "hearing-model-no-phrases"),
    ],
)
def test_an_unusable_model_is_refused_without_chatter(model_path, tmp_path, capfd, file, key):
    model = shutil.copytree(model_path, tmp_path / "model")
    with (model / file).open("ab") as cut:
        cut.truncate(1_000_000)
    with pytest.raises(Problem) as caught:
        load_model(model)
    assert caught.value.key == key
    assert str(model) in explain(caught.value)
    assert capfd.readouterr().err == ""
