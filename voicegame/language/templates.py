"""Reads the templates in a locale's phrase files: (this|that), [optional] and <rule>."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from voicegame.language.words import key_of, phrase_file, words_of


class Alternatives(Struct, frozen=True, eq=False):
    options: tuple["Parts", ...]


Parts = tuple[str | Alternatives, ...]  # a string is a word, a <rule> or a WILDCARD
Rules = dict[str, dict[str, Parts]]  # each value of a slot with its wordings; a rule has one


class Template(NamedTuple):
    parts: Parts
    command: str  # with a <slot> wherever the wording settles a value
    is_spoken: bool = True


@cache
def parse(source: str) -> Parts:
    return (_choice(iter(re.findall(r"[][()|]|[^][()|\s]+", source))),)


def _choice(tokens: Iterator[str], is_optional: bool = False) -> Alternatives:
    options: list[list[str | Alternatives]] = [[], []] if is_optional else [[]]
    for token in tokens:
        if token in ")]":
            break
        if token == "|":
            options.append([])
        else:
            options[-1].append(_choice(tokens, token == "[") if token in "([" else token)
    return Alternatives(tuple(map(tuple, options)))


def templates_in(table: dict[str, list[str]], is_spoken: bool = True) -> list[Template]:
    return [
        Template(parse(source), command, is_spoken)
        for command, sources in table.items()
        for source in sources
    ]


def templates_of(context: str) -> list[Template]:
    file = phrase_file(context)
    return templates_in(file.get("say", {})) + templates_in(file.get("type", {}), False)


def rules_of(context: str, names: tuple[str, ...] = ()) -> Rules:
    """A context's own rules and slots, the shared ones, and <seat> for the names at the table."""
    rules: Rules = {}
    for file in (phrase_file("words"), phrase_file(context)):
        for name, source in file.get("rules", {}).items():
            rules[f"<{name}>"] = {"": parse(source)}
        for name, values in file.get("slots", {}).items():
            rules[f"<{name}>"] = {value: parse(source) for value, source in values.items()}
    said = {seat: " ".join(words_of(name)) for seat, name in enumerate(names, 1) if key_of(name)}
    form = phrase_file("words")["seat"]
    rules["<seat>"] = {f"@{seat}": parse(form.format(name=name)) for seat, name in said.items()}
    return rules


@cache
def vocabulary_of(context: str) -> frozenset[str]:
    """Every word that the context's commands use."""

    def sources(entry: object) -> Iterator[str]:
        if isinstance(entry, dict | list):
            for inner in entry.values() if isinstance(entry, dict) else entry:
                yield from sources(inner)
        else:
            yield str(entry)

    file = phrase_file(context) | {"with_names": ""}
    text = re.sub(r"<\w+>|[A-Z]+", " ", " ".join(sources(file)))
    return frozenset(words_of(text))
