"""A word after a move is often "wait" or "no", which the other lists hear as "away" or "roll"."""

from dataclasses import replace

from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.breath import RUNS_ON, BreathSoFar
from voicegame.speech.hearing.levels import FAR_AWAY, LOUD_ROOM
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.refusals import about_as_likely
from voicegame.speech.hearing.signs import cost_now
from voicegame.speech.hearing.speakers import SHORT
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import RETRACTIONS, is_laughter, takes_back


def may_retract(part: Utterance, breath: BreathSoFar) -> bool:
    """Whether it is a word or two after a move, from nearby. A grown-up may say it for a child."""
    command, expectation = breath.hearing.command, breath.expectation
    if command == "yes" and expectation.offered:
        command = expectation.offered
    is_after_a_move = command is not None and cost_now(expectation, command) == "move"
    is_near = part.peak > breath.sound.peak - 1.5 * FAR_AWAY and not breath.is_nearer_the_talk(part)
    return is_after_a_move and is_near and part.length <= SHORT


def holds_a_retraction(readings: list[Reading]) -> bool:
    texts = about_as_likely(readings)
    return any(f" {words} " in f" {text} " for words in RETRACTIONS for text in texts)


def is_lost_in_noise(part: Utterance, alone: Hearing, pause: int, breath: BreathSoFar) -> bool:
    """A loud room leaves too little of the player's "wait" for any list to find."""
    is_a_word = bool(part.pitch) and not is_laughter(alone.text)
    is_added = pause > RUNS_ON and breath.has_voice_of(part) and alone.text != breath.hearing.text
    return part.clearance < LOUD_ROOM and is_a_word and is_added


def after_a_retraction(joined: Hearing, last: str | None, breath: BreathSoFar) -> Hearing:
    """Only a correction is obeyed now, or what the `last` part plainly meant by itself."""
    retracted, command = breath.retracted, joined.command
    if not (retracted and command and joined.outcome == "act") or command == last:
        return joined
    # Asked "push or pass?", the "no" of "push, no" would pass.
    is_of_a_kind = (command in ("yes", "no")) == (retracted.command in ("yes", "no"))
    is_corrected = command != retracted.command and takes_back(joined.text) and is_of_a_kind
    return joined if is_corrected else replace(retracted, outcome="ask")
