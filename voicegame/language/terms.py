"""The terms by which a line is compared with the examples of each command."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from voicegame.language.words import key_of, phrase_file

SEAT = "<seat>"
GUESSING = phrase_file("words", "examples")
IDLE = frozenset(GUESSING["idle"] + phrase_file("words")["loose"] + phrase_file("words")["inside"])
_DENYING = frozenset(GUESSING["denying"])
_LETTERS = 4  # in a run, by which a new word is like a known one


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """So that "rolling", "rolly" and "rollll" are all "roll", and "Tommy" is "Tom"."""
    word = word.removesuffix("s") if len(word) > 3 else word
    short = (word.removesuffix(end) for end in GUESSING["endings"] if word.endswith(end))
    return re.sub(r"(.)\1+$", r"\1", next((rest for rest in short if len(rest) > 2), word))


_IDLE_STEMS = frozenset(map(stem, IDLE))
_COLOURING = frozenset(f"<{kind}>" for kind in GUESSING["colouring"])
_KINDS = {stem(word): f"<{kind}>" for kind, words in GUESSING["kinds"].items() for word in words}
_ALIKE = {word: words[0] for words in GUESSING["alike"] for word in words}


def counted_as(word: str) -> str:
    return _KINDS.get(stem(word)) or _ALIKE.get(word, word)


def stems(words: Sequence[str]) -> list[str]:
    """A word that is refused is another word: "not roll" is no nearer to "roll" than to "push"."""
    found, is_denied = [], False
    for word in words:
        is_passed = word in IDLE or word in _DENYING
        found.append(f"!{stem(word)}" if is_denied and not is_passed else stem(word))
        is_denied = word in _DENYING or (is_denied and is_passed)
    return found


def terms_of(words: Sequence[str], names: Sequence[str]) -> frozenset[str]:
    """Stems, their pairs, runs of letters, and whole words, since "pushed" is seldom an order."""
    seats = {stem(word) for name in names for word in key_of(name)}
    words = [SEAT if stem(word) in seats else counted_as(word) for word in words]
    # A reason often names another command: "count his, because I might take one".
    ends = (at for at, word in enumerate(words) if word in GUESSING["reasons"] and at > 1)
    words = words[: next(ends, None)]
    plain = stems(words)
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *plain, "$"]))
    whole = (f"={word}" for word in words if stem(word) != word)
    spelt = (f"_{word}_" for word in words if word.isalpha() and word not in IDLE)
    runs = (f"~{word[at:][:_LETTERS]}" for word in spelt for at in range(len(word) - _LETTERS + 1))
    # "Joker" changes what "apple" or "bridge" asks for, wherever in the line it stands.
    telling = [word for word in plain if word not in _IDLE_STEMS]
    beside = (f"{kind}+{word}" for kind in plain if kind in _COLOURING for word in telling)
    return frozenset([*plain, *pairs, *whole, *runs, *beside])
