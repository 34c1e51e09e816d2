"""The commands that a line comes nearest to, when it fits no template. They are only offered.

The measure is the cosine of TF-IDF vectors: once with a command's nearest example, and once with
all its examples together, where the words that they keep coming back to stand out.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from math import fsum, log, sqrt
from typing import NamedTuple

from voicegame.language.examples import IDLE, SEAT, Meaning, meanings_in, stem, stems, terms_of
from voicegame.language.listing import Phraser
from voicegame.language.templates import Template, rules_of
from voicegame.language.words import Key, key_of, phrase_file

# Shares of a term's weight.
_SLIGHT, _PAIR, _ENDING, _UNKNOWN = 0.45, 0.55, 0.5, 0.6
_IN_TEMPLATE = 0.15  # a word that only the templates have counts as this much of an example
_OF_NEAREST = 0.38  # the nearest example's share of the score
_OWN = 0.65  # the share of a command that the words in its slots are taken to be
_BARE = 0.65  # of the score, for a command with no examples: those are seldom asked for
# A command with many examples has a long vector. Its length is drawn this far towards the usual.
_PIVOT, _USUAL_LENGTH = 0.4, 12
_ALIKE = 0.78  # of two spellings
_MOST_WORDS, _MOST_TRIED, _LONGEST_NAME = 24, 15, 3
_SLOT = re.compile(r"<\w+>")


class Guess(NamedTuple):
    score: float  # about 1 for a line that is the same as every example
    command: str
    offer: str  # the words to offer it in, if it has its own
    left_over: frozenset[str]  # the line's words that its nearest example lacks


class _Named(NamedTuple):
    """A slot's value, and the words that gave it."""

    value: str
    words: Key


class _Index:
    """The examples of some contexts, whoever is playing."""

    def __init__(self, contexts: tuple[str, ...]) -> None:
        meanings = [meaning for context in contexts for meaning in meanings_in(context)]
        self.words = {word for meaning in meanings for word in meaning.words} | IDLE
        self._stems = set(map(stem, self.words))
        self._idle = set(map(stem, IDLE)) | {SEAT}
        counts = {m: dict.fromkeys(map(stem, m.words), _IN_TEMPLATE) | m.counts for m in meanings}
        uses: defaultdict[str, float] = defaultdict(float)
        for term, count in (pair for terms in counts.values() for pair in terms.items()):
            uses[term] += min(count, 1)
        self._rarest = log(len(meanings) + 1)
        self._weights = {
            t: log(1 + len(meanings) / (1 + n)) * self._share(t) for t, n in uses.items()
        }
        self._users: dict[str, list[tuple[Meaning, float]]] = defaultdict(list)
        for meaning, terms in counts.items():
            vector = {t: self._weights[t] * log(1 + count) for t, count in terms.items()}
            length = sqrt(fsum(weight**2 for weight in vector.values()))
            length = length ** (1 - _PIVOT) * _USUAL_LENGTH**_PIVOT
            for term, weight in vector.items():
                self._users[term].append((meaning, weight / length))
        self.size_of = lru_cache(maxsize=4096)(self.size)

    def _share(self, term: str) -> float:
        share = _SLIGHT if self._idle.issuperset(term.split()) else 1
        return share * (_PAIR if " " in term else _ENDING if term.startswith("=") else 1)

    def weight(self, term: str) -> float:
        return self._weights.get(term) or self._rarest * self._share(term) * _UNKNOWN

    def size(self, terms: Iterable[str]) -> float:
        """The square of their vector's length."""
        return fsum(self.weight(term) ** 2 for term in terms)

    def likest(self, terms: frozenset[str]) -> list[tuple[Meaning, float]]:
        """How like all its examples together the terms are, for each command that has any."""
        found: defaultdict[Meaning, float] = defaultdict(float)
        for term in sorted(terms):
            for meaning, weight in self._users.get(term, ()):
                found[meaning] += weight * self.weight(term)
        return sorted(found.items(), key=lambda pair: -pair[1])

    def read(self, word: str, named: set[str]) -> str:
        """The known word that it is or resembles."""
        if stem(word) in self._stems or word in named:
            return word
        known = sorted(w for w in self.words | named if w[0] == word[0] and len(w) > 2)
        undrawn = re.sub(r"(.)\1\1+", r"\1", word)
        same = [w for w in known if w == undrawn or sorted(w) == sorted(word)]
        # A short word is one letter from too many others.
        close = difflib.get_close_matches(word, known, 1, _ALIKE) if len(word) > 3 else []
        return [*same, *close, word][0]


_index = lru_cache(maxsize=8)(_Index)


class Nearest:
    def __init__(self, contexts: tuple[str, ...], names: tuple[str, ...]) -> None:
        self._contexts, self._names = contexts, names
        self._name_words = {word + end for n in names for word in key_of(n) for end in ("", "s")}
        self._values = cache(self._values_of)
        self._slot_words = self._name_words | {
            word
            for context in contexts
            for slot in phrase_file(context).get("slots", {})
            for named in self._values(context, f"<{slot}>").values()
            for word in named.words
        }

    def guesses(self, text: str) -> list[Guess]:
        """The best first. One of them may be that the line is only talk."""
        key, index = key_of(text), _index(self._contexts)
        if not 0 < len(key) <= _MOST_WORDS:
            return []
        words = [index.read(word, self._slot_words) for word in key]
        terms = terms_of(self._unnamed(words))
        # The words in a slot may yet lift a command that comes far down.
        likest = enumerate(index.likest(terms))
        tried = [pair for n, pair in likest if n < _MOST_TRIED or "<" in pair[0].command]
        guesses = filter(None, (self._guess(*pair, words, terms) for pair in tried))
        return sorted(guesses, key=lambda guess: (-guess.score, guess.command))

    def _guess(
        self, meaning: Meaning, overall: float, words: list[str], terms: frozenset[str]
    ) -> Guess | None:
        named = {}
        for slot in _SLOT.findall(meaning.command):
            if not (one := self._named(meaning.context, slot, words)):
                return None  # A slot's value is never guessed.
            named[slot] = one
        index = _index(self._contexts)
        own = terms & terms_of(self._unnamed(w for one in named.values() for w in one.words))

        def nearness(example: frozenset[str]) -> float:
            length = sqrt(index.size_of(example) + index.size(own - example))
            return index.size((terms & example) | own) / (length or 1)

        example = max(meaning.examples, key=nearness)
        overall += _OWN * sqrt(index.size(own - meaning.counts.keys()))
        score = _OF_NEAREST * nearness(example) + (1 - _OF_NEAREST) * overall
        score *= (1 if meaning.has_own_examples else _BARE) / sqrt(index.size_of(terms))
        left_over = frozenset(word for word in words if stem(word) not in example)
        return Guess(score, *self._filled(meaning, named), left_over)

    def _unnamed(self, words: Iterable[str]) -> list[str]:
        return [SEAT if word in self._name_words else word for word in words]

    def _values_of(self, context: str, slot: str) -> dict[Key, _Named]:
        phrases = Phraser(rules_of(context, self._names)).every(Template((slot,), slot))
        return {tuple(stems(key_of(t))): _Named(value, key_of(t)) for t, value in phrases}

    def _named(self, context: str, slot: str, words: list[str]) -> _Named | None:
        """The fullest name in the line, and of two the later, which may be a correction."""
        values, line = self._values(context, slot), stems(words)
        found = [
            (sum(word not in IDLE for word in values[run].words), end, values[run])
            for end in range(1, len(line) + 1)
            for start in range(max(0, end - _LONGEST_NAME), end)
            if (run := tuple(line[start:end])) in values
        ]
        return max(found)[-1] if found else None

    def _filled(self, meaning: Meaning, named: dict[str, _Named]) -> tuple[str, str]:
        """The command and its offer."""
        command = meaning.command
        offer = phrase_file(meaning.context, "examples").get("offer", {}).get(command, "")
        seats = {f"@{seat}": name for seat, name in enumerate(self._names, 1)}
        for slot, one in named.items():
            command = command.replace(slot, one.value)
            offer = offer.replace(slot, seats.get(one.value) or " ".join(one.words))
        return command, offer
