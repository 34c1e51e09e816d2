"""Makes the list of phrases from which Vosk learns what to expect.

Vosk only counts the pairs of words in its list, so a phrase is made likelier by repeating it.
"""

import tomllib
from functools import cache, lru_cache

from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.locale import LOCALE
from voicegame.speech.hearing.recogniser import Model, knows

_HEARING = tomllib.loads((LOCALE / "hearing.toml").read_text(encoding="utf-8"))
NEGATIONS = frozenset(_HEARING["negations"])
SECOND_THOUGHTS = frozenset(phrase.split()[-1] for phrase in _HEARING["second_thoughts"])
USUAL = frozenset(_HEARING["asked_most"])
MISTAKEN: dict[str, str] = _HEARING["mistaken"]
SMALL_TALK = frozenset(_HEARING["small_talk"])
_CHANGES = frozenset(_HEARING["changes"])

# How often a command's plainest phrases are listed, against once for each decoy. The commands of
# the moment, such as moves and answers, are wanted more often than those that always work.
FAVOUR, FAVOUR_NOW = 6, 20
EXTRA = 150  # more, for the own names of those commands and of the usual questions
# Vosk lets any word follow any other, as often as that word is listed. A long run of a mark that
# has no sound makes every word rarer, and so keeps Vosk to the pairs that are listed.
PADDING = 120_000


def _lines(name: str) -> list[str]:
    lines = (LOCALE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def is_standing(grammar: Grammar, command: str) -> bool:
    """Whether the command works at any time, and is not a move or an answer."""
    verb = command.split()[0]
    is_asked_for = verb in _HEARING["lobby_answers"] and "lobby" in grammar.contexts
    return verb in _standing_verbs() and not is_asked_for and not grammar.is_move(command)


@cache
def _standing_verbs() -> frozenset[str]:
    verbs = (command.split()[0] for command in grammar_for("common").plainest)
    return frozenset([*verbs, *_HEARING["questions"]])


def changes_anything(grammar: Grammar, command: str) -> bool:
    return command.split()[0] in _CHANGES or not is_standing(grammar, command)


@lru_cache(maxsize=8)
def phrase_list(model: Model, grammar: Grammar) -> list[str]:
    listed = [*grammar.spoken, *grammar.name_phrases]
    moves: list[str] = []
    starts: list[str] = []
    for command, phrases in grammar.plainest.items():
        # The game teaches a command by its own name, so that is what players say most.
        taught = command if command in phrases else phrases[0]
        is_now = not is_standing(grammar, command)
        listed += [*phrases, taught, taught] * (FAVOUR_NOW if is_now else FAVOUR)
        if is_now or command in USUAL:
            listed += [taught] * (EXTRA if is_now else EXTRA // 2)
            starts += phrases
        if grammar.is_move(command):
            moves.append(taught)
    listed += [usual.format(phrase) for usual in _HEARING["usual"] for phrase in starts]
    # A refusal must be as easy to hear as the command in it, or it would be heard as that command.
    listed += [f"{no} {phrase}" for no in _HEARING["negations"][:2] for phrase in starts]
    listed += [f"{move} {oops} {move}" for oops in _HEARING["second_thoughts"] for move in moves]
    listed += [*grammar.lead_ins, *grammar.tails, *grammar.corrections, *grammar.fillers] * 2
    listed += [*grammar.wake_words] * FAVOUR_NOW
    # Players answer when nothing was asked, and "six" must not then be taken for "fix".
    answers = [phrases[0] for phrases in grammar_for("question", "choice").plainest.values()]
    listed += [word for word in answers if word not in grammar.spoken] * 2 * FAVOUR_NOW
    decoys = {word for line in _lines("decoys.txt") for word in line.split()}
    for command, _, alikes in (line.partition(": ") for line in _lines("sound-alikes.txt")):
        if (meant := grammar.parse(command, spoken=True)) and changes_anything(grammar, meant):
            decoys.update(alikes.split())
    listed += sorted(decoys)
    unknown = {word for word in set(" ".join(set(listed)).split()) if not knows(model, word)}
    left_out = {phrase for phrase in set(listed) if not unknown.isdisjoint(phrase.split())}
    listed = [phrase for phrase in listed if phrase not in left_out]
    return [*listed, " ".join(["<s>"] * PADDING)] if knows(model, "<s>") else listed
