"""Makes the list of phrases from which Vosk learns what to expect.

Vosk only counts the pairs of words in its list, so a phrase is made likelier by repeating it.
"""

import tomllib
from collections import defaultdict
from functools import cache
from itertools import pairwise

from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.locale import LOCALE
from voicegame.speech.hearing.recogniser import Model, knows

_HEARING = tomllib.loads((LOCALE / "hearing.toml").read_text(encoding="utf-8"))
NEGATIONS = frozenset(_HEARING["negations"])
HARMLESS = frozenset(_HEARING["harmless"])

# How often a command's plainest phrases are listed, against once for each decoy. The commands of
# the moment, such as moves and answers, are wanted more often than those that always work.
FAVOUR, FAVOUR_NOW = 6, 20
PLAINEST = 4
EXTRA = 60  # more, for the own names of those commands and of the harmless ones
# Vosk lets any word follow any other, as often as that word is listed. A long run of a mark that
# has no sound makes every word rarer, and so keeps Vosk to the pairs that are listed.
PADDING = 150_000


@cache
def decoys() -> tuple[str, ...]:
    lines = (LOCALE / "decoys.txt").read_text(encoding="utf-8").splitlines()
    return tuple(dict.fromkeys(w for line in lines for w in line.partition("#")[0].split()))


@cache
def standing_commands() -> frozenset[str]:
    return frozenset(grammar_for("common").spoken.values())


def phrase_list(model: Model, grammar: Grammar) -> list[str]:
    by_command = defaultdict(list)
    for phrase in sorted(grammar.spoken, key=lambda phrase: phrase.count(" ")):
        by_command[grammar.spoken[phrase]].append(phrase)
    listed, wordings = [], []
    for command, phrases in by_command.items():
        # The game teaches a command by its own name, so that is what players say most.
        taught = command if command in phrases else phrases[0]
        favour = FAVOUR if command in standing_commands() else FAVOUR_NOW
        listed += [*phrases[:PLAINEST], taught, taught] * favour
        if command in HARMLESS or command not in standing_commands():
            listed += [taught] * EXTRA
        wordings += _with_new_pairs(phrases)
    listed += wordings
    for usual in _HEARING["usual"]:
        listed += _with_new_pairs([usual.format(phrase) for phrase in wordings], only_of=usual)
    listed += [*grammar.lead_ins, *grammar.tails, *grammar.wake_words] * FAVOUR
    # A refusal must be as easy to hear as the command in it, or it would be heard as that command.
    starts = {phrases[0].split()[0]: phrases[0] for phrases in by_command.values()}
    listed += [f"{no} {phrase}" for no in _HEARING["negations"][:2] for phrase in starts.values()]
    # Players answer when nothing was asked, and "six" must not then be taken for "fix".
    answers = grammar_for("question", "choice").spoken
    listed += [word for word in answers if " " not in word and word not in grammar.spoken] * (
        2 * FAVOUR_NOW
    )
    listed += decoys()
    unknown = {word for word in set(" ".join(listed).split()) if not knows(model, word)}
    listed = [phrase for phrase in listed if unknown.isdisjoint(phrase.split())]
    return [*listed, " ".join(["<s>"] * PADDING)] if knows(model, "<s>") else listed


def _with_new_pairs(phrases: list[str], only_of: str = "") -> list[str]:
    """Listing every phrase would be slow, and would favour the commands with the most wordings."""
    seen: set[tuple[str, str]] = set()
    kept = []
    words = set(only_of.split())
    for phrase in phrases:
        pairs = set(pairwise(["", *phrase.split(), ""]))
        if words:
            pairs = {pair for pair in pairs if not words.isdisjoint(pair)}
        if not pairs <= seen:
            seen |= pairs
            kept.append(phrase)
    return kept
