"""Follows words through every template at once, as a tree that is grown only where it is walked.

The templates are written as hassil's are, but hassil tries them one by one and only against a
whole line. Finding restarts and corrections takes dozens of tries on parts of a line, and the
listener asks what could come next, which hassil cannot say.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from voicegame.language.templates import Alternatives, Parts, Rules, Template
from voicegame.language.words import IGNORED, Words, phrase_file, spelling_of

_WORDS = phrase_file("words")
_ALIKE = {word: set(group) - {word} for group in _WORDS["alike"] for word in group}
NEGATIONS = frozenset(_WORDS["negations"])
# Each wildcard, with the word that it fills in a command.
WILDCARDS = {"NAME": "NAME", "KNOWN": "NAME", "NUMBER": "NUMBER", "PART": "PART"}
LONGEST_WILDCARD = 3  # words
GROWN = 1024  # branches, of about 8 kB. Talk walks ever new ways, so the stalest are let go.
# The reading that takes the fewest liberties wins. These are the costs of a word.
_SKIPPED = dict.fromkeys(IGNORED, 1) | dict.fromkeys(_WORDS["loose"] + _WORDS["inside"], 2)
_MISTAKEN, AROUND, _WILD = 3, 4, 5

Fill = Callable[[str, Words], str | None]  # what some words give a wildcard, if they suit it
_Path = tuple[Parts, str, int]  # what is left of a template, its command, and its place


class Fit(NamedTuple):
    length: int
    cost: int
    command: str
    fitted: int  # words that the template has, articles apart


class _Way(NamedTuple):
    branch: "Branch"
    at: int
    cost: int
    fitted: int
    filled: dict[str, str]


class Branch:
    """The templates that are still possible after some words."""

    __slots__ = ("_paths", "_rules", "_templates")

    def __init__(self, templates: list[Template], rules: Rules, paths: list[_Path]) -> None:
        self._templates, self._rules, self._paths = templates, rules, paths

    @property
    @lru_cache(maxsize=GROWN)  # noqa: B019 (it is bounded, and keeping branches is its purpose)
    def _next(self) -> dict[str, "Branch"]:
        """By the next word. The templates that end here are under the empty word."""
        found: dict[str, list[_Path]] = {}
        paths = list(dict.fromkeys(self._paths))
        while paths:
            parts, command, place = paths.pop()
            first, rest = parts[0] if parts else "", parts[1:]
            if isinstance(first, Alternatives):
                paths += [(option + rest, command, place) for option in first.options]
            elif first.startswith("<"):
                for value, option in self._rules[first].items():
                    paths.append((option + rest, command.replace(first, value), place))
            elif not first or first in WILDCARDS:
                found.setdefault(first, []).append((rest, command, place))
            else:
                key = spelling_of(first)
                found.setdefault(key[0], []).append((key[1:] + rest, command, place))
                if first in IGNORED:
                    paths.append((rest, command, place))
        return {word: Branch(self._templates, self._rules, rest) for word, rest in found.items()}

    def _ending(self, spoken: bool) -> str | None:
        """Of two templates that end here, the later has it."""
        ended = self._next[""]._paths if "" in self._next else []
        ends = [(n, command) for _, command, n in ended if self._templates[n].is_spoken >= spoken]
        return max(ends)[1] if ends else None

    def _walk(self, words: Words, fill: Fill | None) -> Iterator[_Way]:
        ways = [_Way(self, 0, 0, 0, {})]
        while ways:
            yield (way := ways.pop())
            branch, at, cost, fitted, filled = way
            if at == len(words):
                continue
            key, after = words[at].key, branch._next
            if key in after:
                counts = key not in IGNORED
                ways.append(_Way(after[key], at + 1, cost, fitted + counts, filled))
            if key in _SKIPPED and (fitted or key not in _WORDS["inside"]):
                ways.append(_Way(branch, at + 1, cost + _SKIPPED[key], fitted, filled))
            for other in after.keys() & _ALIKE.get(key, ()):
                ways.append(_Way(after[other], at + 1, cost + _MISTAKEN, fitted, filled))
            for wildcard in WILDCARDS.keys() & after.keys():
                for end in range(at + 1, min(at + LONGEST_WILDCARD, len(words)) + 1):
                    if fill and (value := fill(wildcard, words[at:end])):
                        more, price = filled | {WILDCARDS[wildcard]: value}, _WILD + end - at
                        ways.append(_Way(after[wildcard], end, cost + price, fitted, more))

    def matches(self, words: Words, spoken: bool, fill: Fill | None = None) -> Iterator[Fit]:
        """Each command that the words begin with."""
        for branch, length, cost, fitted, filled in self._walk(words, fill):
            if length and (command := branch._ending(spoken)) is not None:
                whole = " ".join(filled.get(word, word) for word in command.split())
                yield Fit(length, cost, whole, fitted)

    def onward(self, words: Words) -> set[str]:
        """The commands of the spoken wordings that begin with these words and are longer."""
        commands = {
            command
            for way in self._walk(words, None)
            if way.at == len(words) and way.fitted
            for word, after in way.branch._next.items()
            if word
            for _, command, place in after._paths
            if self._templates[place].is_spoken
        }
        return {whole for command in commands for whole in self._with_values(command)}

    def _with_values(self, command: str) -> Iterable[str]:
        if "<" not in command:
            return [command]
        slot = command[command.index("<") : command.index(">") + 1]
        return [c for v in self._rules[slot] for c in self._with_values(command.replace(slot, v))]


def tree_of(templates: list[Template], rules: Rules) -> Branch:
    return Branch(templates, rules, [(t.parts, t.command, n) for n, t in enumerate(templates)])
