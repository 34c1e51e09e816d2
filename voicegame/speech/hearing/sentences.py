"""A sentence may be a ramble or a remark, which the lists of commands would bend into a command.

So it is heard once more, with the words that families use around the game.
"""

from dataclasses import replace

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Hearing
from voicegame.language.nearest import TALK
from voicegame.speech.hearing.decision import cost_of
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import BRIEF, LAUGHS, meaning
from voicegame.speech.samples import frames_in

SHORTEST, LONGEST = frames_in(0.7), frames_in(6.5)
FEWEST = 3  # different words
# The score that a guess needs to be preferred to a command, and to one that was heard exactly,
OUTWEIGHS, OUTWEIGHS_EXACT = -0.1, 0.4
DOUBTS = -0.3  # and that mere talk needs, for a move to be only asked about.


def may_be_a_sentence(sound: Utterance, hearing: Hearing, grammar: Grammar) -> bool:
    if not SHORTEST <= sound.length <= LONGEST or grammar.could_go_on(hearing.text):
        return False
    command = hearing.command or ""
    if hearing.outcome != "act":
        is_offered_move = grammar.is_move(command or TALK) and meaning(grammar, hearing.text)
        return not (is_offered_move or command.startswith("name "))
    # A giggle beside a plain command would be heard as words.
    is_plain = hearing.text in grammar.plainest.get(command, ())
    is_costly = cost_of(grammar, command) in ("move", "change")
    return not is_plain and (is_costly or len(hearing.text.split()) > BRIEF)


def as_a_sentence(hearing: Hearing, words: str, grammar: Grammar) -> Hearing:
    """It never makes the game surer. The conversation guesses at words that are no command."""
    if len(set(words.split()) - LAUGHS) < FEWEST or (hearing.command or TALK) == meaning(grammar, words):
        return hearing
    if not hearing.command:
        return replace(hearing, text=words)
    best = next(iter(grammar.nearest(words)), None)
    if not best or best.command == hearing.command:
        return hearing
    if hearing.outcome == "act" and grammar.is_move(hearing.command):
        is_remark = best.command == TALK and best.score >= DOUBTS
        return replace(hearing, outcome="ask") if is_remark else hearing
    is_exact = meaning(grammar, hearing.text) == hearing.command
    is_outweighed = best.score >= (OUTWEIGHS_EXACT if is_exact else OUTWEIGHS)
    return Hearing("ignore", words) if is_outweighed else hearing
