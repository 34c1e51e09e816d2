"""Times a silence: a doubtful question lapses, and later come a few reminders."""

import asyncio
from collections.abc import Callable

# In seconds.
LAPSE = 15
REMINDERS = (45, 180)  # of silence before each; then there are no more


class Silence:
    def __init__(self, lapse: Callable[[], None], remind: Callable[[], None]) -> None:
        self._lapse = lapse
        self._remind = remind
        self._timers: list[asyncio.TimerHandle] = []
        self._reminded = 0

    def begin(self, reminds: bool) -> None:
        """Does nothing to a silence that is already being timed."""
        if self._timers:
            return
        loop = asyncio.get_running_loop()
        self._timers = [loop.call_later(LAPSE, self._lapse)]
        if reminds and self._reminded < len(REMINDERS):
            self._timers.append(loop.call_later(REMINDERS[self._reminded], self._reminder_due))

    def end(self, by_player: bool = False) -> None:
        for timer in self._timers:
            timer.cancel()
        self._timers = []
        if by_player:
            self._reminded = 0

    def _reminder_due(self) -> None:
        self._reminded += 1
        self._remind()
