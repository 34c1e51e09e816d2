"""Shapes and numerals made of block characters, for the games' pictures."""

from collections.abc import Sequence

LARGE_FROM = 70  # columns

_NUMERALS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)


def drawn(shape: Sequence[str], is_large: bool) -> list[str]:
    """Each # of `shape` becomes half a character, or two whole ones if it is large."""
    if is_large:
        return ["".join("██" if dot == "#" else "  " for dot in line) for line in shape]
    lower = [*shape[1::2], " " * len(shape[0])]
    return [
        "".join(" ▄▀█"[2 * (top == "#") + (low == "#")] for top, low in zip(*pair, strict=True))
        for pair in zip(shape[::2], lower, strict=False)
    ]


def numeral(number: int) -> list[str]:
    """Three rows high."""
    shape = [" ".join(line.split()[int(digit)] for digit in str(number)) for line in _NUMERALS]
    if number < 10:
        shape = ["".join(dot * 2 for dot in line) for line in shape]
    return drawn(shape, is_large=False)
