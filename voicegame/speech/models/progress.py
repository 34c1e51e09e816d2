"""A long job on a thread of its own: how far it has got, how long is left, and stopping it."""

import threading
import time
from collections import deque

from voicegame.language.sentences import say
from voicegame.problem import Problem

RECENT = 20  # seconds from which the speed is taken
# Seconds between reports. A long wait is told of less often, since a game may be going on.
SOONEST, LATEST = 8.0, 60.0


class Job:
    """One thread does the work. Any other may ask how far it has got, or cancel it."""

    def __init__(self) -> None:
        self._cancelled = threading.Event()
        self._marks: deque[tuple[float, int]] = deque(maxlen=RECENT)  # one a second
        self._parts: dict[str, int] = {}
        self._done = self._total = 0

    def expect(self, total: int) -> None:
        """The bytes in all of its parts together."""
        self._total = total

    def advance(self, part: str, size: int) -> None:
        self.check()
        now = time.monotonic()
        if size < self._parts.get(part, 0) or part not in self._parts:
            self._marks.clear()  # What was kept from before says nothing of the speed.
        self._parts[part] = size
        self._done = done = sum(self._parts.values())
        if not self._marks or (now - self._marks[-1][0] >= 1 and done > self._marks[-1][1]):
            self._marks.append((now, done))

    def check(self) -> None:
        self.pause(0)

    def pause(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise Problem("model-cancelled")

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def percent(self) -> int:
        return round(100 * self._done / self._total) if self._total else 0

    @property
    def seconds_left(self) -> float | None:
        """None while nothing is coming."""
        marks, now = list(self._marks), time.monotonic()
        if len(marks) < 2 or now - marks[-1][0] > SOONEST or self.percent >= 100:
            return None
        since, had = marks[0]
        return (self._total - self._done) * (now - since) / max(self._done - had, 1)

    @property
    def next_report(self) -> float:
        """In seconds from now."""
        return max(SOONEST, min(LATEST, (self.seconds_left or 0) / 4))

    def sentence(self) -> str:
        left = self.seconds_left
        if left is None:
            return say("model-working")
        if left < 55:
            return say("model-seconds", percent=self.percent, seconds=max(10, int(round(left, -1))))
        return say("model-minutes", percent=self.percent, minutes=round(left / 60))
