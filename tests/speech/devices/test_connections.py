"""The real sounddevice, on the virtual sound card."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import sounddevice
import soundfile

from tests.speech.helpers import pitch_of, tone, until
from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.speech.devices import connections as devices
from voicegame.speech.devices import streams
from voicegame.speech.devices.connections import Devices
from voicegame.speech.devices.mixer import RATE, Clip, Mixer
from voicegame.speech.devices.stderr import quiet_stderr


class Rig:
    def __init__(self):
        self.mixer, self.captured, self.played, self.news = Mixer(), [], [], []
        self.devices = Devices(
            self.mixer,
            lambda data, rate: self.captured.append((np.frombuffer(data, np.float32), rate)),
            lambda data, rate: self.played.append((np.frombuffer(data, np.float32), rate)),
            self._note,
        )
        self.close = self.devices.close

    def _note(self, news):
        assert explain(news) if isinstance(news, Problem) else say(news.key)
        self.news.append(news.key.removeprefix("sound-"))

    def use(self, speaker, microphone):
        self.devices.use(speaker, microphone)
        self.devices.wait()

    def check_speaker(self, card):
        with card.record() as tape:
            self.mixer.play(Clip(tone(0.4, 700), "speech"))
            until(lambda: len(tape.sound_times()) > 40)
        assert pitch_of(tape.samples(), RATE) == pytest.approx(700, abs=15)
        assert pitch(self.played) == pytest.approx(700, abs=15)

    def check_microphone(self, card, folder):
        soundfile.write(folder / "tone.wav", tone(0.4, 1200), RATE)
        self.captured.clear()
        card.play(folder / "tone.wav")
        until(lambda: any(block.max() > 0.1 for block, _ in self.captured))
        assert pitch(self.captured) == pytest.approx(1200, abs=30)


def pitch(blocks):
    samples = np.concatenate([block for block, _ in blocks])
    return pitch_of(samples, blocks[-1][1])


@pytest.fixture
def rig(plugged_in, monkeypatch):
    monkeypatch.setattr(devices, "RETRY", 0.1)
    with closing(Rig()) as rig:
        yield rig


def test_sound_goes_out_and_comes_in(rig, card, tmp_path):
    rig.use("", "headset")
    rig.check_speaker(card)
    rig.check_microphone(card, tmp_path)
    assert rig.devices.speaker_ok and rig.devices.microphone_ok
    assert "Headset" in rig.devices.names("speaker")
    assert rig.news == []


def test_a_closed_microphone_is_really_closed(rig, card):
    rig.use("", "")
    assert len(recorders(card)) == 1
    rig.use("", None)
    until(lambda: not recorders(card))
    assert not rig.devices.microphone_ok
    assert rig.news == []


def test_a_device_with_only_its_own_rate_and_four_channels_works(rig, card, tmp_path, monkeypatch):
    """PulseAudio takes any format, so the refusal of a fussy device is faked."""

    def fussy(opener):
        def open_stream(**options):
            if options["samplerate"] == RATE:
                raise sounddevice.PortAudioError("Invalid sample rate")
            return opener(**options | {"channels": 4})

        return open_stream

    for name in ("RawInputStream", "RawOutputStream"):
        monkeypatch.setattr(sounddevice, name, fussy(getattr(sounddevice, name)))
    rig.use("", "")
    rig.check_speaker(card)
    rig.check_microphone(card, tmp_path)
    assert rig.played[-1][1] == rig.captured[-1][1] == 44_100


def test_a_lost_sound_server_is_reported_once_and_comes_back(rig, card, tmp_path):
    rig.use("", "")
    rig.mixer.play(Clip(tone(60, 300, 0.001), "speech"))
    card.stop()
    until(lambda: len(rig.news) == 2)
    assert sorted(rig.news) == ["microphone-lost", "speaker-lost"]
    assert rig.mixer.idle and not rig.devices.speaker_ok
    card.start()
    until(lambda: len(rig.news) == 4)
    assert sorted(rig.news[2:]) == ["microphone-back", "speaker-back"]
    rig.check_speaker(card)
    rig.check_microphone(card, tmp_path)


def test_a_frozen_sound_server_is_reported_and_comes_back(rig, card):
    rig.use("", "")
    card.freeze()
    until(lambda: len(rig.news) == 2)
    assert sorted(rig.news) == ["microphone-lost", "speaker-lost"]
    assert not rig.mixer.connected
    card.freeze(False)
    until(lambda: rig.devices.speaker_ok and rig.devices.microphone_ok)
    rig.check_speaker(card)


def test_devices_that_are_missing_at_the_start_are_found_later(plugged_in):
    plugged_in.stop()
    streams.rescan()
    with closing(Rig()) as rig:
        rig.use("", "")
        assert rig.news == ["speaker-missing", "microphone-missing"]
        plugged_in.start()
        until(lambda: len(rig.news) == 4)
        rig.check_speaker(plugged_in)


def plug_in(card, name):
    config = Path(card.env["ALSA_CONFIG_PATH"])
    config.write_text(config.read_text() + f"pcm.{name} {{ type pulse }}\n")
    os.utime(config, (1, 1))  # ALSA rereads a file whose time has changed


def recorders(card):
    listing = ["pactl", "list", "short", "source-outputs"]
    return [line.split()[0] for line in subprocess.check_output(listing, env=card.env).splitlines()]


def test_the_default_stands_in_undisturbed_until_a_named_device_comes(rig, card, monkeypatch):
    monkeypatch.setattr(devices, "RESCAN", 0)
    rig.use("Earbuds", "Earbuds")
    assert rig.news == ["speaker-replaced", "microphone-replaced"]
    assert rig.devices.speaker_ok and rig.devices.microphone_ok
    opened = recorders(card)
    until(lambda: len(rig.captured) > 100)
    assert recorders(card) == opened
    plug_in(card, "Earbuds")
    until(lambda: len(rig.news) == 4)
    assert rig.news[2:] == ["speaker-back", "microphone-back"]
    rig.check_speaker(card)


def test_headphones_that_are_plugged_in_during_play_are_found_without_a_word(rig, card):
    rig.use("", "")
    opened = recorders(card)
    plug_in(card, "Earbuds")
    until(lambda: "Earbuds" in rig.devices.names("speaker"))
    rig.use("", "")
    assert recorders(card) not in (opened, [])  # opened afresh, on whatever is now the default
    rig.check_speaker(card)
    assert rig.news == []


FROZEN = """
import sys
from voicegame.speech.devices.connections import Devices
from voicegame.speech.devices.mixer import Mixer
devices = Devices(Mixer(), lambda *_: None, lambda *_: None, lambda _: None)
devices.use("", "")
devices.wait(30)
print(devices.speaker_ok, flush=True)
input()
sys.modules[Devices.__module__].HUNG = 600
devices.use("Headset", None)
devices.close()
"""


def test_a_frozen_sound_server_neither_holds_up_a_change_nor_crashes_the_exit(card):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", FROZEN], env=card.env, **pipes) as game:
        try:
            assert game.stdout.readline() == "True\n"
            card.freeze()
            game.communicate("\n", timeout=25)
        finally:
            game.kill()
    assert game.returncode == 0


NO_PORTAUDIO = """
import ctypes.util
find = ctypes.util.find_library
ctypes.util.find_library = lambda name: None if "portaudio" in name else find(name)
from voicegame.language.sentences import explain
from voicegame.speech.devices.connections import Devices
from voicegame.speech.devices.mixer import Mixer
mixer = Mixer()
devices = Devices(mixer, print, print, lambda problem: print(explain(problem)))
devices.use("", "")
devices.wait()
assert not (devices.speaker_ok or mixer.connected or devices.names("speaker"))
devices.close()
"""


@pytest.mark.linux
def test_a_missing_portaudio_is_one_message():
    """The library cannot be uninstalled for one test, so it is hidden from the search."""
    (line,) = subprocess.check_output([sys.executable, "-c", NO_PORTAUDIO], text=True).splitlines()
    assert "libportaudio2" in line


@pytest.mark.parametrize("writable", [True, False])
def test_native_chatter_stays_off_the_terminal(tmp_path, capfd, writable):
    log = tmp_path / "folder" / "sound.log"
    if not writable:
        log.parent.write_text("a file where the folder should be")
    with quiet_stderr(log):
        os.write(2, b"ALSA")
    os.write(2, b"after")
    assert capfd.readouterr().err == "after"
    assert not writable or log.read_text() == "ALSA"
