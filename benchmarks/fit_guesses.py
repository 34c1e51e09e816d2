"""Fits the weights by which an unknown line is guessed at, and writes them into the locale.

It is a linear support vector machine for each command. It learns from the examples, and from some
wordings of the templates. Run it after adding a command or an example.
"""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from voicegame.games import GAMES
from voicegame.language.listing import Phraser
from voicegame.language.matching import WILDCARDS
from voicegame.language.nearest import PLACES, WEIGHTS_FILE, Meaning
from voicegame.language.templates import Template, parse, rules_of, templates_in, templates_of
from voicegame.language.terms import terms_of
from voicegame.language.words import key_of, phrase_file

CONTEXTS = ["common", *GAMES, "lobby", "paused"]
NAMES = ("Zed",)
OF_TEMPLATE, OF_EXAMPLE = 10, 6  # the most wordings taken from each
TEMPLATE_COUNTS = 0.1  # as much as an example, since lines that fit a template are never guessed at
STRICTNESS = 1.5
SLIGHTEST = 0.15  # A smaller weight is left out, to keep the file small.


class Example(NamedTuple):
    command: str
    context: str
    terms: frozenset[str]
    counts: float


def _wordings(template: Template, listing: Phraser, most: int) -> list[frozenset[str]]:
    texts = listing.covering([template])
    different = list(dict.fromkeys(terms_of(key_of(text), NAMES) for text in texts))
    return random.Random(0).sample(different, min(most, len(different)))


def examples(context: str) -> Iterator[Example]:
    rules = rules_of(context, NAMES)
    # However a player is meant, the conversation works out who it is.
    others = {"": parse("<seat>|the robot")}
    listing = Phraser(rules | {"<player>": others, "<other>": others})
    left_out = phrase_file(context).get("never_offered", [])
    for template in templates_of(context):
        command = re.sub("<player>|<other>", "<seat>", template.command)
        is_offered = command not in left_out and WILDCARDS.keys().isdisjoint(command.split())
        if template.is_spoken and is_offered:
            most = OF_TEMPLATE * (4 if "<" in command else 1)
            for terms in _wordings(template, listing, most):
                yield Example(command, context, terms, TEMPLATE_COUNTS)
    for template in templates_in(phrase_file(context, "examples").get("like", {})):
        wordings = _wordings(template, listing, OF_EXAMPLE)
        for terms in wordings:
            yield Example(template.command, context, terms, len(wordings) ** -0.5)


def main() -> None:
    every = [example for context in CONTEXTS for example in examples(context)]
    contexts = defaultdict(set)
    for example in every:
        contexts[example.command].add(example.context)
    table = TfidfVectorizer(analyzer=sorted)
    machine = LinearSVC(C=STRICTNESS, tol=0.01, random_state=0).fit(
        table.fit_transform([example.terms for example in every]),
        [example.command for example in every],
        sample_weight=[example.counts for example in every],
    )
    meanings = [
        Meaning(str(command), sorted(contexts[command]), round(base * PLACES))
        for command, base in zip(machine.classes_, machine.intercept_, strict=True)
    ]
    rows = []
    terms = zip(table.get_feature_names_out(), table.idf_, machine.coef_.T, strict=True)
    for term, rarity, weights in terms:
        row = [round(rarity * PLACES)]
        for place in np.flatnonzero(abs(weights) >= SLIGHTEST):
            row += [int(place), round(weights[place] * PLACES)]
        rows.append(f"{term}:{' '.join(map(str, row))}")
    # A line for each, so that a change can be compared.
    head = ",\n".join(msgspec.json.encode(meaning).decode() for meaning in meanings)
    body = ",\n".join(map(json.dumps, sorted(rows)))
    WEIGHTS_FILE.write_text(f'{{"meanings":[\n{head}\n],"terms":[\n{body}\n]}}\n', "utf-8")
    print(f"{len(every)} examples, {len(meanings)} commands, {len(rows)} terms")


if __name__ == "__main__":
    main()
