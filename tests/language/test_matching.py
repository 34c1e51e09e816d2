"""The tree of phrases, which grows where it is walked."""

import gc
from itertools import product

from voicegame.language.matching import GROWN, Branch, tree_of
from voicegame.language.templates import Template, parse
from voicegame.language.words import split

COLOURS = ["red", "green", "blue", "pink", "white", "black", "brown", "yellow"]


def branches():
    gc.collect()
    return sum(type(one) is Branch for one in gc.get_objects())


def test_walking_ever_new_ways_stops_taking_memory_and_loses_no_phrase():
    tree = tree_of([Template(parse(" ".join([f"({'|'.join(COLOURS)})"] * 5)), "paint")], {})
    lines = [" ".join(colours) for colours in product(COLOURS, repeat=5)]

    def walk(some):
        for line in some:
            assert [fit.command for fit in tree.matches(split(line), False)] == ["paint"]
        return branches()

    full = walk(lines[:GROWN])
    assert walk(lines[GROWN : 3 * GROWN] + lines[:10]) < 1.2 * full
