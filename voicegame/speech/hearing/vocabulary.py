"""Makes the lists of phrases from which Vosk learns what to expect.

Vosk only counts the pairs of words in its list, so a phrase is made likelier by repeating it.
"""

import tomllib
from collections.abc import Container
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import Literal

from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.locale import LOCALE
from voicegame.speech.hearing.recogniser import Model, knows

_HEARING = tomllib.loads((LOCALE / "hearing.toml").read_text(encoding="utf-8"))
NEGATIONS = frozenset(_HEARING["negations"])
NEED_A_VERB = NEGATIONS - set(_HEARING["negations_of_things"])
REFUSALS = tuple(_HEARING["refusals"])
SECOND_THOUGHTS = frozenset(phrase.split()[-1] for phrase in _HEARING["second_thoughts"])
USUAL = frozenset(_HEARING["asked_most"])
LAUGHS = frozenset(_HEARING["laughs"])
LIKE_LAUGHS = frozenset(_HEARING["like_laughs"])
SMALL_TALK = frozenset(_HEARING["small_talk"])
ANY_CARD = frozenset(_HEARING["any_card"])
_CHANGES = frozenset(_HEARING["changes"])

# How often a command's plainest phrases are listed, against once for each decoy. The commands of
# the moment, such as moves and answers, are wanted more often than those that always work.
FAVOUR, FAVOUR_NOW = 6, 20
EXTRA = 150  # more, for the own names of those commands and of the usual questions
# Vosk lets any word follow any other, as often as that word is listed. A long run of a mark that
# has no sound makes every word rarer, and so keeps Vosk to the pairs that are listed.
PADDING = 120_000
BRIEF = 4  # words

Cost = Literal["move", "change", "answer", "none"]  # what a mishearing would make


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
    return frozenset([*verbs, *_HEARING["questions"], *_HEARING["personal"]])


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
    is_of_another_time = not set(_HEARING["other_times"]).isdisjoint([*words, *first_heard.split()])
    leading = {word for word, after in pairwise(first_heard.split()) if after in words}
    is_praise = not (leading - set(words)).isdisjoint(_HEARING["praise"])
    return is_of_another_time or is_praise or any(map(grammar.is_aside, filter(None, starts)))


def may_want_a_snack(grammar: Grammar, command: str, text: str) -> bool:
    before = text.split()[1:-1]
    return grammar.is_ending(command) and any(word in _HEARING["any_one"] for word in before)


def is_a_request(text: str) -> bool:
    return text.partition(" ")[0] in _HEARING["requests"] and not takes_back(text)


def refuses(text: str) -> bool:
    return not NEGATIONS.isdisjoint(text.split())


def takes_back(text: str) -> bool:
    return not (NEGATIONS | SECOND_THOUGHTS).isdisjoint(text.split())


def is_laughter(text: str) -> bool:
    return " " in text and LAUGHS.issuperset(text.split())


def words_beside(whole: str, part: str) -> set[str]:
    """Apart from laughter."""
    return set(whole.split()) - set(part.split()) - LAUGHS - LIKE_LAUGHS


def has_other_words(whole: str, part: str) -> bool:
    """A false start is misheard as words that begin as its command does. "The cat can't" is not."""
    return sum(word[0] != part[:1] for word in words_beside(grown_up(whole), part)) > 1


@cache
def _young_forms() -> dict[str, list[str]]:
    lines = (line.partition(": ") for line in _lines("hearing-young.txt"))
    return {word: forms.split(", ") for word, _, forms in lines}


@lru_cache(maxsize=256)
def grown_up(text: str) -> str:
    """With a small child's words, such as "woll", put right."""
    text = f" {text} "
    for word, forms in _young_forms().items():
        for form in forms:
            text = text.replace(f" {form} ", f" {word} ")
    return text.strip()


def _young(phrase: str) -> list[str]:
    """The other ways in which a small child may say it."""
    ways = product(*([word, *_young_forms().get(word, ())] for word in phrase.split()))
    return [" ".join(words) for words in ways][1:]


def _taught(command: str, phrases: tuple[str, ...]) -> str:
    """The game teaches a command by its own name, so that is what players say most."""
    return command if command in phrases else phrases[0]


def _laughter() -> list[str]:
    return [" ".join([laugh] * 3) for laugh in sorted(LAUGHS)] * FAVOUR_NOW


def _unasked(spoken: Container[str]) -> list[str]:
    """Players answer when nothing was asked, and "six" must not then be taken for "fix"."""
    answers = [phrases[0] for phrases in grammar_for("question", "choice").plainest.values()]
    return [words for words in answers if words not in spoken]


def long_list(model: Model, grammar: Grammar) -> list[str]:
    """Every wording, and everyday words to draw off talk."""
    spoken = grammar.spoken
    listed = [*spoken, *grammar.name_phrases, *_laughter()]
    correctable: list[str] = []
    starts: list[str] = []
    for command, phrases in grammar.plainest.items():
        taught, is_now = _taught(command, phrases), not is_standing(grammar, command)
        if command.split()[0] not in _HEARING["personal"]:
            listed += [*phrases, taught, taught] * (FAVOUR_NOW if is_now else FAVOUR)
        if is_now or command in USUAL:
            listed += [taught] * (EXTRA if is_now else EXTRA // 2)
            starts += phrases
        if is_now:
            listed += _young(taught) * FAVOUR
            starts += [form for phrase in phrases for form in _young(phrase)]
        if grammar.is_move(command) or command in ("yes", "no") or command.isdecimal():
            correctable.append(taught)
    listed += [usual.format(phrase) for usual in _HEARING["usual"] for phrase in starts]
    # A refusal must be as easy to hear as the command in it, or it would be heard as that command.
    listed += [f"{no} {phrase}" for no in REFUSALS[:2] for phrase in starts]
    verbs = sorted({move.split()[0] for move in filter(grammar.is_move, grammar.plainest)})
    listed += [f"{no} {verb}" for no in REFUSALS for verb in verbs] * FAVOUR
    listed += [f"{no} {form}" for no in REFUSALS for verb in verbs for form in _young(verb)]
    listed += [f"{x} {oops} {x}" for oops in _HEARING["second_thoughts"] for x in correctable]
    listed += [*grammar.lead_ins, *grammar.tails, *grammar.corrections, *grammar.fillers] * 2
    listed += [*grammar.wake_words] * FAVOUR_NOW
    listed += _unasked(spoken) * 2 * FAVOUR_NOW
    decoys = {word for line in _lines("decoys.txt") for word in line.split()}
    for command, _, alikes in (line.partition(": ") for line in _lines("sound-alikes.txt")):
        if (meant := grammar.parse(command, spoken=True)) and changes_anything(grammar, meant):
            decoys.update(alikes.split())
    return _for_model(model, [*listed, *sorted(decoys)], PADDING)


def short_list(model: Model, grammar: Grammar) -> list[str]:
    """Only the plainest moves, answers and questions. It finds them where the long list is lost."""
    listed = _laughter() + _unasked(grammar.spoken) * FAVOUR_NOW
    for command, phrases in grammar.plainest.items():
        taught = _taught(command, phrases)
        if not is_standing(grammar, command):
            listed += [*phrases * FAVOUR, *[taught] * EXTRA, *_young(taught) * FAVOUR_NOW]
            listed += [young for phrase in phrases for young in _young(phrase)]
        elif command in USUAL:
            listed += [*phrases, taught] * FAVOUR
    return _for_model(model, listed, PADDING // 4)


def talk_list(model: Model, grammar: Grammar) -> list[str]:
    """Rambles and remarks. It has no padding, since a new one has pairs that were never listed."""
    plain = [phrase for phrases in grammar.plainest.values() for phrase in phrases]
    return _for_model(model, [*grammar.examples * 3, *plain, *grammar.wake_words, *_laughter()], 0)


def _for_model(model: Model, listed: list[str], padding: int) -> list[str]:
    unknown = {word for word in set(" ".join(set(listed)).split()) if not knows(model, word)}
    left_out = {phrase for phrase in set(listed) if not unknown.isdisjoint(phrase.split())}
    listed = [phrase for phrase in listed if phrase not in left_out]
    return [*listed, " ".join(["<s>"] * padding)] if padding and knows(model, "<s>") else listed
