"""What counts as a yes. It is short, it is like "pass", and it may make a move."""

from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.levels import LOUD_ROOM, NOISY
from voicegame.speech.hearing.signs import Candidate, Evidence, Opinion
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.verdict import Verdict
from voicegame.speech.hearing.vocabulary import cost_of

# How near a move may be to a yes. A true yes is seldom within the first in quiet, or the second in
# noise, and most false ones are.
LIKE_YES, LIKE_YES_TO_A_GUESS = 5.5, 3.0


def is_rare_yes(best: Candidate) -> bool:
    """A yes has so many wordings that one fits a piece of any remark, as "I do" fits "two"."""
    return best.command == "yes" and not best.signs["plain_wording"]


def may_begin_a_sentence(hearing: Hearing) -> bool:
    """Whether it is a yes such as "I will"."""
    return hearing.command == "yes" and " " in hearing.text and "yes" not in hearing.text


def is_bystanders_answer(best: Candidate, moment: Circumstances) -> bool:
    """Talk is full of "yeah" and "no". In a quiet room, a grown-up may well answer for a child."""
    # A television can hide a player's pitch, but not that they are louder than it.
    is_louder = moment.has_talk_behind and not moment.is_near_talk
    is_player = moment.is_familiar or is_louder
    is_talker = (moment.is_amid_chatter or moment.is_in_talk) and not is_player
    is_answer = best.command in ("yes", "no") and not best.signs["addressed"]
    return is_answer and moment.is_anothers_guess and is_talker


def is_masked_yes(best: Candidate, evidence: Evidence) -> bool:
    """A loud room leaves so little of "pass" that it is plainly heard as "yeah"."""
    return best.command == "yes" and evidence.clearance < LOUD_ROOM


def is_plain_yes(best: Candidate, verdict: Verdict) -> bool:
    """However faint, it is like nothing else."""
    has_no_rival = not (verdict.runner_up or best.signs["heard_another"])
    is_quiet = verdict.evidence.clearance >= NOISY
    return has_no_rival and is_quiet and best.signs["second_sureness"] > 0


def may_hide_a_move(best: Candidate, evidence: Evidence, expectation: Expectation) -> bool:
    """Whether it is a yes, in a loud room, to a guess that would change something."""
    offered = expectation.offered
    may_move = offered is not None and cost_of(expectation.grammar, offered) != "none"
    return may_move and is_masked_yes(best, evidence)


def _recalled_under_noise(best: Candidate, evidence: Evidence) -> str | None:
    recalled = evidence.moment.recalled.command
    is_open = is_masked_yes(best, evidence) and recalled != evidence.moment.refused
    return recalled if is_open else None


def move_like_yes(best: Candidate, verdict: Verdict, expectation: Expectation) -> str | None:
    """Some voices' "pass" is heard as "yes", which would push, or agree to a guess that does."""
    grammar, offered, evidence = expectation.grammar, expectation.offered, verdict.evidence
    if best.command == "yes" and expectation.yes_is_a_move:
        rival = verdict.runner_up or _recalled_under_noise(best, evidence)
        if rival and grammar.is_move(rival) and ("yes", rival) not in expectation.makes:
            return rival
        opinion, limit = Opinion(evidence.first, grammar), LIKE_YES
    elif may_hide_a_move(best, evidence, expectation):
        opinion, limit = Opinion(evidence.second or evidence.first, grammar), LIKE_YES_TO_A_GUESS
    else:
        return None
    limit += opinion.behind("yes") if "yes" in opinion.best else 0
    others = (one for one in opinion.best if one in (expectation.expected or ()) and one != offered)
    near = [x for x in others if x and cost_of(grammar, x) == "move" and opinion.behind(x) < limit]
    return min(near, key=opinion.behind, default=None)
