"""Tells people's names from other words: alone, in a list of players, or spelt aloud."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from voicegame.language.matching import Branch, tree_of
from voicegame.language.templates import rules_of, templates_in
from voicegame.language.words import Words, key_of, phrase_file, split, words_of

_MOST_WORDS = 3  # in one name
_PEOPLE, _SPELLING = phrase_file("people"), phrase_file("spelling")
_FILLERS = phrase_file("words")["fillers"]


def common_names(kind: str) -> list[str]:
    return str(phrase_file("names")[kind]).split()


@cache
def _common() -> frozenset[str]:
    return frozenset(common_names("family") + common_names("given"))


@cache
def _tree(table: str) -> Branch:
    return tree_of(templates_in(_PEOPLE[table]), rules_of("people"))


class Names:
    """`is_ordinary` tells the words that commands are made of, which are seldom names."""

    def __init__(
        self, at_table: tuple[str, ...], is_ordinary: Callable[[str], bool], spoken: bool
    ) -> None:
        self._known = _common().union(*map(key_of, at_table))
        self._is_ordinary, self._spoken = is_ordinary, spoken
        self.fill = lru_cache(maxsize=256)(self._fill)  # each part of a line is tried many times

    def _fill(self, wildcard: str, words: Words) -> str | None:
        """What the words give a template's wildcard, if they suit it."""
        typed = " ".join(word.typed for word in words if word.typed)
        if wildcard == "PART":
            return "_".join(words_of(typed))
        if wildcard == "NUMBER":
            return typed if typed.isdecimal() else None
        name = re.sub(_PEOPLE["possessive"], "", typed)
        # After "my name is", a capital makes a name even of a word that commands use.
        is_marked = name.istitle() and name.isalpha() and len(name) > 2
        if self._is_sure(name) or (wildcard == "NAME" and (is_marked or self._is_possible(name))):
            return self._written(name)
        return None

    def alone(self, text: str) -> str | None:
        """The answer to "what is your name?"."""
        name = _trimmed(_fluent(text))
        if self._is_sure(name):
            return f"name {self._written(name)}"
        is_possible = self._is_possible(name) or (name.istitle() and name.isalpha())
        return f"maybe {self._written(name)}" if is_possible else None

    def listed(self, text: str) -> str | None:
        """The answer to "who is playing?"."""
        entries, is_sure = [], True
        for piece in self._pieces(_fluent(text)):
            name, colon, choice = piece.partition(":")
            name = _trimmed(name)
            if unnamed := _unnamed(piece) or _unnamed(name):
                entries += [entry + colon + choice.strip() for entry in unnamed]
                continue
            if not self._is_sure(name):
                if not self._is_possible(name):
                    return None
                is_sure = False
            entries.append(self._written(name) + colon + choice.strip())
        return f"{'table' if is_sure else 'maybe'} {','.join(entries)}" if entries else None

    def _pieces(self, text: str) -> list[str]:
        """In a list with no commas, a run of known names is so many people."""
        pieces, parted = [], re.split(_PEOPLE["between"], text)
        is_list = len(parted) > 1 and "," not in text
        for piece in parted:
            piece = re.sub(_PEOPLE["owned"], " ", piece)
            each = _trimmed(piece).split()
            if (
                len(each) > 1
                and (self._spoken or piece.islower() or is_list)
                and not _unnamed(piece)
            ):
                titled = re.findall(_PEOPLE["one_of_many"], " ".join(each))
                if all(self._is_sure(name.lower()) or _unnamed(name) for name in titled):
                    pieces += titled
                    continue
            pieces += [piece] if words_of(piece) else []
        return pieces

    def _is_sure(self, name: str) -> bool:
        """Known, or written as a name is: with capitals, or in letters that English lacks."""
        key, chunks = words_of(name), name.split()
        if not key or len(chunks) > _MOST_WORDS:
            return False
        if self._known.issuperset(key):
            return True
        is_marked = all(chunk[0].isupper() or not chunk.isascii() for chunk in chunks)
        rest = chunks[1:] if key[0] in _PEOPLE["may_begin"] else chunks
        return is_marked and self._is_possible(" ".join(rest))

    def _is_possible(self, name: str) -> bool:
        key = words_of(name)
        return (
            any(letter.isalpha() for letter in name)
            and len(name.split()) <= _MOST_WORDS
            and all(word in self._known or not self._is_ordinary(word) for word in key)
        )

    def _written(self, name: str) -> str:
        if name.isupper() and len(name) > 2:
            return name.title()
        is_plain = name.islower() and (self._spoken or self._known.issuperset(words_of(name)))
        return name.title() if is_plain else name


def _fluent(text: str) -> str:
    """Less fillers, ages, a word said twice, and a word that is then corrected."""
    text = " ".join(chunk for chunk in text.split() if chunk.strip(",.").lower() not in _FILLERS)
    return re.sub(_PEOPLE["taken_back"], "", re.sub(_PEOPLE["age"], "", text))


def _unnamed(text: str) -> list[str]:
    """The seats that words such as "me" or "two bots" stand for."""
    words = split(text)
    for match in _tree("unnamed").matches(words, False):
        if match.length == len(words):
            count, entry = match.command.split()
            return [entry] * int(count)
    return []


def _trimmed(text: str) -> str:
    """Less the words that come around a name, as in "um, it's Mia, please"."""
    chunks = text.replace(",", " ").strip(' .!?"').split()

    def is_only(table: str, some: list[str]) -> bool:
        words = split(" ".join(some))
        return any(
            m.length == len(words) and not m.cost for m in _tree(table).matches(words, False)
        )

    cuts = range(len(chunks) - 1, 0, -1)
    start = next((n for n in cuts if is_only("before", chunks[:n])), 0)
    end = next((n for n in range(start + 1, len(chunks)) if is_only("after", chunks[n:])), None)
    return re.sub(_PEOPLE["possessive"], "", " ".join(chunks[start:end]))


def spelt(text: str) -> str | None:
    """The name that letters make, said one by one."""
    letters, times = "", 1
    for word in words_of(text):
        letter = _SPELLING["letters"].get(word, word)
        if word == _SPELLING["double"]:
            times = 2
        elif len(letter) == 1 and letter.isalpha():
            letters, times = letters + letter * times, 1
        elif word not in (*_SPELLING["passed_over"], *_FILLERS):
            return None
    return f"name {letters.title()}" if len(letters) > 1 else None
