"""Decides what to do about the likeliest command: act, ask, or neither."""

from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.agreeing import (
    is_bystanders_answer,
    is_masked_yes,
    is_plain_yes,
    is_rare_yes,
    may_hide_a_move,
    move_like_yes,
)
from voicegame.speech.hearing.endings import got_no_yes, has_an_unclear_ending, other_endings
from voicegame.speech.hearing.levels import LOUD_ROOM, NOISY
from voicegame.speech.hearing.lone_words import may_be_bent, may_be_one_word
from voicegame.speech.hearing.offers import (
    guess_for,
    is_said_again,
    may_be_a_question,
    only_move,
    question_behind,
    recalled_instead,
)
from voicegame.speech.hearing.pieces import (
    is_among_words,
    is_made_to_fit,
    may_be_a_piece,
    may_end_a_question,
)
from voicegame.speech.hearing.signs import Candidate, Evidence, lacks_a_closure
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.verdict import LIKELY, SURE, VERY_LIKELY, Verdict
from voicegame.speech.hearing.vocabulary import (
    Cost,
    may_be_a_remark,
    may_want_a_snack,
    refuses,
)

# How likely a command must be to be obeyed, by what a mistake would cost.
TO_ACT: dict[Cost, float] = {"move": VERY_LIKELY, "change": VERY_LIKELY, "answer": 0.5, "none": 0.5}
TO_ACT_IF_FORCED = 0.4  # In noise. The only legal move would soon be made anyway.
TO_ACT_IF_TAUGHT = LIKELY  # this player is known to say it unclearly
TO_ACT_IF_RIVALLED = 0.85  # A loud room leaves little to tell "discard all" from "discard plum".
# One word from a new voice, which nothing led up to, and which another is like: "bird" or "board".
TO_ACT_IF_UNCALLED = 0.85
TO_ASK_IF_TRYING, TO_ASK_IF_FORCED = 0.1, 0.01
TO_ASK_OVER_TALK = 0.2  # for a move from a new voice, since the next "yeah" in the talk may make it
RAMBLES, MOST_WORDS = 4, 9  # words. Any long talk can be misheard as a command and its reason.
NEAR = 2.0  # A new voice is asked about a move of one word, if another word fits about as well.
FAR = 3.0  # It is seldom asked, if another fits so much better.


def decide(verdict: Verdict, expectation: Expectation) -> Hearing:
    best, text, moment = verdict.best, verdict.evidence.text, verdict.evidence.moment
    if recalled := recalled_instead(verdict, expectation):
        return recalled
    if not best:
        return Hearing("ignore", text)
    if is_said_again(best, moment) and verdict.runner_up not in (None, moment.refused):
        return Hearing("ask", text, verdict.runner_up)
    is_forced = best.command == only_move(expectation)
    is_misheard = not is_forced and _may_be_another_word(best, verdict)
    is_misheard |= has_an_unclear_ending(best, verdict.evidence, expectation)
    is_misheard |= may_be_bent(best, verdict.evidence, expectation.grammar)
    is_misheard |= may_be_a_question(best, verdict.evidence, expectation.grammar)
    is_unwanted = _may_be_unwanted(best, verdict) or got_no_yes(best, verdict.evidence, expectation)
    is_talk = _may_be_talk(best, verdict.evidence, expectation)
    is_trusted = not (is_misheard or is_unwanted or is_talk)
    is_sure = is_trusted and verdict.chance >= _needed(best, verdict, expectation)
    asked = question_behind(best, verdict, expectation.grammar)
    if asked and (is_sure or best.command == moment.refused):
        return Hearing("ask", text, asked)
    like_yes = move_like_yes(best, verdict, expectation)
    if is_sure and not like_yes:
        return Hearing("act", best.text, best.command)
    if not (is_sure or _is_worth_asking(best, verdict, expectation)):
        return Hearing("ignore", text)
    if like_yes and expectation.yes_is_a_move:
        return Hearing("ask", text or best.text, like_yes)  # To say it again then agrees to it.
    if guess := guess_for(best, verdict, expectation):
        return Hearing("ask", text or best.text, guess)
    return Hearing("missed", text or "[unk]")


def needs_the_short_list(verdict: Verdict, expectation: Expectation) -> bool:
    """Even plain words may have a move behind them, which only that list would find."""
    best, evidence = verdict.best, verdict.evidence
    if not (best and verdict.is_sure) or recalled_instead(verdict, expectation):
        return True
    if other_endings(best, evidence, expectation):
        return True
    return is_said_again(best, evidence.moment) or may_hide_a_move(best, evidence, expectation)


def _may_be_unwanted(best: Candidate, verdict: Verdict) -> bool:
    text, moment = verdict.evidence.text, verdict.evidence.moment
    # The mishearing that has just got a no must not make its move at the next try.
    has_got_a_no = best.command == moment.refused and best.cost == "move"
    if has_got_a_no and (best.text != text or best.signs["decoy_is_near"] > NEAR):
        return True
    # A refusal would have added a word to the move, as this voice says it.
    return verdict.may_be_refusal and (best.text != moment.recalled.command or refuses(text))


def _may_be_another_word(best: Candidate, verdict: Verdict) -> bool:
    """Such a command is only asked about."""
    evidence, moment = verdict.evidence, verdict.evidence.moment
    if best.cost == "change":  # They have so many wordings that a garbled sentence often fits one.
        return evidence.clearance < LOUD_ROOM and not best.signs["plain_wording"]
    has_a_twin = best.signs["decoy_is_near"] > NEAR and not moment.is_familiar
    # This voice's "push" is heard as "first", which is as near to "pass".
    is_another = moment.recalled.command not in (None, best.command) and best.text != evidence.text
    is_unlike = may_be_one_word(best, verdict) or is_another or lacks_a_closure(best, evidence)
    is_doubted = (has_a_twin or is_unlike) and not _is_taught(best, verdict)
    # A whole syllable is in none of its words, and the room has hidden what it was.
    has_more = best.signs["unexplained"] == 1
    is_close = verdict.chance < TO_ACT_IF_RIVALLED or verdict.runner_up == moment.recalled.command
    is_rivalled = bool(verdict.runner_up) and is_close
    is_loud = evidence.clearance < LOUD_ROOM
    is_masked = (is_loud and (has_more or is_rivalled)) or is_masked_yes(best, evidence)
    return best.cost == "move" and (verdict.is_disputed or is_doubted or is_masked)


def _may_be_talk(best: Candidate, evidence: Evidence, expectation: Expectation) -> bool:
    """Words that were heard rightly may still not be meant as a command."""
    moment = evidence.moment
    if may_be_a_piece(best, evidence):
        return True
    if best.cost == "move":
        grammar = expectation.grammar
        is_snack = may_want_a_snack(grammar, best.command, best.text) and not expectation.is_asking
        is_remark = may_be_a_remark(grammar, best.text, evidence.text)
        return is_snack or is_remark or may_end_a_question(best, evidence, grammar)
    # The player's next word would finish it: a television's "who came", and then "joker, build".
    if best.signs["unfinished"] and moment.is_near_talk and not expectation.is_asking:
        return True
    if is_bystanders_answer(best, moment):
        return True
    # A television asks "what happened?" as plainly as any player.
    is_television = moment.is_near_talk and not (moment.is_familiar or best.signs["of_the_moment"])
    is_needless = _is_idle(best) or (best.command == "stop" and moment.is_game_silent)
    is_overheard = _may_be_for_others(best, moment) and (is_television or is_needless)
    return is_overheard or len(best.text.split()) > MOST_WORDS


def _needed(best: Candidate, verdict: Verdict, expectation: Expectation) -> float:
    """How likely it must be, to be obeyed."""
    moment = verdict.evidence.moment
    if _is_taught(best, verdict):
        return TO_ACT_IF_TAUGHT
    if _bears_out_guess(best, verdict, expectation):
        return LIKELY
    is_forced = best.command == only_move(expectation)
    if _may_be_for_others(best, moment) and not moment.is_familiar:
        return TO_ACT[best.cost] if is_forced and best.text == verdict.evidence.text else SURE
    if best.command == "stop":
        return LIKELY
    if is_forced:
        is_scrap = moment.is_near_talk and best.text != verdict.evidence.text
        is_bent = is_among_words(best, verdict.evidence) or is_made_to_fit(best, verdict.evidence)
        # With no noise to blame, an unclear word is as likely to be a small child's question.
        is_quiet = verdict.evidence.clearance >= NOISY
        is_suspect = moment.is_stranger or is_scrap or is_bent or is_quiet
        return VERY_LIKELY if is_suspect else TO_ACT_IF_FORCED
    is_usual = best.signs["of_the_moment"] and not is_rare_yes(best)
    is_called_for = is_usual or moment.is_familiar or moment.is_invited
    if best.signs["one_word"] and best.signs["decoy_is_near"] and not is_called_for:
        return TO_ACT_IF_UNCALLED
    # Noise hides a move more easily than a yes, and a yes may make the move that was misheard.
    is_hidden = best.cost == "answer" and not verdict.evidence.text
    return VERY_LIKELY if is_hidden else TO_ACT[best.cost]


def _bears_out_guess(best: Candidate, verdict: Verdict, expectation: Expectation) -> bool:
    """Two tries can be misheard in the same way, so they are not added up to choose a move."""
    moment = verdict.evidence.moment
    if not moment.guess or moment.guess != expectation.offered:
        return False
    if best.command == "yes":
        # Cleaning can make a yes of a kitchen's own sound.
        is_for_only_move = moment.guess == only_move(expectation) and verdict.chances[0] > 0
        return is_plain_yes(best, verdict) or is_for_only_move
    return best.command == moment.guess and best.cost == "none"


def _is_worth_asking(best: Candidate, verdict: Verdict, expectation: Expectation) -> bool:
    text, moment = verdict.evidence.text, verdict.evidence.moment
    words, is_forced = text.split(), best.command == only_move(expectation)
    # Words that were heard exactly deserve an answer, however unusual they are.
    is_exact = text == best.text and best.signs["sureness"] > 0 and len(words) <= MOST_WORDS
    if_trying = TO_ASK_IF_FORCED if is_forced else TO_ASK_IF_TRYING
    if moment.may_be_television and best.signs["move"]:
        if_trying = TO_ASK_IF_TRYING if moment.is_invited else TO_ASK_OVER_TALK
    # Talk has many scraps that are a little like a move.
    is_scrap = moment.is_stranger or (_is_plainly_another_word(best, verdict) and not is_forced)
    otherwise = VERY_LIKELY if is_scrap and best.signs["move"] else LIKELY
    is_likely = is_exact or verdict.chance >= (if_trying if moment.is_trying else otherwise)
    # A long sentence is better guessed at from all of its words.
    is_rambling = len(words) > RAMBLES and not (is_exact or best.signs["move"])
    # A player's own failed try passes for talk, and must not make the game deaf to the next.
    # A television can hide whose voice it is, but does not say the move that was just offered.
    is_known = moment.is_familiar or best.command == expectation.offered
    is_plain = is_exact or best.command == moment.recalled.command
    is_players = is_plain and is_known and best.signs["expected"] and best.signs["move"]
    is_overheard = _may_be_for_others(best, moment) and not is_players
    is_meant_okay = best.command == "okay" and is_exact and (is_known or moment.is_trying)
    is_idle = _is_idle(best) and not is_meant_okay
    return is_likely and not (is_idle or is_rambling or is_overheard)


def _is_plainly_another_word(best: Candidate, verdict: Verdict) -> bool:
    """Even the short list, which favours "fix", heard a new voice's "six" in a quiet room."""
    evidence = verdict.evidence
    is_agreed = bool(evidence.second and evidence.second[0].text == evidence.text != best.text)
    is_plain = best.signs["behind_the_best"] > FAR and evidence.clearance >= NOISY
    return is_agreed and is_plain and not evidence.moment.is_familiar


def _is_taught(best: Candidate, verdict: Verdict) -> bool:
    moment = verdict.evidence.moment
    # Moves that share a word sound much alike, so Vosk alone must choose between them.
    is_recalled = best.command == moment.recalled.command and not verdict.runner_up
    is_wanted = best.signs["expected"] and best.signs["plain_word"]
    is_clear = moment.is_apart and not moment.is_near_talk
    return is_recalled or bool(is_wanted and best.command in moment.confirmed and is_clear)


def _may_be_for_others(best: Candidate, moment: Circumstances) -> bool:
    is_wanted = best.signs["of_the_moment"] and not best.signs["unexpected"]
    is_chatter = moment.is_stranger and not is_wanted
    return (moment.is_in_talk or is_chatter) and not best.signs["addressed"]


def _is_idle(best: Candidate) -> bool:
    return bool(best.signs["small_talk"] or best.command == "okay") and not best.signs["addressed"]
