"""Breaks text into words, and knows which words count as the same."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from voicegame.language.locale import locale_files

Key = tuple[str, ...]


class Word(NamedTuple):
    key: str
    typed: str  # as it was written, for names; empty for the later parts of "Mary-Jane"


Words = tuple[Word, ...]


@cache
def phrase_file(name: str, folder: str = "phrases") -> dict[str, Any]:
    """NAME.toml, with whatever each *-NAME.toml adds to its tables and lists."""
    merged: dict[str, Any] = {}
    for file in locale_files(f"{folder}/{name}.toml", f"{folder}/*-{name}.toml"):
        _merge(merged, tomllib.loads(file.read_text(encoding="utf-8")))
    return merged


def _merge(table: dict[str, Any], more: dict[str, Any]) -> None:
    for name, value in more.items():
        if isinstance(value, dict):
            _merge(table.setdefault(name, {}), value)
        else:
            table[name] = table.get(name, []) + value if isinstance(value, list) else value


_WORDS = phrase_file("words")
IGNORED = frozenset(_WORDS["ignored"])
_NOISE = IGNORED.union(_WORDS["fillers"])
_SAME = {
    other: word.split()
    for table in (_WORDS["same"], _WORDS["slips"])
    for word, others in table.items()
    for other in others
}
_APOSTROPHES = re.compile("['`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u2032\uff07]")
_ACCENTS = re.compile("[\u0300-\u036f]")


def words_of(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", plain)).replace("\u2212", "-")
    return re.findall(r"(?<![^\W_])-1\b|[^\W_]+", plain)


@lru_cache(maxsize=4096)
def spelling_of(text: str) -> Key:
    """The words in one spelling, whatever their case, punctuation and contractions."""
    return tuple(same for word in words_of(text) for same in _SAME.get(word, (word,)))


def key_of(text: str) -> Key:
    """The same, less articles and fillers."""
    return tuple(word for word in spelling_of(text) if word not in _NOISE)


def split(text: str) -> Words:
    return tuple(
        Word(key, "" if n else chunk.strip('.!?;:"\u201c\u201d'))
        for chunk in text.replace(",", " ").split()
        for n, key in enumerate(spelling_of(chunk))
    )


def bare(words: Words) -> Words:
    """Less articles and fillers."""
    return tuple(word for word in words if word.key not in _NOISE)


def keys(words: Words) -> Key:
    return tuple(word.key for word in words)
