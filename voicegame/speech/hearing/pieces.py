"""Whether words that would make a move may be only a piece of some remark."""

from voicegame.language.grammar import Grammar
from voicegame.speech.hearing.agreeing import is_rare_yes
from voicegame.speech.hearing.levels import LOUD_ROOM
from voicegame.speech.hearing.signs import Candidate, Evidence
from voicegame.speech.hearing.speakers import FEW
from voicegame.speech.hearing.vocabulary import meaning
from voicegame.speech.samples import frames_in

ONE_WORD = frames_in(0.3)  # So little sound holds no more, whatever words are made of it.
LOST_WORD = frames_in(0.08)  # of vowel, which is all that a loud room leaves of "don't"
SKIPPED = frames_in(0.12)  # of vowel, which is a whole syllable in a quiet room


def may_be_a_piece(best: Candidate, evidence: Evidence) -> bool:
    moment, is_plain = evidence.moment, best.signs["plain_wording"]
    is_loud, is_exact = evidence.clearance < LOUD_ROOM, best.text == evidence.text
    if best.command == "okay":  # It can make a move too.
        return moment.had_company or not (is_exact and (is_plain or not is_loud))
    if is_rare_yes(best) and not is_exact:
        return True  # "I want", before a pause, is very like "I wanna".
    if best.cost != "move":
        return False
    if best.reading.may_begin_with_talk or (best.command == "no" and is_loud and not is_plain):
        return True
    is_unclear = is_loud or moment.had_company or not is_exact
    has_lost_a_word = is_unclear and best.reading.beside >= LOST_WORD
    is_badly_cut = moment.had_company and is_among_words(best, evidence)
    is_garbled = _is_garbled(best, evidence) if is_loud else _skips_a_syllable(best)
    return has_lost_a_word or is_badly_cut or is_garbled or _may_be_televisions(best, evidence)


def may_end_a_question(best: Candidate, evidence: Evidence, grammar: Grammar) -> bool:
    """A card's name alone plays it, but "the bridge" is also the end of "how's the bridge?"."""
    follows_a_cut = evidence.moment.had_company and best.signs["one_word"]
    follows_words = " " in evidence.text and best.text != evidence.text
    if not (follows_a_cut or follows_words) or best.command.split()[0] in best.text:
        return False
    *before, last = best.text.split()
    is_a_name = meaning(grammar, last) == best.command and grammar.mentioned(last) is not None
    is_a_wish = len(before) > FEW and evidence.text.split()[:2] == before[:2]  # "I want to place"
    others = filter(None, (meaning(grammar, word) for word in before))
    return is_a_name and not (is_a_wish or any(map(grammar.is_move, others)))


def _may_be_televisions(best: Candidate, evidence: Evidence) -> bool:
    """It says "let's go" as plainly as a player, whose voice the game may not know yet."""
    moment, verb = evidence.moment, best.command.split()[0]
    is_plainly_said = best.text == evidence.text == evidence.unmasked_text
    is_chat = verb not in best.text and len(best.text.split()) < FEW
    return is_plainly_said and is_chat and moment.may_be_television


def _is_garbled(best: Candidate, evidence: Evidence) -> bool:
    """In noise some long wording is near any remark, as "it's time to" is to "it's not time to"."""
    words, heard = best.text.split(), evidence.text.split()
    has_a_gap = len(words) > FEW and best.reading.unexplained >= LOST_WORD
    is_mostly_unheard = len(words) >= FEW and 2 * sum(one in heard for one in words) < len(words)
    return has_a_gap or (is_mostly_unheard and is_among_words(best, evidence))


def _skips_a_syllable(best: Candidate) -> bool:
    """A lisped "whose turn is it" is heard, doubtfully, as "build it" with a gap in it."""
    has_a_gap = not best.signs["one_word"] and best.reading.unexplained >= SKIPPED
    return has_a_gap and best.signs["sureness"] < 0


def is_among_words(best: Candidate, evidence: Evidence) -> bool:
    """Little may be left of "who told you to roll", but more words than the move has."""
    stray = set(evidence.text.split()) - set(best.text.split())
    return len(stray) > 1 and evidence.length > ONE_WORD


def is_made_to_fit(best: Candidate, evidence: Evidence) -> bool:
    """Some long wording is near any remark: "give me just roll" is near "he just roll"."""
    has_a_stray = not set(best.text.split()).issuperset(evidence.text.split())
    return has_a_stray and len(best.text.split()) >= FEW and not best.signs["plain_wording"]
