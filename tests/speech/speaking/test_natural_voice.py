"""The real Piper and its real model, downloaded from a site on this computer."""

import json
import os
import shutil
import sys
import zipfile
from contextlib import closing
from itertools import pairwise

import psutil
import pytest
import vosk

from tests.speech.helpers import level, voice_pitch
from tests.speech.models.site import Site
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.speech import natural_voice
from voicegame.speech.devices.mixer import RATE
from voicegame.speech.models import installing_voice
from voicegame.speech.models.offers import download, offer
from voicegame.speech.models.progress import Job
from voicegame.speech.natural_voice import NAME
from voicegame.speech.speaking.piper_voice import pieces
from voicegame.speech.speaking.voice import Voice

SENTENCE = "Robin builds the bridge."


@pytest.fixture(scope="module")
def installed(piper_path, tmp_path_factory):
    """A data folder with the voice in it."""
    home = tmp_path_factory.mktemp("home") / "Łucja 山田"
    files = {r.name: piper_path.with_name(r.name).read_bytes() for r in installing_voice.FILES}
    with Site(files) as site, pytest.MonkeyPatch.context() as patch:
        remotes = [site.remote(name, "good") for name in files]
        assert [r.sha256 for r in remotes] == [r.sha256 for r in installing_voice.FILES]
        patch.setattr(installing_voice, "FILES", remotes)
        patch.setenv("no_proxy", "127.0.0.1")
        download(home, "voice", Job())
    yield home
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture(scope="module")
def natural(installed):
    with closing(Voice(installed)) as voice:
        voice.report = pytest.fail
        yield voice


@pytest.mark.parametrize("rate", [175, 300])
def test_the_words_asked_for_are_the_words_spoken(natural, model_path, rate):
    phrases = ["build the bridge", "the dragon is sleeping", "the donkey is eating"]
    recogniser = vosk.KaldiRecognizer(
        vosk.Model(str(model_path)), RATE, json.dumps([*phrases, "[unk]"])
    )
    samples = natural.render("The dragon is sleeping.", "natural", rate)
    assert 0.06 < level(samples) < 0.12
    recogniser.AcceptWaveform(bytes(RATE) + (samples * 20_000).astype("i2").tobytes() + bytes(RATE))
    # Piper never says it quite the same way twice, and a quick "is" may be lost.
    assert {"dragon", "sleeping"} <= set(json.loads(recogniser.FinalResult())["text"].split())
    assert NAME in natural.voices()


def test_it_obeys_the_rate_from_end_to_end(natural):
    rates = [80, 175, 200, 250, 300, 375, 450]
    words = [len(natural.render(SENTENCE, NAME, rate)) * rate for rate in rates]
    assert max(words) < 1.35 * min(words)
    lengths = [count / rate for count, rate in zip(words, rates, strict=True)]
    assert all(faster < slower for slower, faster in pairwise(lengths))


def test_a_character_has_its_own_pitch_and_the_usual_speed(natural):
    low, high = (natural.render(SENTENCE, NAME, 175, pitch) for pitch in (0.7, 1.4))
    assert voice_pitch(high) > 1.3 * voice_pitch(low)
    assert len(high) == pytest.approx(len(low), rel=0.25)


def test_a_long_sentence_is_cut_at_its_pauses_or_else_evenly():
    assert pieces("One, two, three and four, five.", 16) == [
        "One, two,",
        "three and four,",
        "five.",
    ]
    assert pieces("an apple " * 7 + "too", 60) == [
        "an apple " * 4 + "an",
        "apple an apple an apple too",
    ]


@pytest.mark.linux
def test_the_usual_voice_rests_meanwhile_and_comes_back(natural):
    natural.render("Go.", NAME)
    assert not psutil.pid_exists(natural._system.pid)
    assert natural.render("Go.").any()


def test_marks_and_other_alphabets_do_not_stop_it(natural):
    assert not len(natural.render(" ", NAME))
    natural.render("...", NAME)
    assert natural.render("[[ˈa]] \x00 \ud800 李明 Zoë!", NAME).any()  # noqa: RUF001


@pytest.mark.linux
def test_a_damaged_one_says_so_once_and_loses_no_words_until_it_is_mended(installed, home):
    folder = shutil.copytree(
        natural_voice.folder_in(installed), natural_voice.folder_in(home), copy_function=os.symlink
    )
    (folder / natural_voice.MODEL).rename(home / "good")
    (folder / natural_voice.MODEL).write_text("cut off")
    with closing(Voice(home)) as voice:
        problems, usual = [], voice.pid
        voice.report = problems.append
        for _ in range(2):
            voice.choose(NAME)
            assert voice.render(SENTENCE, NAME).any()
        assert ["usual one" in explain(problem) for problem in problems] == [True]
        assert NAME not in voice.voices()
        (home / "good").replace(folder / natural_voice.MODEL)
        voice.choose(NAME)
        assert NAME in voice.voices()
        piper = voice.pid
        assert piper != usual
        voice.choose("")
        assert not psutil.pid_exists(piper)


@pytest.fixture
def no_piper(tmp_path, monkeypatch):
    """As a player's installation. pip is real, and has only this folder to install from."""
    monkeypatch.setattr(natural_voice, "has_piper", lambda: False)
    monkeypatch.setattr(installing_voice, "FILES", [])
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    return tmp_path


@pytest.mark.linux
def test_piper_is_installed_beside_the_voice_and_must_speak(no_piper, home, monkeypatch):
    """An empty wheel stands in for Piper, which would take a network."""
    with zipfile.ZipFile(no_piper / "piper_tts-1.8.0-py3-none-any.whl", "w") as wheel:
        files = {"METADATA": "Metadata-Version: 2.1\nName: piper-tts\nVersion: 1.8.0", "RECORD": ""}
        for name, text in (files | {"WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true"}).items():
            wheel.writestr(f"piper_tts-1.8.0.dist-info/{name}", text)
    tried, check = [], installing_voice._check_speaks

    def watched(folder):
        tried.extend(path.name for path in natural_voice.runtime_in(folder).iterdir())
        check(folder)

    monkeypatch.setattr(installing_voice, "_check_speaks", watched)
    with pytest.raises(Problem) as caught:
        download(home, "voice", Job())
    assert tried == ["piper_tts-1.8.0.dist-info"]
    assert "will not start" in explain(caught.value)
    assert not natural_voice.folder_in(home).exists()


@pytest.mark.linux
def test_where_it_cannot_be_had_the_player_is_told(no_piper, home, monkeypatch):
    assert "Shall I download" in offer("voice")
    with pytest.raises(Problem) as caught:
        download(home, "voice", Job())
    assert "not made for this kind of computer" in explain(caught.value)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(Problem) as caught:
        offer("voice")
    assert "This copy of the game cannot" in explain(caught.value)
