"""Makes the list of phrases from which Vosk learns what to expect."""

from collections import defaultdict
from functools import cache
from itertools import pairwise

from voicegame.language.grammar import Grammar
from voicegame.language.sentences import LOCALE
from voicegame.speech.recogniser import Model, knows

# How many times a command's plainest phrases are listed, against once for each decoy.
FAVOUR = 6
PLAINEST = 3


@cache
def word_list(name: str) -> tuple[str, ...]:
    lines = (LOCALE / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(dict.fromkeys(w for line in lines for w in line.partition("#")[0].split()))


def phrase_list(model: Model, grammar: Grammar) -> list[str]:
    """Vosk only counts pairs of words, so a phrase that brings no new pair is left out.

    Listing them all would be slow, and would favour the commands with the most wordings.
    """
    by_command = defaultdict(list)
    for phrase in sorted(grammar.spoken, key=lambda phrase: phrase.count(" ")):
        by_command[grammar.spoken[phrase]].append(phrase)
    listed = []
    for phrases in by_command.values():
        listed += phrases[:PLAINEST] * FAVOUR
        seen: set[tuple[str, str]] = set()
        for phrase in phrases:
            pairs = set(pairwise(["", *phrase.split(), ""]))
            if not pairs <= seen:
                seen |= pairs
                listed.append(phrase)
    listed += [*grammar.lead_ins, *grammar.tails, *grammar.wake_words] * FAVOUR
    listed += word_list("decoys")
    unknown = {word for word in set(" ".join(listed).split()) if not knows(model, word)}
    return [phrase for phrase in listed if unknown.isdisjoint(phrase.split())]
