"""Whether what was heard as a move may have been its refusal."""

from voicegame.language.grammar import Grammar
from voicegame.speech.hearing.levels import NOISY
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.signs import Candidate, Evidence
from voicegame.speech.hearing.vocabulary import NEED_A_VERB, NEGATIONS, meaning, takes_back

NEAR = 2.0  # A reading that is no further behind the best may be what was said.


def lost_a_refusal(move: Candidate, unmasked: Evidence | None, grammar: Grammar) -> bool:
    """A soft "don't" may be masked with the television."""
    if not unmasked:
        return False
    if meaning(grammar, unmasked.text) == move.command:
        return may_be_refusal(move, unmasked, grammar)
    own, before = set(move.text.split()), set(unmasked.text.split())
    return bool(own & before and NEGATIONS & (before - own))


def may_be_refusal(move: Candidate, look: Evidence, grammar: Grammar) -> bool:
    """Little sound tells "I will roll" from "I won't roll", or "roll now" from "roll, no"."""
    own, command = move.text.split(), move.command.split()
    verbs = {next((word for word in own if word in command), own[-1]), command[-1]}
    if look.text == move.command:
        verbs = {command[0]}  # In "did not pear", a lisped "discard" has itself become the refusal.
    *before, last = look.text.split() or [""]
    is_cut_short = last not in own and (last in NEGATIONS or (bool(before) and takes_back(last)))
    texts = [one.text for one in look.first]
    # "Never roll" may be well behind some nonsense, and still ahead of "let me roll".
    ahead = texts[: texts.index(move.text)] if move.text in texts else []
    near = [*about_as_likely(look.first), *ahead]
    refusals = refusals_of(move.command, near, look.clearance, grammar)
    return is_cut_short or any(verbs.intersection(words) for words in refusals if words != own)


def about_as_likely(readings: list[Reading]) -> list[str]:
    return [one.text for one in readings if readings[0].likelihood - one.likelihood < NEAR]


def refusals_of(move: str, texts: list[str], clearance: float, grammar: Grammar) -> list[list[str]]:
    """The words of each text that may be one."""
    refusals = [words for words in map(str.split, texts) if NEGATIONS.intersection(words[:-1])]
    if clearance < NOISY:  # Noise could have hidden the verb.
        return refusals
    return [words for words in refusals if not _lacks_its_verb(words, move.split(), grammar)]


def _lacks_its_verb(words: list[str], command: list[str], grammar: Grammar) -> bool:
    """Nobody says "don't the plum", but "dump the plum" sounds just like it."""
    at = next(number for number, word in enumerate(words) if word in NEGATIONS)
    rest = meaning(grammar, " ".join(words[at + 1 :]))
    return words[at] in NEED_A_VERB and rest == command[-1] and grammar.is_ending(rest)
