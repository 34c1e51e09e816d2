"""A limit on how often something may happen, which both ends of a socket keep to."""

import time
from collections import deque
from collections.abc import Callable


class Allowance:
    """So many in any stretch of so many seconds."""

    def __init__(
        self, most: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._times = deque[float](maxlen=most)
        self._seconds = seconds
        self._clock = clock

    @property
    def is_spent(self) -> bool:
        is_full = len(self._times) == self._times.maxlen
        return is_full and self._clock() - self._times[0] < self._seconds

    def take(self) -> bool:
        if self.is_spent:
            return False
        self._times.append(self._clock())
        return True
