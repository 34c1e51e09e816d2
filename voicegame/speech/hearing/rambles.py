"""A sentence may be a ramble or a remark, which the lists of commands would bend into a command.

So it is heard once more, with the words that families use around the game.
"""

from dataclasses import replace

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Hearing
from voicegame.language.nearest import TALK, Guess
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.refusals import about_as_likely, refusals_of
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    ANY_CARD,
    BRIEF,
    LAUGHS,
    SECOND_THOUGHTS,
    cost_of,
    is_a_request,
    is_laughter,
    meaning,
    takes_back,
)
from voicegame.speech.samples import frames_in

SHORTEST, LONGEST = frames_in(0.7), frames_in(6.5)
FEWEST = 3  # different words
# The score that a guess needs to be preferred to a command, and to one that was heard exactly,
OUTWEIGHS, OUTWEIGHS_EXACT = -0.1, 0.4
DOUBTS = -0.3  # and that talk or another move needs, for a move to be only asked about.


def may_be_a_sentence(sound: Utterance, hearing: Hearing, grammar: Grammar) -> bool:
    if not SHORTEST <= sound.length <= LONGEST:
        return False
    if grammar.could_go_on(hearing.text) or is_laughter(hearing.text):
        return False
    command = hearing.command or ""
    if hearing.outcome != "act":
        is_offered_move = grammar.is_move(command or TALK) and meaning(grammar, hearing.text)
        # Over a television, the words of the list for talk are mostly the television's.
        is_mixed = bool(command) and sound.talk.swings
        is_withdrawn = hearing.outcome == "missed"
        return not (is_offered_move or is_mixed or is_withdrawn or command.startswith("name "))
    # A giggle beside a plain command would be heard as words.
    is_plain = hearing.text in grammar.plainest.get(command, ())
    is_costly = cost_of(grammar, command) in ("move", "change")
    words = hearing.text.split()
    is_corrected = takes_back(" ".join(words[1:-1]))  # That list has no second thoughts.
    return not (is_plain or is_corrected) and (is_costly or len(words) > BRIEF)


def heard_again(
    hearing: Hearing, readings: list[Reading], clearance: float, grammar: Grammar
) -> Hearing:
    """The list for talk is so free that a move, or its refusal, may be just behind its best."""
    near, command = about_as_likely(readings) or [""], hearing.command
    if hearing.outcome == "act" and command and grammar.is_move(command):
        refusals = refusals_of(command, near, clearance, grammar)
        if any(_holds_nearly_all(words, hearing.text) for words in refusals):
            return replace(hearing, outcome="ask")
        is_found = any(meaning(grammar, text) == command for text in near)
        if is_found and not (refusals or _says_otherwise(near[0], grammar)):
            return hearing
    return as_a_sentence(hearing, near[0], grammar)


def _holds_nearly_all(words: list[str], heard: str) -> bool:
    own = set(heard.split())
    return len(own.intersection(words)) >= max(1, len(own) - 1)


def _says_otherwise(text: str, grammar: Grammar) -> bool:
    """Whether it is a command in its own right, or has a second thought in it."""
    return meaning(grammar, text) is not None or not SECOND_THOUGHTS.isdisjoint(text.split())


def as_a_sentence(hearing: Hearing, words: str, grammar: Grammar) -> Hearing:
    """It never makes the game surer. The conversation guesses at words that are no command."""
    is_same = (hearing.command or TALK) == meaning(grammar, words)
    if is_same or len(set(words.split()) - LAUGHS) < FEWEST:
        return hearing
    if not hearing.command:
        return replace(hearing, text=words)
    best = next(iter(grammar.nearest(words)), None)
    if not best or best.command == hearing.command:
        return hearing
    if hearing.outcome == "act" and grammar.is_move(hearing.command):
        if best.command == TALK:
            # "Please press the" sounds just as "please pressed the" does, but is no remark.
            is_other = not (is_a_request(hearing.text) and is_a_request(words))
        else:
            is_another = _is_another_move(grammar, best.command, hearing.command)
            is_other = is_another and _rests_on_new_words(grammar, best, words, hearing.text)
        return replace(hearing, outcome="ask") if is_other and best.score >= DOUBTS else hearing
    is_exact = meaning(grammar, hearing.text) == hearing.command
    is_outweighed = best.score >= (OUTWEIGHS_EXACT if is_exact else OUTWEIGHS)
    return Hearing("ignore", words) if is_outweighed else hearing


def _is_another_move(grammar: Grammar, guessed: str, heard: str) -> bool:
    """Not "remove" for "remove pear", nor one that leaves the card open, as "play fruit" does."""
    if not grammar.is_move(guessed) or grammar.is_incomplete(guessed):
        return False
    return guessed.split()[0] != heard.split()[0] or ANY_CARD.isdisjoint([guessed, heard])


def _rests_on_new_words(grammar: Grammar, guess: Guess, words: str, heard: str) -> bool:
    """With "fix" garbled, the rest of "fix the bridge with my joker" is nearest to building."""
    shared = " ".join(word for word in words.split() if word in heard.split())
    without = (other for other in grammar.nearest(shared) if other.command == guess.command)
    return all(guess.score > other.score for other in without)
