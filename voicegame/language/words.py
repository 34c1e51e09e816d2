"""Breaks text into words, and knows which words count as the same."""

import re
import tomllib
import unicodedata
from functools import cache
from typing import Any

from voicegame.language.locale import LOCALE

Key = tuple[str, ...]


@cache
def phrase_file(name: str) -> dict[str, Any]:
    return tomllib.loads((LOCALE / "phrases" / f"{name}.toml").read_text(encoding="utf-8"))


_WORDS = phrase_file("words")
_SAME = {other: word.split() for word, others in _WORDS["same"].items() for other in others}
_SAME |= {word: [] for word in _WORDS["ignored"]}


def words_of(text: str) -> list[str]:
    plain = re.sub("['\u2018\u2019`]", "", unicodedata.normalize("NFKC", text).casefold())
    return re.findall(r"(?<![^\W_])-1\b|[^\W_]+", plain.replace("\u2212", "-"))


def key_of(text: str) -> Key:
    """What is left of a phrase once case, punctuation, articles and homophones are set aside."""
    return tuple(same for word in words_of(text) for same in _SAME.get(word, (word,)))
