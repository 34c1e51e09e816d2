"""pyttsx3's real drivers for Windows and macOS. Only the system's speech object is faked."""

import sys
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pytest
import pyttsx3
import soundfile

from tests.speech.helpers import pitch_of, tone
from voicegame.speech.devices.mixer import RATE
from voicegame.speech.speaking import shaping
from voicegame.speech.speaking.system_voice import SystemVoice


@pytest.fixture
def modules():
    with patch.dict(sys.modules):
        yield sys.modules
    pyttsx3._activeEngines.clear()


def token(name, **attributes):
    return SimpleNamespace(
        Id=name, GetDescription=lambda: name, GetAttribute=attributes.__getitem__
    )


class Sapi:
    """It speaks a tone, whose length follows SAPI's rule: three times as fast for ten steps."""

    def __init__(self):
        self.tokens = [
            token("Microsoft Hedda Desktop - German", Language="407", Gender="Female", Age="Adult"),
            token(
                "Microsoft Zira Desktop - English", Language="409;9", Gender="Female", Age="Adult"
            ),
            token("No Language"),
            token("Ageless", Language="809"),
        ]
        self.Voice, self.AudioOutputStream = self.tokens[0], None

    def GetVoices(self):
        return self.tokens

    def Speak(self, text):
        assert -10 <= self.Rate <= 10
        file = self.AudioOutputStream.Open.call_args.args[0]
        with Path(file).open("wb") as out:
            soundfile.write(out, tone(2 / 3 ** (self.Rate / 10))[::4], RATE // 4, format="WAV")
        self.ended = True

    def pump(self):
        if vars(self).pop("ended", False):
            self.events._ISpeechVoiceEvents_EndStream(0, 0)


@pytest.fixture
def windows(modules, monkeypatch):
    sapi, comtypes = Sapi(), MagicMock()
    comtypes.client.CreateObject = lambda name: sapi if name == "SAPI.SPVoice" else MagicMock()
    comtypes.client.GetEvents = lambda _, events: setattr(sapi, "events", events)
    modules |= dict.fromkeys(["comtypes", "comtypes.client", "comtypes.gen"], comtypes)
    modules["pythoncom"] = SimpleNamespace(PumpWaitingMessages=sapi.pump)
    return SystemVoice("sapi5")


def test_an_odd_voice_on_windows_does_not_hide_the_rest(windows):
    assert list(windows.voices) == ["Zira", "Ageless"]


def test_a_python_with_no_files_in_memory_still_speaks(windows, monkeypatch):
    monkeypatch.delattr("os.memfd_create", raising=False)
    assert windows.render("Roll.", "", 175)[0].startswith(b"RIFF")


def test_faster_is_always_faster_on_windows_and_no_higher(windows):
    lengths = []
    for rate in [80, *range(100, 451, 25)]:
        file, reached = windows.render("Roll.", "", rate)
        samples = shaping.speech(file, rate / reached, 1)
        assert pitch_of(samples, RATE) == pytest.approx(440, abs=4)
        lengths.append(len(samples))
    assert all(faster < 0.98 * slower for slower, faster in pairwise(lengths))


MAC_VOICES = {
    "com.apple.speech.synthesis.voice.Albert": ("Albert", "en_US"),
    "com.apple.voice.compact.de-DE.Anna": ("Anna", "de_DE"),
    "com.apple.eloquence.en-GB.Eddy": ("Eddy (English (UK))", "en_GB"),
    "com.apple.eloquence.en-US.Eddy": ("Eddy (English (US))", "en_US"),
    "com.apple.voice.compact.en-US.Samantha": ("Samantha", "en_US"),
    "com.apple.voice.enhanced.en-US.Samantha": ("Samantha (Enhanced)", "en_US"),
}


@pytest.mark.parametrize(
    ("default", "first"),
    [
        (None, "Samantha Enhanced"),
        ("com.apple.voice.compact.de-DE.Anna", "Samantha Enhanced"),
        ("com.apple.eloquence.en-US.Eddy", "Eddy"),
    ],
)
def test_a_mac_speaks_with_its_default_or_else_its_best_english_voice(modules, default, first):
    class NSObject:
        alloc = classmethod(lambda cls: cls())

    cocoa = MagicMock(NSObject=NSObject, PyObjCAppHelperRunLoopStopper=NSObject)
    cocoa.python_method = lambda method: method
    speech = cocoa.NSSpeechSynthesizer
    speech.alloc().initWithVoice_().voice.return_value = default
    speech.availableVoices.return_value = MAC_VOICES
    keys = ("VoiceIdentifier", "VoiceName", "VoiceLocaleIdentifier")
    speech.attributesForVoice_ = lambda code: dict(
        zip(keys, (code, *MAC_VOICES[code]), strict=True)
    )
    names = ["objc", "AppKit", "Foundation", "PyObjCTools", "PyObjCTools.AppHelper"]
    modules |= dict.fromkeys(names, cocoa)
    voices = list(SystemVoice("nsss").voices)
    assert voices[0] == first
    assert sorted(voices) == ["Albert", "Eddy", "Eddy 2", "Samantha", "Samantha Enhanced"]
