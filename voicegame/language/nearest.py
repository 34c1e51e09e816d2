"""The commands that a line comes nearest to, when it fits no template. They are only offered.

Order counts for nothing here, since a child repeats words and starts again. A template gains for
each of the line's words that it has, and loses for each of its own that the line lacks. A word
that few commands use weighs more.
"""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import log
from typing import NamedTuple

from voicegame.language.matching import WILDCARDS
from voicegame.language.templates import Choice, Parts, Rules, Template
from voicegame.language.words import IGNORED, Key, phrase_file, spelling_of

_WORDS = phrase_file("words")
_IDLE = frozenset(_WORDS["idle"] + _WORDS["loose"] + _WORDS["inside"])
# Shares of a word's weight.
_LACKING, _LEFT_OVER, _MISSPELT, _SLIGHT = 0.8, 0.25, 0.8, 0.3
_UNKNOWN = 0.4  # the cost of a word that no command has
_ENOUGH = 1.0
_ALIKE = 0.74  # of two spellings
_MOST_WORDS = 24


class Guess(NamedTuple):
    score: float
    command: str
    left_over: frozenset[str]  # the line's words that it has no place for


class _Fit(NamedTuple):
    words: frozenset[str] = frozenset()
    lack: float = 0.0
    values: tuple[tuple[str, str], ...] = ()  # of its slots


class Wordings:
    """One phrase file's templates, with the words that each can have."""

    def __init__(self, templates: Sequence[Template], rules: Rules) -> None:
        self.rules = rules
        self._known: dict[str | Choice, frozenset[str]] = {}
        self.templates = [(template, self._words(template.parts)) for template in templates]

    def words_in(self, part: str | Choice) -> frozenset[str]:
        if part not in self._known:
            if isinstance(part, Choice) or part in self.rules:
                options = part.options if isinstance(part, Choice) else self.rules[part].values()
                self._known[part] = frozenset().union(*map(self._words, options))
            else:
                self._known[part] = frozenset(spelling_of(part)) - IGNORED
        return self._known[part]

    def _words(self, parts: Parts) -> frozenset[str]:
        return frozenset().union(*map(self.words_in, parts))


class Nearest:
    def __init__(self, files: Sequence[Wordings]) -> None:
        self._files = files

    @cached_property
    def _weights(self) -> dict[str, float]:
        commands: dict[str, set[str]] = {}
        for template, words in (pair for file in self._files for pair in file.templates):
            commands.setdefault(template.command, set()).update(words)
        uses = Counter(word for words in commands.values() for word in words)
        return {
            word: log(1 + len(commands) / count) * (_SLIGHT if word in _IDLE else 1)
            for word, count in uses.items()
        }

    def guesses(self, key: Key) -> list[Guess]:
        """The best first."""
        if len(key) > _MOST_WORDS:
            return []
        readings = [self._read(word) for word in dict.fromkeys(key)]
        line = {word: weight for reading in readings for word, weight in reading.items()}
        unknown = _UNKNOWN * sum(not reading for reading in readings)
        telling = {word for word, weight in line.items() if weight >= _ENOUGH}
        found = []
        for place, file in enumerate(self._files):
            search = _Search(file, line, self._weights)
            for template, words in file.templates:
                if not telling.isdisjoint(words) and (fit := search.of_parts(template.parts)):
                    left = line.keys() - fit.words
                    score = search.worth(fit) - _LEFT_OVER * sum(map(line.__getitem__, left))
                    command = template.command
                    for slot, value in reversed(fit.values):
                        command = command.replace(slot, value)
                    found.append((Guess(score - unknown, command, frozenset(left)), place))
        found.sort(key=lambda pair: (-pair[0].score, -pair[1]))
        return [guess for guess, _ in found if guess.score >= _ENOUGH]

    def _read(self, word: str) -> dict[str, float]:
        """The known word that it is or resembles, with its weight."""
        weights = self._weights
        if word in weights or word in _IDLE:
            return {word: weights.get(word, 0.0)}
        undrawn = [re.sub(r"(.)\1\1+", letters, word) for letters in (r"\1", r"\1\1")]
        stems = [word.removesuffix(end) + more for end, more in _WORDS["endings"]]
        alike = [known for known in weights if known[0] == word[0] and len(known) > 2]
        swapped = [known for known in alike if sorted(known) == sorted(word)]
        # A short word is one letter from too many others.
        close = difflib.get_close_matches(word, alike, 1, _ALIKE) if len(word) > 3 else []
        near = [known for known in [*undrawn, *stems, *swapped, *close] if known in weights]
        return {near[0]: weights[near[0]] * _MISSPELT} if near else {}


class _Search:
    """The wording of a template that suits one line best."""

    def __init__(self, file: Wordings, line: dict[str, float], weights: dict[str, float]) -> None:
        self._file, self._line, self._weights = file, line, weights
        self._found: dict[str | Choice, _Fit | None] = {}

    def worth(self, fit: _Fit) -> float:
        return sum(map(self._line.__getitem__, fit.words)) - _LACKING * fit.lack

    def of_parts(self, parts: Parts) -> _Fit | None:
        whole = _Fit()
        for part in parts:
            if part not in self._found:
                self._found[part] = self._of_part(part)
            if (fit := self._found[part]) is None:
                return None
            whole = _Fit(whole.words | fit.words, whole.lack + fit.lack, whole.values + fit.values)
        return whole

    def _of_part(self, part: str | Choice) -> _Fit | None:
        if isinstance(part, Choice):
            if () in part.options and self._line.keys().isdisjoint(self._file.words_in(part)):
                return _Fit()
            fits = [fit for fit in map(self.of_parts, part.options) if fit]
        elif part in self._file.rules:
            fits = self._of_rule(part)
        elif part in WILDCARDS:
            return None
        else:
            words = self._file.words_in(part)
            lack = sum(self._weights[word] for word in words if word not in self._line)
            return _Fit(frozenset(words & self._line.keys()), lack)
        return max(fits, key=self.worth, default=None)

    def _of_rule(self, rule: str) -> list[_Fit]:
        """A slot's value is never guessed: the line must name it."""
        fits = []
        for value, parts in self._file.rules[rule].items():
            fit = self.of_parts(parts)
            if fit and not value:
                fits.append(fit)
            elif fit and fit.words and self.worth(fit) > 0:
                fits.append(fit._replace(values=(*fit.values, (rule, value))))
        return fits
