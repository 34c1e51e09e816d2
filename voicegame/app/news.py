"""Everything that can reach the live loop from another thread or device."""

from dataclasses import dataclass

from voicegame.app.download import DownloadNews
from voicegame.app.sound import SoundNews


@dataclass(frozen=True)
class CannotPrint:
    pass


@dataclass(frozen=True)
class Told:
    """Something was said, perhaps for another device's move, so the listener must catch up."""


News = SoundNews | DownloadNews | CannotPrint | Told
