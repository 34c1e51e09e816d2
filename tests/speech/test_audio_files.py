"""Recordings as people have them give the same samples as a clean one."""

import io
import os
import sys
from pathlib import Path
from threading import Thread

import numpy as np
import pytest
import soundfile

from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.speech import audio_files
from voicegame.speech.audio_files import read_clip, silence_warning

ROLL, RATE = soundfile.read(Path(__file__).parent.parent / "clips" / "roll.flac", dtype="float32")


def encoded(samples, kind, rate=RATE):
    file = io.BytesIO()
    soundfile.write(file, samples, rate, "PCM_16", format=kind)
    return bytearray(file.getvalue())


def unsized_flac(samples, rate=RATE):
    """As an encoder leaves it that writes to a pipe: with no count of samples, and no checksum."""
    data = encoded(samples, "FLAC", rate)
    data[22:42] = bytes(20)
    return data


def wav_with_sizes(whole, sound):
    data = encoded(ROLL, "WAV")
    data[4:8], data[40:44] = whole.to_bytes(4, "little"), sound.to_bytes(4, "little")
    return data


FORMS = {
    "inverted channel": encoded(np.stack([ROLL, -ROLL], axis=1), "WAV"),
    "two inverted of four": encoded(np.stack([ROLL, -ROLL, -ROLL, ROLL], axis=1), "FLAC"),
    "FLAC from a pipe": unsized_flac(ROLL),
    "WAV with both sizes 0": wav_with_sizes(0, 0),
    "WAV that claims only a header": wav_with_sizes(36, 0),
    "WAV whose sound has size 0": wav_with_sizes(36 + 2 * len(ROLL), 0),
    "WAV whose whole has size 0": wav_with_sizes(0, 2 * len(ROLL)),
    "WAV with the largest sizes": wav_with_sizes(2**32 - 1, 2**32 - 1),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_audible_recording_is_read_whole(tmp_path, form):
    (tmp_path / "clip").write_bytes(FORMS[form])
    samples, rate = read_clip(tmp_path / "clip")
    assert rate == RATE and abs(samples) == pytest.approx(abs(ROLL), abs=1e-4)
    assert not silence_warning(tmp_path, samples)


@pytest.mark.parametrize("form", ["FLAC from a pipe", "WAV with both sizes 0"])
def test_a_recording_can_be_piped_in(monkeypatch, capfd, form):
    reading, writing = os.pipe()

    def write():
        with os.fdopen(writing, "wb") as pipe:
            pipe.write(FORMS[form])

    Thread(target=write).start()
    monkeypatch.setattr(sys, "stdin", os.fdopen(reading))
    assert read_clip(Path("-"))[0] == pytest.approx(ROLL, abs=1e-4)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("data", "cause"),
    [(unsized_flac(np.zeros(4_000_000), 4_000), "too long"), (wav_with_sizes(0, 0), "too large")],
    ids=["FLAC", "WAV"],
)
def test_a_recording_that_gives_no_length_has_a_limit_too(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(audio_files, "LARGEST_STREAM", 0)
    (tmp_path / "clip").write_bytes(data)
    with pytest.raises(Problem) as caught:
        read_clip(tmp_path / "clip")
    assert cause in explain(caught.value)


@pytest.mark.parametrize("samples", [[], [0.0] * 99, [0.2] * 99, [1 / 32768, -1 / 32768] * 99])
def test_a_silent_recording_gets_a_warning(tmp_path, samples):
    path = tmp_path / "clip.wav"
    soundfile.write(path, np.array(samples), RATE)
    assert "only silence" in explain(silence_warning(path, read_clip(path)[0]))


@pytest.mark.parametrize("bits", [12, 20, 32])
def test_a_flac_of_an_odd_depth_is_not_called_damaged(tmp_path, bits):
    """Only the header is changed, since libsndfile cannot write these either."""
    data = encoded(ROLL, "FLAC")
    data[20:22] = (int.from_bytes(data[20:22]) & ~(31 << 4) | (bits - 1) << 4).to_bytes(2)
    (tmp_path / "odd.flac").write_bytes(data)
    with pytest.raises(Problem) as caught:
        read_clip(tmp_path / "odd.flac")
    assert f"a FLAC of {bits} bits" in explain(caught.value)
