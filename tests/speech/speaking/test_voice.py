"""The real pyttsx3, in its real child process."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
import vosk

from tests.speech.helpers import level, until
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.speech.devices.mixer import RATE
from voicegame.speech.speaking import voice_process
from voicegame.speech.speaking.system_voice import short_name
from voicegame.speech.speaking.voice import Voice, speakable

SENTENCE = "Build the bridge."


def similar(first, second):
    return len(first) == pytest.approx(len(second), rel=0.05)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_words_asked_for_are_the_words_spoken(voice, model_path):
    phrases = ["build the bridge", "your turn", "the dragon is sleeping"]
    model = vosk.Model(str(model_path))
    for phrase in phrases:
        recogniser = vosk.KaldiRecognizer(model, RATE, json.dumps([*phrases, "[unk]"]))
        samples = (voice.render(phrase, "America", 150) * 20_000).astype("int16")
        recogniser.AcceptWaveform(bytes(RATE) + samples.tobytes() + bytes(RATE))
        assert json.loads(recogniser.FinalResult())["text"] == phrase


def test_every_voice_is_different_and_as_loud_and_starts_at_once(voice):
    renders = [voice.render("You rolled four, Ada. That is far.", name) for name in voice.voices()]
    assert len({len(samples) for samples in renders}) == len(renders) > 1
    assert all(name.replace(" ", "").isalpha() for name in voice.voices())
    for samples in renders:
        assert 0.06 < level(samples) < 0.12
        assert abs(samples).max() < 1
        assert min(abs(samples[0]), abs(samples[-1])) > 0.0005


def test_every_change_of_rate_takes_effect_at_once(voice):
    lengths = [len(voice.render(SENTENCE, "", rate)) for rate in [80, 450] * 10]
    assert min(lengths[::2]) > 3 * max(lengths[1::2])


def test_an_unknown_voice_is_the_default(voice):
    assert similar(voice.render(SENTENCE, "Zira of another computer"), voice.render(SENTENCE))


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("English (America, New York City)", "New York City"),
        ("Microsoft Zira Desktop - English (United States)", "Zira"),
        ("Eddy (English (UK))", "Eddy"),
        ("Samantha", "Samantha"),
        ("Zoe (Premium)", "Zoe Premium"),
    ],
)
def test_each_systems_voice_names_can_be_said(name, short):
    assert short_name(name) == short


def test_a_name_cannot_command_the_engine(voice):
    before = voice.render(SENTENCE)
    assert voice.render("\x010A \x01400S Zoë \x00 \ud800 [[volm 0]] <silence/> wins").any()
    assert similar(voice.render(SENTENCE), before)
    assert speakable("a\x01[[b]]<c>") == "a b c"


def test_nothing_to_say_is_no_sound_and_long_text_is_whole(voice):
    assert not len(voice.render(" \n")) + len(voice.render("..."))
    assert len(voice.render("apple and pear " * 60)) > 40 * len(voice.render("apple and pear"))


@pytest.mark.linux
@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_a_dead_or_hung_child_is_replaced_and_the_sentence_kept(fault, monkeypatch):
    with closing(Voice()) as voice:
        before = voice.render(SENTENCE)
        child = psutil.Process(voice.pid)
        getattr(child, fault)()
        monkeypatch.setattr(voice_process, "RENDER_SECONDS", (0.3, 10))
        assert similar(voice.render(SENTENCE), before)
        assert gone(child)
        child = psutil.Process(voice.pid)
    assert gone(child)


def test_a_closed_voice_starts_no_new_child():
    voice = Voice()
    voice.close()
    with pytest.raises(Problem):
        voice.render(SENTENCE)
    assert not psutil.pid_exists(voice.pid)


GAME = """
import signal, sys
from voicegame.speech.speaking.voice import Voice
signal.signal(signal.SIGINT, lambda *_: None)
voice = Voice()
assert "numpy" not in sys.modules
while voice.render("Hello.").any():
    print(voice.pid, flush=True)
    input()
"""


@pytest.mark.linux
@pytest.mark.parametrize("hung", [False, True])
def test_the_child_ignores_ctrl_c_and_does_not_outlive_a_killed_game(hung):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", GAME], start_new_session=True, **pipes) as game:
        child = psutil.Process(int(game.stdout.readline()))
        os.killpg(game.pid, signal.SIGINT)
        print(file=game.stdin, flush=True)
        assert int(game.stdout.readline()) == child.pid
        if hung:
            child.suspend()
            # The system ends a stopped orphan only if every one of its threads has stopped.
            threads = [psutil.Process(thread.id) for thread in child.threads()]
            until(lambda: all(thread.status() == psutil.STATUS_STOPPED for thread in threads))
        game.kill()
    until(lambda: gone(child))


def test_a_missing_engine_is_named(no_engine):
    with closing(Voice()) as voice, pytest.raises(Problem) as caught:
        voice.render(SENTENCE)
    assert "espeak-ng" in explain(caught.value)
