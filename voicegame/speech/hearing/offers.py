"""Finds what a player most likely wanted, when Vosk's best reading will not do."""

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.levels import LOUD_ROOM, NOISY
from voicegame.speech.hearing.signs import Candidate, Evidence, Opinion, has_a_p, lacks_a_closure
from voicegame.speech.hearing.speakers import FEW, Circumstances
from voicegame.speech.hearing.verdict import HOPELESS, LIKELY, Verdict
from voicegame.speech.hearing.vocabulary import USUAL, cost_of, meaning, takes_back

QUESTION_LEADS = 3.0  # in the two lists together. Noise gives a true move's rivals a smaller lead.
RARE_LEADS = 2.0


def not_understood(text: str, expectation: Expectation, moment: Circumstances) -> Hearing:
    """For a player's try. One word is most likely the only legal move, and a yes teaches that."""
    forced = only_move(expectation)
    is_a_word = len(text.split()) == 1 and not takes_back(text)
    is_for_a_move = moment.is_trying and not (moment.may_be_television or expectation.is_asking)
    if forced and forced != moment.refused and is_a_word and is_for_a_move:
        return Hearing("ask", text, forced)
    return Hearing("missed", text)


def only_move(expectation: Expectation) -> str | None:
    legal = [*filter(expectation.grammar.is_move, expectation.expected or ())]
    return legal[0] if len(legal) == 1 else None


def recalled_instead(verdict: Verdict, expectation: Expectation) -> Hearing | None:
    """How the player said it before counts for more than nonsense, or than a rare command."""
    best, text, moment = verdict.best, verdict.evidence.text, verdict.evidence.moment
    recalled = moment.recalled.command
    is_understood = best and verdict.chance >= LIKELY and not best.signs["seldom_asked"]
    is_unwanted = recalled == moment.refused or takes_back(text) or moment.is_in_talk
    if not recalled or is_understood or is_unwanted:
        return None
    likeliest = best.command if best and best.signs["expected"] and best.signs["move"] else None
    # With no word from Vosk for it, only the nearest likeness will do.
    forced = only_move(expectation) if moment.recalled.is_just_as_before else None
    heard = {likeliest, verdict.runner_up} if verdict.chance > HOPELESS else set()
    # Moves of several words sound too much alike, and so do "yes" and "pass".
    is_distinct = " " not in recalled and {*heard, forced} - {None} == {recalled}
    is_same_slip = _is_misheard_as_before(verdict, expectation) and heard <= {None, recalled}
    # With no noise to blame, a question that is only rather like the move may be that question.
    is_question = best and best.command in USUAL and verdict.evidence.clearance >= NOISY
    is_doubted = is_question and not moment.recalled.is_just_as_before
    is_known = (is_distinct and not is_doubted) or is_same_slip
    is_safe = expectation.grammar.is_move(recalled) and is_known
    return Hearing("act" if is_safe else "ask", text or recalled, recalled)


def _is_misheard_as_before(verdict: Verdict, expectation: Expectation) -> bool:
    """A whole sentence of the same nonsense is no coincidence, if it holds the move's ending."""
    text, moment = verdict.evidence.text, verdict.evidence.moment
    command, _, heard_as = moment.recalled
    is_nonsense = len(text.split()) >= FEW and not meaning(expectation.grammar, text)
    has_its_ending = set(text.split()).issuperset((command or "").split()[1:])
    is_clear = verdict.evidence.clearance >= NOISY and not moment.is_stranger
    return is_nonsense and text == heard_as and has_its_ending and is_clear


def guess_for(best: Candidate, verdict: Verdict, expectation: Expectation) -> str | None:
    """A guess that got no yes is not worth making again, and nor is a stray word or a fruit."""
    other, moment = verdict.runner_up, verdict.evidence.moment
    is_refused = best.command == moment.refused
    # A stranger is offered no move out of nothing, since the next "yeah" in the room would make it.
    is_faint = verdict.chance < LIKELY and moment.is_familiar and not expectation.is_asking
    is_stray = (best.cost == "answer" or is_faint) and best.text != verdict.evidence.text
    # A yes would only get a refusal, and noise easily makes "rolled one" of "roll".
    is_illegal = bool(best.signs["unexpected"]) and verdict.evidence.clearance < LOUD_ROOM
    if is_faint or (is_illegal and moment.is_familiar):
        other = other or only_move(expectation)
    is_doubted = best.command == moment.guess or is_stray or is_illegal
    is_passed_over = is_doubted and not best.signs["expected"]
    # A move's number, which no look put first, would mean nothing to a child who said the move.
    is_passed_over |= best.command.isdecimal() and not verdict.was_ever_best
    is_a_piece = other is not None and best.command in other.split()
    # A drawn-out "build" is heard as "play apple", but still sounds like this voice's last "build".
    is_passed_over |= other == moment.recalled.command and not _share_a_word(best.command, other)
    is_passed_over |= lacks_a_closure(best, verdict.evidence) and not has_a_p(other or "")
    if other and other != moment.refused and (is_refused or is_passed_over or is_a_piece):
        return other
    return None if is_refused and best.text != verdict.evidence.text else best.command


def _share_a_word(command: str, other: str | None) -> bool:
    return not set(command.split()).isdisjoint((other or "").split())


def question_behind(best: Candidate, verdict: Verdict, grammar: Grammar) -> str | None:
    """A usual question that both lists found in "slower", or in a "roll" that got a no: "score"."""
    evidence, moment = verdict.evidence, verdict.evidence.moment
    is_refused_move = best.cost == "move" and best.command == moment.refused
    if not (is_refused_move or (best.cost == "change" and not verdict.is_sure)):
        return None
    asked = _leading_question(evidence, grammar)
    is_new = asked and asked not in (moment.guess, moment.refused)
    return asked if is_new and asked in Opinion(evidence.first, grammar).best else None


def may_be_a_question(best: Candidate, evidence: Evidence, grammar: Grammar) -> bool:
    """A move is so much expected that it can win where both lists heard "rules" or "help"."""
    if best.cost != "move" or best.command == evidence.moment.recalled.command:
        return False
    both = Opinion(evidence.first, grammar), Opinion(evidence.second or [], grammar)
    said = meaning(grammar, evidence.text)
    # The short list cannot speak for a rarer one, such as "roar".
    is_rare = said is not None and said not in USUAL and cost_of(grammar, said) == "none"
    is_other = is_rare and evidence.clearance >= NOISY and both[0].behind(best.command) > RARE_LEADS
    leads = ([one.behind(best.command) - one.behind(asked) for one in both] for asked in USUAL)
    return is_other or any(min(lead) > 0 and sum(lead) > QUESTION_LEADS for lead in leads)


def _leading_question(evidence: Evidence, grammar: Grammar) -> str | None:
    """The usual question that the short list put first, if it did."""
    first = meaning(grammar, evidence.second[0].text) if evidence.second else None
    return first if first in USUAL else None


def is_said_again(best: Candidate, moment: Circumstances) -> bool:
    """A child whose "build" is heard as "download", or an illegal or half move, says it again."""
    is_odd = any(best.signs[sign] for sign in ("seldom_asked", "unexpected", "unfinished"))
    return best.command == moment.obeyed and is_odd
