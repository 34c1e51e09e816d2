"""Everything that can reach the live loop from another thread or device."""

from msgspec import Struct

from voicegame.app.download import DownloadNews
from voicegame.app.sound import SoundNews


class CannotPrint(Struct, frozen=True):
    pass


class Told(Struct, frozen=True):
    """Something was said, perhaps for another device's move, so the listener must catch up."""


News = SoundNews | DownloadNews | CannotPrint | Told
