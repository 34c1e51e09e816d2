"""Writes out a few phrases of some templates, for a recogniser that learns only pairs of words."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TypeGuard

from voicegame.language.templates import Alternatives, Parts, Rules, Template

PLAINEST = 4

_Phrase = tuple[tuple[str, ...], tuple[tuple[str, str], ...]]  # its words, and its slots' values


class Phraser:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._covers: dict[str | Alternatives, list[_Phrase]] = {}

    def every(self, template: Template) -> list[tuple[str, str]]:
        """Each phrase of a small template, with its command."""
        return [_written(phrase, template) for phrase in self._every(template.parts)]

    def plainest(self, templates: list[Template]) -> dict[str, tuple[str, ...]]:
        """The shortest phrases of each command's first template. Its own name comes first."""
        firsts = {template.command: template for template in reversed(templates)}
        found: dict[str, list[str]] = {}
        for template in reversed(firsts.values()):
            for text, command in self.every(template):
                found.setdefault(command, []).append(text)
        return {
            command: tuple(sorted(texts, key=lambda t: (t != command, t.count(" ")))[:PLAINEST])
            for command, texts in found.items()
        }

    def covering(self, templates: list[Template]) -> dict[str, str]:
        """Phrases that hold between them every pair of words that any wording has."""
        seen: set[tuple[str, str]] = set()
        return dict(
            _written(phrase, template)
            for template in templates
            for phrase in _with_new_pairs(self._cover(template.parts), seen)
        )

    def _is_a_word(self, part: str | Alternatives) -> TypeGuard[str]:
        return isinstance(part, str) and part not in self._rules

    def _options(self, part: str | Alternatives) -> list[tuple[Parts, tuple[tuple[str, str], ...]]]:
        if isinstance(part, Alternatives):
            return [(option, ()) for option in part.options]
        return [(option, ((part, value),)) for value, option in self._rules[part].items()]

    def _every(self, parts: Parts) -> list[_Phrase]:
        phrases: list[_Phrase] = [((), ())]
        for part in parts:
            ends: list[_Phrase]
            if self._is_a_word(part):
                ends = [((part,), ())]
            else:
                ends = [(w, s + v) for o, s in self._options(part) for w, v in self._every(o)]
            phrases = [(a + b, s + t) for a, s in phrases for b, t in ends]
        return phrases

    def _cover(self, parts: Parts) -> list[_Phrase]:
        phrases: list[_Phrase] = [((), ())]
        for part in parts:
            if self._is_a_word(part):
                phrases = [((*words, part), slots) for words, slots in phrases]
            else:
                phrases = _joined(phrases, self._cover_of(part))
        return phrases

    def _cover_of(self, part: str | Alternatives) -> list[_Phrase]:
        if part not in self._covers:
            phrases = ((w, s + v) for o, s in self._options(part) for w, v in self._cover(o))
            self._covers[part] = _with_new_pairs(phrases, set())
        return self._covers[part]


def _joined(starts: list[_Phrase], ends: list[_Phrase]) -> list[_Phrase]:
    """Each start and each end once, and each last word of a start with each first of an end."""
    if min(len(starts), len(ends)) <= 1:
        return [(a + b, s + t) for a, s in starts for b, t in ends]
    count = max(len(starts), len(ends))
    pairs = [(starts[n % len(starts)], ends[n % len(ends)]) for n in range(count)]
    by_last = {start[0][-1:]: start for start in reversed(starts)}
    by_first = {end[0][:1]: end for end in reversed(ends)}
    pairs += [(start, end) for start in by_last.values() for end in by_first.values()]
    return _with_new_pairs(((a + b, s + t) for (a, s), (b, t) in pairs), set())


def _with_new_pairs(phrases: Iterable[_Phrase], seen: set[tuple[str, str]]) -> list[_Phrase]:
    kept = []
    for phrase in phrases:
        before = len(seen)
        seen.update(pairwise(("", *phrase[0], "")))
        if len(seen) > before:
            kept.append(phrase)
    return kept


def _written(phrase: _Phrase, template: Template) -> tuple[str, str]:
    command = template.command
    for slot, value in phrase[1]:
        command = command.replace(slot, value)
    return " ".join(phrase[0]), command
