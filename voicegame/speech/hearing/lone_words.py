"""Whether some other lone word has been bent into a move, since a move is so much expected."""

from voicegame.language.grammar import Grammar
from voicegame.speech.hearing.levels import NOISY
from voicegame.speech.hearing.signs import Candidate, Evidence
from voicegame.speech.hearing.verdict import Verdict
from voicegame.speech.hearing.vocabulary import HEARING, takes_back

HALF_A_WORD = 5  # letters. No part of one syllable is heard as "discard" or "remove".


def may_be_bent(best: Candidate, evidence: Evidence, grammar: Grammar) -> bool:
    """A "roll" is often first heard as "frog", but nobody says that. They do say "wow"."""
    heard = evidence.text
    if not grammar.is_move(best.command) or heard in ("", best.text):
        return False
    if best.command == evidence.moment.recalled.command and not takes_back(heard):
        return False
    # A move has so many other names that one is near any word, as "die" is near "mum".
    is_another_name = " " not in best.text + best.command and best.command not in best.text
    is_borne_out = any(one.text == best.command for one in (evidence.second or [])[:1])
    return heard in HEARING["cries"] or (is_another_name and not is_borne_out)


def may_be_one_word(best: Candidate, verdict: Verdict) -> bool:
    """One that is drawn out is easily heard as two short ones: "bui-ild" as "play apple"."""
    evidence, words = verdict.evidence, best.text.split()
    if best.text == evidence.text or len(words) != 2 or len(words[0]) > HALF_A_WORD:
        return False
    was_one_word = len(evidence.text.split()) == 1 and evidence.clearance >= NOISY
    return evidence.is_drawn_out or was_one_word or not verdict.was_ever_best
