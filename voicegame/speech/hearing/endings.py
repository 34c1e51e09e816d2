"""Whether a loud room may have hidden which of two legal moves with one verb was said."""

from itertools import filterfalse

from voicegame.language.hearing import Expectation
from voicegame.speech.hearing.levels import LOUD_ROOM
from voicegame.speech.hearing.signs import Candidate, Evidence, Opinion

# In the short list. Most wrong fruits have a smaller lead over the right one.
CLEAR_LEAD = 3.5


def other_endings(best: Candidate, evidence: Evidence, expectation: Expectation) -> list[str]:
    """The legal moves that it may have been, such as "discard pear" for "discard plum"."""
    verb, _, ending = best.command.partition(" ")
    if not (ending and best.cost == "move" and evidence.clearance < LOUD_ROOM):
        return []
    legal = filterfalse(expectation.grammar.is_incomplete, expectation.expected or ())
    return [one for one in legal if one.startswith(f"{verb} ") and one != best.command]


def has_an_unclear_ending(best: Candidate, evidence: Evidence, expectation: Expectation) -> bool:
    """The long list can be sure of the wrong one, since its other words crowd out the right one."""
    short = Opinion(evidence.second or [], expectation.grammar)
    rivals = (one for one in other_endings(best, evidence, expectation) if one in short.best)
    return any(short.behind(one) - short.behind(best.command) < CLEAR_LEAD for one in rivals)


def got_no_yes(best: Candidate, evidence: Evidence, expectation: Expectation) -> bool:
    """Asked "remove apple?", a child may only say "remove pear" again, and be misheard alike."""
    is_again = best.command == expectation.offered
    agrees = evidence.text == evidence.unmasked_text == best.command  # in the very words offered
    return is_again and not agrees and bool(other_endings(best, evidence, expectation))
