"""What kind of thing a word or a command is, as far as listening cares."""

import tomllib
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal

from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.locale import LOCALE

HEARING = tomllib.loads((LOCALE / "hearing.toml").read_text(encoding="utf-8"))
NEGATIONS = frozenset(HEARING["negations"])
NEED_A_VERB = NEGATIONS - set(HEARING["negations_of_things"])
REFUSALS = tuple(HEARING["refusals"])
SECOND_THOUGHTS = frozenset(phrase.split()[-1] for phrase in HEARING["second_thoughts"])
USUAL = frozenset(HEARING["asked_most"])
LAUGHS = frozenset(HEARING["laughs"])
LIKE_LAUGHS = frozenset(HEARING["like_laughs"])
SMALL_TALK = frozenset(HEARING["small_talk"])
ANY_CARD = frozenset(HEARING["any_card"])
_CHANGES = frozenset(HEARING["changes"])

BRIEF = 4  # words

Cost = Literal["move", "change", "answer", "none"]  # what a mishearing would make


def lines_of(name: str) -> list[str]:
    lines = (LOCALE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def is_standing(grammar: Grammar, command: str) -> bool:
    """Whether the command works at any time, and is not a move or an answer."""
    verb = command.split()[0]
    is_asked_for = verb in HEARING["lobby_answers"] and "lobby" in grammar.contexts
    return verb in _standing_verbs() and not is_asked_for and not grammar.is_move(command)


@cache
def _standing_verbs() -> frozenset[str]:
    verbs = (command.split()[0] for command in grammar_for("common").plainest)
    return frozenset([*verbs, *HEARING["questions"], *HEARING["personal"]])


def changes_anything(grammar: Grammar, command: str) -> bool:
    verbs = (one.split()[0] for one in command.split("; "))
    return not _CHANGES.isdisjoint(verbs) or not is_standing(grammar, command)


def cost_of(grammar: Grammar, command: str) -> Cost:
    if grammar.is_move(command):
        return "answer" if grammar.is_incomplete(command) else "move"
    if is_standing(grammar, command):
        return "change" if changes_anything(grammar, command) else "none"
    return "answer"


def meaning(grammar: Grammar, text: str) -> str | None:
    return None if "[unk]" in text else grammar.parse(text, spoken=True)


def may_be_a_remark(grammar: Grammar, text: str, first_heard: str) -> bool:
    """A remark is easily misheard as an aside and a command: "it's rigged, to push"."""
    words = text.split()
    shortest = 1 if len(words) > BRIEF else 2  # "ready, roll" is too short to be a remark
    starts = (meaning(grammar, " ".join(words[:count])) for count in range(shortest, len(words)))
    is_of_another_time = not set(HEARING["other_times"]).isdisjoint([*words, *first_heard.split()])
    leading = {word for word, after in pairwise(first_heard.split()) if after in words}
    is_praise = not (leading - set(words)).isdisjoint(HEARING["praise"])
    is_aside = any(map(grammar.is_aside, filter(None, starts)))
    return is_of_another_time or is_praise or is_aside or begins_as_a_remark(first_heard, text)


def begins_as_a_remark(whole: str, move: str) -> bool:
    """The "who" of "who built it?" is as short as a false start, and easily lost."""
    first, _, rest = whole.partition(" ")
    is_opening = first in HEARING["questions_begin"] + HEARING["praise"]
    return is_opening and bool(rest) and first not in move.split()


def may_want_a_snack(grammar: Grammar, command: str, text: str) -> bool:
    before = text.split()[1:-1]
    return grammar.is_ending(command) and any(word in HEARING["any_one"] for word in before)


def is_a_request(text: str) -> bool:
    return text.partition(" ")[0] in HEARING["requests"] and not takes_back(text)


def refuses(text: str) -> bool:
    return not NEGATIONS.isdisjoint(text.split())


def takes_back(text: str) -> bool:
    return not (NEGATIONS | SECOND_THOUGHTS).isdisjoint(text.split())


def count_in(text: str, phrases: tuple[str, ...]) -> int:
    return sum(f" {text} ".count(f" {phrase} ") for phrase in phrases)


def retracts(text: str) -> bool:
    return count_in(text, Grammar.retractions) > 0


def is_laughter(text: str) -> bool:
    return " " in text and LAUGHS.issuperset(text.split())


def words_beside(whole: str, part: str) -> set[str]:
    """Apart from laughter."""
    return set(whole.split()) - set(part.split()) - LAUGHS - LIKE_LAUGHS


def has_other_words(whole: str, part: str) -> bool:
    """A false start is misheard as words that begin as its command does. "The cat can't" is not."""
    return sum(word[0] != part[:1] for word in words_beside(grown_up(whole), part)) > 1


@cache
def young_forms() -> dict[str, list[str]]:
    lines = (line.partition(": ") for line in lines_of("hearing-young.txt"))
    return {word: forms.split(", ") for word, _, forms in lines}


@lru_cache(maxsize=256)
def grown_up(text: str) -> str:
    """With a small child's words, such as "woll", put right."""
    text = f" {text} "
    for word, forms in young_forms().items():
        for form in forms:
            text = text.replace(f" {form} ", f" {word} ")
    return text.strip()
