"""Windows and macOS cannot run here, so what their system calls would answer is faked."""

import ctypes
from contextlib import closing
from types import SimpleNamespace

import pytest
import sounddevice

from voicegame.speech.devices import plugs, streams
from voicegame.speech.devices.connections import Devices
from voicegame.speech.devices.mixer import Mixer

HEADPHONES = "Headphones (Realtek High Definition Audio)"
MME = [HEADPHONES[:31], "Speakers (USB Audio)", "Speakers (USB Audio)"]


@pytest.fixture
def windows(monkeypatch):
    """PortAudio's list as Windows fills it. It gives the options of each stream that is opened."""
    listed = [(name, 0) for name in MME] + [(HEADPHONES, 1), (HEADPHONES, 2)]
    shared = {"max_input_channels": 0, "max_output_channels": 2, "default_samplerate": 44_100}
    devices = [
        {"name": name, "index": index, "hostapi": api, "default_low_output_latency": 0.09, **shared}
        for index, (name, api) in enumerate(listed)
    ]
    opened = []

    def open_stream(**options):
        opened.append(options)
        return SimpleNamespace(start=lambda: None, close=lambda **_: None, active=True, channels=2)

    def query(index=None, side=None):
        return devices[index or 0] if side else devices

    monkeypatch.setattr(sounddevice, "query_devices", query)
    monkeypatch.setattr(sounddevice, "default", SimpleNamespace(hostapi=0))
    monkeypatch.setattr(sounddevice, "RawOutputStream", open_stream)
    return opened


def test_each_device_on_windows_has_a_whole_name_of_its_own(windows):
    assert streams.listed("speaker") == {HEADPHONES: 0, MME[1]: 1, f"{MME[1]} 2": 2}


@pytest.mark.parametrize("saved", [HEADPHONES, MME[0], "headphones"])
def test_a_cut_name_still_opens_its_device_with_the_latency_that_it_needs(windows, saved):
    news = []
    with closing(Devices(Mixer(), print, print, news.append)) as devices:
        devices.use(saved, None)
        devices.wait()
    assert (windows[0]["device"], windows[0]["latency"], news) == (0, 0.09, [])


def on_windows(names, default):
    def message(handle, message, preferred, flags):
        assert (handle.value, message) == (0xFFFFFFFF, 0x2015)
        ctypes.cast(preferred, ctypes.POINTER(ctypes.c_uint32))[0] = default

    def describe(index, description, size):
        description[8 : 8 + 2 * len(names[index.value])] = names[index.value].encode("utf-16-le")

    calls = {"Message": message, "GetNumDevs": lambda: len(names), "GetDevCapsW": describe}
    winmm = {side + name: call for side in ("waveIn", "waveOut") for name, call in calls.items()}
    return plugs.on_windows(SimpleNamespace(**winmm))


def on_macos(names, default):
    def get(system, address, _, __, size, into):
        assert (system, address[1].to_bytes(4)) == (1, b"glob")
        answer = "".join(names if address[0].to_bytes(4) == b"dev#" else names[default]).encode()
        into[: len(answer)] = answer
        ctypes.cast(size, ctypes.POINTER(ctypes.c_uint32))[0] = len(answer)

    return plugs.on_macos(SimpleNamespace(AudioObjectGetPropertyData=get))


@pytest.mark.parametrize("state", [on_windows, on_macos])
def test_a_new_device_or_default_is_a_change_and_nothing_else_is(state):
    before = state(["Speakers", "Screen"], 0)
    assert state(["Speakers", "Screen"], 0) == before
    assert state(["Speakers", "Screen"], 1) != before
    assert state(["Speakers", "Earbuds"], 0) != before
    assert state(["Speakers", "Screen", "Earbuds"], 0) != before


def test_this_system_answers_the_same_twice():
    assert plugs.plugged_in() == plugs.plugged_in() != []
