"""The commands that a line comes nearest to, when it fits no template. They are only offered.

Each of the line's terms has a weight for or against each command, and these are added up.
benchmarks/fit_guesses.py finds the weights, from the examples and the templates.
"""

import difflib
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import sqrt
from typing import NamedTuple

from msgspec import Struct, json

from voicegame.language.listing import Phraser
from voicegame.language.locale import LOCALE
from voicegame.language.templates import Template, rules_of
from voicegame.language.terms import IDLE, SEAT, counted_as, stem, stems, terms_of
from voicegame.language.words import Key, key_of, phrase_file

TALK = "-"  # stands for a command in the examples of what means nothing
WEIGHTS_FILE = LOCALE / "guessing-weights.json"
PLACES = 100  # the file's numbers are hundredths
_ALIKE = 0.8  # of two spellings
_MOST_WORDS, _MOST_TRIED, _LONGEST_NAME = 24, 12, 3
_SLOT = re.compile(r"<\w+>")


class Meaning(Struct, array_like=True):
    command: str  # It may still have slots.
    contexts: list[str]
    base: int


class Weights(Struct):
    meanings: list[Meaning]
    # Sorted lines: a term, a colon, its rarity, and then pairs: the place of a meaning, and the
    # term's weight for it. As a table of lists, they would take three times the memory.
    terms: list[str]

    def starting(self, start: str) -> list[str]:
        first, last = (bisect_left(self.terms, edge) for edge in (start, f"{start}\uffff"))
        return self.terms[first:last]

    def row(self, term: str) -> list[int]:
        """It is empty for a term that no example has."""
        line = "".join(self.starting(f"{term}:"))
        return list(map(int, line.partition(":")[2].split()))


class Guess(NamedTuple):
    score: float  # about 1 for a line like the examples, and about -1 for one unlike them
    command: str  # with <seat>, if the line does not name the player
    offer: str  # the words to offer it in, if it has its own


class _Named(NamedTuple):
    """A slot's value, and the words to say it in."""

    value: str
    words: str


@cache
def weights() -> Weights:
    return json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


@cache
def _known_stems(initial: str) -> list[str]:
    terms = (line.partition(":")[0] for line in weights().starting(initial))
    return [term for term in terms if term.isalpha()]


def _scores(terms: frozenset[str]) -> list[float]:
    known = weights()
    rows = [row for term in sorted(terms) if (row := known.row(term))]
    length = sqrt(sum(row[0] ** 2 for row in rows))
    sums = [float(meaning.base) for meaning in known.meanings]
    for rarity, *pairs in rows:
        for place, weight in zip(pairs[::2], pairs[1::2], strict=True):
            sums[place] += weight * rarity / length
    return [total / PLACES for total in sums] if rows else []


def fluency(text: str, names: tuple[str, ...]) -> float:
    """The share of its pairs of words that some example has. Misheard talk has few."""
    pairs = [term for term in terms_of(key_of(text), names) if " " in term]
    return sum(bool(weights().row(pair)) for pair in pairs) / len(pairs)


class Nearest:
    def __init__(self, contexts: tuple[str, ...], names: tuple[str, ...]) -> None:
        self._contexts, self._names = contexts, names
        self._offers = {
            command: words
            for context in contexts
            for command, words in phrase_file(context, "examples").get("offer", {}).items()
        }
        self._values = cache(self._values_of)
        self._slot_stems = {
            word
            for context in contexts
            for slot in ["seat", *phrase_file(context).get("slots", {})]
            for run in self._values(context, f"<{slot}>")
            for word in run
        }

    def guesses(self, text: str) -> list[Guess]:
        """The best first. One of them may be that the line is only talk."""
        key = key_of(text)
        if not 0 < len(key) <= _MOST_WORDS:
            return []
        words = [self._read(word) for word in key]
        if 2 * sum(map(self._knows, words)) < len(words):
            return []
        scores = zip(_scores(terms_of(words, self._names)), weights().meanings, strict=False)
        live = [pair for pair in scores if not set(self._contexts).isdisjoint(pair[1].contexts)]
        return [
            Guess(score, *filled)
            for score, meaning in sorted(live, key=lambda pair: -pair[0])[:_MOST_TRIED]
            for filled in self._filled(meaning, words)
        ]

    def _knows(self, word: str) -> bool:
        return bool(weights().row(stem(counted_as(word)))) or stem(word) in self._slot_stems

    def _read(self, word: str) -> str:
        """The known word that it is or resembles."""
        if self._knows(word):
            return word
        known = sorted({*_known_stems(word[0]), *(s for s in self._slot_stems if s[0] == word[0])})
        undrawn = stem(re.sub(r"(.)\1\1+", r"\1", word))
        same = [one for one in known if one == undrawn or sorted(one) == sorted(stem(word))]
        # A short word is one letter from too many others.
        close = difflib.get_close_matches(word, known, 1, _ALIKE) if len(word) > 3 else []
        return [*same, *close, word][0]

    def _filled(self, meaning: Meaning, words: list[str]) -> Iterator[tuple[str, str]]:
        """The command and its offer, for each way that the line can fill its slots."""
        context = next(one for one in reversed(self._contexts) if one in meaning.contexts)
        slots = _SLOT.findall(meaning.command)
        for values in product(*(self._named(context, slot, words) for slot in slots)):
            command, offer = meaning.command, self._offers.get(meaning.command, "")
            for slot, one in zip(slots, values, strict=True):
                command, offer = command.replace(slot, one.value), offer.replace(slot, one.words)
            yield command, offer

    def _values_of(self, context: str, slot: str) -> dict[Key, _Named]:
        phrases = Phraser(rules_of(context, self._names)).every(Template((slot,), slot))
        seats = {f"@{seat}": name for seat, name in enumerate(self._names, 1)}
        return {
            tuple(stems(key_of(text))): _Named(value, seats.get(value) or " ".join(key_of(text)))
            for text, value in phrases
        }

    def _named(self, context: str, slot: str, words: list[str]) -> list[_Named]:
        """The fullest name in the line first, and of two the later, which may be a correction."""
        values, line = self._values(context, slot), stems(words)
        found = [
            (sum(word not in IDLE for word in words[start:end]), end, values[run])
            for end in range(1, len(line) + 1)
            for start in range(max(0, end - _LONGEST_NAME), end)
            if (run := tuple(line[start:end])) in values
        ]
        named = list(dict.fromkeys(one for *_, one in sorted(found, reverse=True)))
        return named or ([_Named(slot, slot)] if slot == SEAT else [])
