"""Each command's examples and plain phrases, as the terms that a line is compared by."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise

from voicegame.language.listing import PLAINEST, Phraser
from voicegame.language.matching import WILDCARDS
from voicegame.language.templates import (
    Alternatives,
    Parts,
    Rules,
    Template,
    rules_of,
    templates_in,
    templates_of,
)
from voicegame.language.words import Key, key_of, phrase_file

TALK = "-"  # stands for a command in the examples of what means nothing
SEAT = "<seat>"
GUESSING = phrase_file("words", "examples")
IDLE = frozenset(GUESSING["idle"] + phrase_file("words")["loose"] + phrase_file("words")["inside"])
_DENYING = frozenset(GUESSING["denying"])


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """So that "rolling", "rolly" and "rollll" are all "roll"."""
    word = word.removesuffix("s") if len(word) > 3 else word
    short = (word.removesuffix(end) for end in GUESSING["endings"] if word.endswith(end))
    return re.sub(r"(.)\1+$", r"\1", next((rest for rest in short if len(rest) > 2), word))


def stems(words: Sequence[str]) -> list[str]:
    """A word that is refused is another word: "not roll" is no nearer to "roll" than to "push"."""
    found, is_denied = [], False
    for word in words:
        is_passed = word in IDLE or word in _DENYING
        found.append(f"!{stem(word)}" if is_denied and not is_passed else stem(word))
        is_denied = word in _DENYING or (is_denied and is_passed)
    return found


def terms_of(words: Sequence[str]) -> frozenset[str]:
    """Stems, pairs of stems, and words with their endings, since "pushed" is seldom an order."""
    plain = stems(words)
    pairs = (f"{first} {second}" for first, second in pairwise(plain) if first != second)
    whole = (f"={word}" for word in words if word not in IDLE and stem(word) != word)
    return frozenset([*plain, *pairs, *whole])


@dataclass(eq=False)
class Meaning:
    """All that is known of how one command is put. It may still have slots."""

    command: str
    context: str
    examples: list[frozenset[str]] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # of the examples that have each term
    words: set[str] = field(default_factory=set)  # in its examples and templates
    has_own_examples: bool = False

    def add(self, text: str) -> None:
        words = [word for chunk in text.split() for word in _words_in(chunk)]
        self.examples.append(terms_of(words))
        self.counts.update(self.examples[-1])
        self.words.update(words)


@cache
def _words_in(chunk: str) -> Key:
    """Every name is one word. Other slots are left out, and are filled from the line."""
    return (SEAT,) if chunk == SEAT else () if chunk.startswith("<") else key_of(chunk)


@cache
def meanings_in(context: str) -> list[Meaning]:
    left_out = phrase_file(context).get("never_offered", [])
    rules = {name: values for name, values in rules_of(context).items() if "" in values}
    listing, known = Phraser(rules), dict[str | Alternatives, set[str]]()
    found: dict[str, Meaning] = {}
    for template in templates_of(context):
        command = template.command
        if template.is_spoken and command not in left_out and not _has_wildcard(command):
            if command not in found:
                found[command] = Meaning(command, context)
                for text in _shortest(template, listing):
                    found[command].add(text)
            found[command].words |= _vocabulary(template.parts, rules, known)
    for template in templates_in(phrase_file(context, "examples").get("like", {})):
        meaning = found.setdefault(template.command, Meaning(template.command, context))
        meaning.has_own_examples = True
        for text, _ in listing.every(template):
            meaning.add(text)
    return list(found.values())


def _has_wildcard(command: str) -> bool:
    return not WILDCARDS.keys().isdisjoint(command.split())


def _shortest(template: Template, listing: Phraser) -> list[str]:
    return sorted((text for text, _ in listing.every(template)), key=len)[:PLAINEST]


def _vocabulary(parts: Parts, rules: Rules, known: dict[str | Alternatives, set[str]]) -> set[str]:
    for part in parts:
        if part not in known:
            if isinstance(part, str) and part not in rules:
                known[part] = set(_words_in(part))
            else:
                options = part.options if isinstance(part, Alternatives) else rules[part].values()
                known[part] = set().union(*(_vocabulary(o, rules, known) for o in options))
    return set().union(*(known[part] for part in parts))
