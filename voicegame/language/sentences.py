"""Turns a message key and its facts into a sentence from the locale files."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from voicegame.language.locale import locale_files
from voicegame.problem import Problem

_ENTRY = re.compile(r"^([\w-]+) *=.*(?:\n[ }].*|\n$)*", re.MULTILINE)
_REFERENCE = re.compile(r"{\s*([\w-]+)")


@cache
def _entries(topic: str) -> dict[str, str]:
    files = locale_files("pronouns.ftl", f"{topic}.ftl", f"{topic}-*.ftl")
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(text)}


@cache
def _parse(topic: str, key: str) -> None:
    """Parsing whole files would be a third of the wait for the game's first word."""
    from voicegame.language import bundle

    entries = _entries(topic)
    for other in entries.keys() & _REFERENCE.findall(entries[key]):
        _parse(topic, other)
    bundle.add(key, entries[key])


def prepare(topics: Sequence[str]) -> None:
    """Compiles sentences before they are wanted. A game's take about a tenth of a second."""
    for topic in topics:
        for key in _entries(topic):
            _parse(topic, key)


def _topic(key: str) -> str:
    """A key's first word names its files."""
    return key.partition("-")[0]


@lru_cache(maxsize=4096)
def can_say(key: str) -> bool:
    return key in _entries(_topic(key))


@lru_cache(maxsize=512)  # Every device at a table is told much the same.
def say(key: str, /, **facts: str | int) -> str:
    text = _entries(_topic(key))[key].partition("=")[2]
    if "{" in text:
        from voicegame.language import bundle

        _parse(_topic(key), key)
        text = bundle.formatted(key, facts)
    # Long messages are wrapped in the locale files.
    return " ".join(text.split())


def joined(items: Sequence[str], joint: str = "and") -> str:
    return _joined(tuple(items), "or" if joint == "or" else "standard")


@lru_cache(maxsize=256)
def _joined(items: tuple[str, ...], style: Literal["or", "standard"]) -> str:
    from voicegame.language import bundle

    return bundle.format_list(items, style, say("talk-list-style"))


def explain(problem: Problem) -> str:
    return say(problem.key, **problem.facts)
