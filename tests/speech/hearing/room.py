"""A room in which the game hears its own loudspeaker."""

import numpy as np

from tests.speech.hearing.clips import DRAGON, hiss, model_at, sound
from voicegame.language.hearing import Hearing, TakenBack
from voicegame.speech.devices.mixer import DUCKED
from voicegame.speech.hearing.modes import Modes
from voicegame.speech.samples import FRAME, RATE

NARRATION = (
    "Dragon space, 6 from home. Say push. Roll. Big Snore roars! Score. Push, or pass? "
    "Ben's turn. Say roll."
)


DELAY = 1500


class Room:
    """A player and a loudspeaker before one microphone."""

    def __init__(self, model_path, mode="always"):
        self.news = []
        self.speaking = self.ducked = self.was_ducked = False
        self._played = sound(0.2)
        self.modes = Modes(
            model_at(model_path), DRAGON, self._report, lambda: self.speaking, self._duck
        )
        self.modes.configure(mode, "normal")

    def _report(self, news):
        if isinstance(news, TakenBack):
            self.news.pop()
        elif isinstance(news, str):
            self.news.append(news)
        elif isinstance(news, Hearing) and news.outcome != "ignore":
            self.news.append(f"{news.outcome} {news.command}")

    def _duck(self, ducked):
        self.ducked = ducked
        self.was_ducked |= ducked

    def hear(self, *parts, narration=False, echo=1.0, so_far=()):
        """What is reported while the player says these parts."""
        self.news, self.speaking = [*so_far], narration
        player = hiss(sound(*parts), 0.0003)
        game = np.resize(sound("narration", 0.2), len(player)) * narration
        if narration:
            self.modes.narrating(NARRATION)
        for start in range(0, len(player) - FRAME, FRAME):
            frame = game[start : start + FRAME] * (DUCKED if self.ducked else 1)
            self._played = np.concatenate([self._played[FRAME:], frame])
            back = sum(
                gain * self._played[-late - FRAME : -late]
                for late, gain in [(DELAY, 0.9), (DELAY + 170, -0.3), (DELAY + 900, 0.15)]
            )
            self.modes.played(frame, RATE)
            self.modes.captured(player[start : start + FRAME] + echo * back, RATE)
        return self.news
