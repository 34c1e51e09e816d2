"""Chooses among the ways to tell one thing, which are the messages KEY-1, KEY-2 and so on."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import count, takewhile

from msgspec.structs import replace

from voicegame.engine.chance import stream
from voicegame.engine.note import Note
from voicegame.engine.record import Tellings
from voicegame.language.sentences import can_say


@cache
def ways(key: str) -> list[str]:
    numbered = takewhile(can_say, (f"{key}-{number}" for number in count(1)))
    return [*filter(can_say, [f"{key}-first"]), *numbered]


@lru_cache(256)
def _order(key: str, seed: int) -> list[str]:
    random = stream(seed, key, 0)
    return sorted(ways(key), key=lambda way: (not way.endswith("-first"), random.random()))


class Variants:
    """Goes round a key's tellings in an order that the seed gives, so all are heard before any
    comes again. KEY-first, if there is one, comes before them and explains."""

    def __init__(self, told: Tellings, is_full: bool, used: Counter[str] | None = None) -> None:
        """`used` is for this game alone."""
        self._told, self._is_full = told, is_full
        self.used = Counter(used)

    def has_fresh(self, key: str) -> bool:
        return self.used[key] < len(ways(key))

    def choose(self, note: Note) -> Note:
        facts = tuple(
            (name, self.choose(fact) if isinstance(fact, Note) else fact)
            for name, fact in note.facts
        )
        key = note.key
        if order := _order(key, self._told.seed):
            key = order[(self._told.counts.get(key, 0) + self.used[key]) % len(order)]
            self.used[note.key] += 1
        return replace(note, key=key, facts=facts)

    def choose_all(self, notes: Iterable[Note]) -> list[Note]:
        """At full detail, each is followed by its KEY-more, if it has one."""
        chosen = []
        for note in notes:
            chosen.append(self.choose(note))
            if self._is_full and can_say(f"{note.key}-more"):
                chosen.append(replace(chosen[-1], key=f"{note.key}-more", cues=()))
        return chosen
