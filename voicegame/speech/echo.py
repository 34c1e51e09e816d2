"""Takes the game's own sound out of what the microphone hears."""

from pywebrtc_audio import EchoCanceller

from voicegame.speech.samples import RATE, Samples


class Echo:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE)

    def remove(self, heard: Samples, played: Samples) -> Samples:
        return self._canceller.process(heard, played)
