"""Whether the words that are left by a cut may be taken for all that a player said."""

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.cutting import Cut, may_have_lost_words
from voicegame.speech.hearing.signs import cost_now
from voicegame.speech.hearing.speakers import BUSY, Circumstances
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    BRIEF,
    LIKE_LAUGHS,
    NEGATIONS,
    REFUSALS,
    begins_as_a_remark,
    has_other_words,
    meaning,
    takes_back,
    words_beside,
)

MOST_IN_COMPANY = 2  # different words that a giggle or a cough is misheard as


def may_have_been_words(
    sound: Utterance, cut: Cut, whole: Hearing, part: Hearing, expectation: Expectation
) -> bool:
    """Whether what was cut off as company may have changed what the rest means."""
    is_move = part.command and cost_now(expectation, part.command) == "move"
    is_worded = cut.runs_on and has_other_words(whole.text, part.text)
    is_worded |= begins_as_a_remark(whole.text, part.text)
    is_headless = cut.runs_on and _lacks_its_verb(part.text, expectation)
    is_risky = is_move and (is_worded or is_headless or may_have_lost_words(sound, cut.words))
    return is_risky or is_in_a_sentence(whole, part) or disagree(expectation.grammar, whole, part)


def is_scrap(part: Hearing, moment: Circumstances) -> bool:
    """A scrap of talk soon fits one of a move's many wordings, and endless talk even its name."""
    return moment.is_stranger and (part.text != part.command or moment.talkative > BUSY)


def is_plain_answer(hearing: Hearing, expectation: Expectation) -> bool:
    """To ask "did you say yes?" would only need another yes, over the same talk."""
    is_cheap = hearing.text not in expectation.final and not expectation.yes_is_a_move
    return hearing.text in ("yes", "no") and is_cheap


def is_begun(grammar: Grammar, text: str) -> bool:
    """The start of a sentence has no company, and a piece of "what do I" may pass for "I do"."""
    return len(set(text.split())) > MOST_IN_COMPANY and bool(grammar.could_become(text))


def _lacks_its_verb(text: str, expectation: Expectation) -> bool:
    """A short verb can pass for company, and "toss the plum out" is not "the plum out"."""
    grammar, words = expectation.grammar, text.split()
    starts = (meaning(grammar, " ".join(words[:count])) for count in (1, 2))
    return any(map(grammar.is_ending, filter(None, starts))) and not expectation.is_asking


def is_refused(whole: Hearing, part: Hearing) -> bool:
    """What passed for company may have been "don't". But a long laugh can sound like "no no no"."""
    left_out = [word for word in whole.text.split() if word not in part.text.split()]
    is_laugh = len(left_out) >= 3 and " ".join(left_out) not in REFUSALS
    return any(takes_back(word) and not (is_laugh and word in LIKE_LAUGHS) for word in left_out)


def is_nearly_refused(near: list[str], part: Hearing) -> bool:
    """A small child's "can't roll" may be just behind "can blue", and then "can't" is cut off."""
    verb, refusals = part.text.split()[0], NEGATIONS - LIKE_LAUGHS
    befores = (words[: words.index(verb)] for words in map(str.split, near) if verb in words)
    return not all(map(refusals.isdisjoint, befores))


def is_in_a_sentence(whole: Hearing, part: Hearing) -> bool:
    beside = words_beside(whole.text, part.text)
    # One word can pass for company, and be all that makes a remark of many: "..., yesterday".
    most = MOST_IN_COMPANY if len(part.text.split()) < BRIEF else 0
    return len(beside) > (most if part.text in whole.text else MOST_IN_COMPANY + BRIEF // 2)


def disagree(grammar: Grammar, whole: Hearing, part: Hearing) -> bool:
    """What passed for company may have been another move, or its start, such as "joker"."""
    left_out = set(whole.text.split()) - set(part.text.split())
    others = {whole.command, *(meaning(grammar, word) for word in left_out)} - {part.command}
    return any(map(grammar.is_move, filter(None, others)))
