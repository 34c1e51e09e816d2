"""Breaks text into rows for a braille display, and knows braille cells when they are typed.

A character is taken for a cell, as it is in eight-dot computer braille.
"""

import re
from functools import cache

from voicegame.language.sentences import say

_TIE = "\0"  # stands in for a space inside one fact


def has_cells(text: str) -> bool:
    return any("\u2800" <= character <= "\u28ff" for character in text)


def room_in(cells: int) -> int:
    """The cursor needs a cell after the row, or the display slides and hides the row's start."""
    return max(cells - 1, 1)


def rows_of(text: str, cells: int) -> list[str]:
    """Sentences share a row only if they are whole. One that is too long has rows of its own."""
    room = room_in(cells)
    tied = _facts().sub(lambda fact: fact[0].replace(" ", _TIE), " ".join(text.split()))
    rows: list[str] = []
    may_share = False
    for sentence in re.split(r"(?<=[.!?]) |(?<=[.!?]\") ", tied):
        if may_share and len(rows[-1]) + 1 + len(sentence) <= room:
            rows[-1] += f" {sentence}"
        else:
            may_share = len(sentence) <= room
            rows += [sentence] if may_share else _broken(sentence, room)
    return [row.replace(_TIE, " ") for row in rows]


def _broken(sentence: str, room: int) -> list[str]:
    """The rows whose ends cost least, and of those the most even."""
    words = list(re.finditer(rf"[^ {_TIE}]{{1,{room}}}", sentence))
    # For each count of words from the start: the cost, the unevenness and the rows.
    best: list[tuple[int, int, list[str]]] = [(0, 0, [])]
    for last, word in enumerate(words):
        ways = []
        for first in reversed(range(last + 1)):
            row = sentence[words[first].start() : word.end()]
            if len(row) > room:
                break
            cost, unevenness, rows = best[first]
            cost += _cost_of_break(sentence, words[first].start())
            ways.append((cost, unevenness + (room - len(row)) ** 2, [*rows, row]))
        best.append(min(ways))
    return best[-1][2]


def _cost_of_break(sentence: str, start: int) -> int:
    """Of beginning a row there."""
    before, word = sentence[:start], re.split(f"[ {_TIE}]", sentence[start:])[0]
    if before.endswith(_TIE):
        return 100 if word in _words("range") else 200
    if before.endswith((", ", "; ", ": ")):
        return 2
    if word in _words("joining"):
        return 3
    return 8 if word in _words("leading") else 12


def _words(kind: str) -> list[str]:
    return say(f"braille-{kind}-words").split()


def _any_of(kind: str) -> str:
    return f"(?:{'|'.join(_words(kind))})"


@cache
def _facts() -> re.Pattern[str]:
    """Words that mean little apart."""
    span = rf"\d+(?:(?:, \d+)* {_any_of('range')} \d+)?"
    counted = rf"(?:{_any_of('unfinished')} (?:the )?)?\S+"
    kinds = (
        r"^\d+\. \S+(?: \d+)?",  # 5. Settings
        rf"\b{_any_of('numbered')} {span}",  # rounds 1 and 4
        rf"\b{span}(?: {counted})?",  # 18 from home
        rf"\b{_any_of('counting')} (?!{_any_of('numbered')} \d){counted}",  # two cards
        r"\b[^\W\d]+ \d+(?=[.,!?]|$)",  # wins 3
        r"\bminus ones?\b",
    )
    return re.compile("|".join(kinds), re.IGNORECASE)
