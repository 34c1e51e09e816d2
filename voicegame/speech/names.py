"""Makes the names of voices and devices fit to choose by."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def told_apart(named: Iterable[tuple[str, T]]) -> dict[str, T]:
    """The second thing of a name is "Name 2", so that it can still be chosen."""
    seen: Counter[str] = Counter()
    things = {}
    for name, thing in named:
        seen[name] += 1
        things[name if seen[name] == 1 else f"{name} {seen[name]}"] = thing
    return things
