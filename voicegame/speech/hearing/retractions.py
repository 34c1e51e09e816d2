"""A word after a move is often "wait" or "no", which the other lists hear as "away" or "roll"."""

from collections.abc import Callable

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.breath import ONE_LEVEL, RUNS_ON, BreathSoFar
from voicegame.speech.hearing.giggles import is_giggle
from voicegame.speech.hearing.levels import LOUD_ROOM
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.refusals import about_as_likely
from voicegame.speech.hearing.signs import cost_now
from voicegame.speech.hearing.speakers import SHORT, is_over_talk
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    LAUGHS,
    NEGATIONS,
    cost_of,
    count_in,
    is_laughter,
    meaning,
    retracts,
)


def add_part(
    breath: BreathSoFar,
    part: Utterance,
    alone: Hearing,
    joined: Hearing | None,
    pause: int,
    listen: Callable[[], list[Reading]],
) -> bool:
    """Whether the part belongs to the breath. `listen` hears it with the list of retractions."""
    plain = alone.command if alone.outcome == "act" else None
    if move := move_at_stake(part, breath):
        same = joined if joined and joined.command == breath.hearing.command else None
        if _takes_it_back(breath, part, alone, same, pause, listen):
            breath.retracted = move
            joined = joined or breath.hearing
            plain = None  # It was misheard.
    if joined:
        take_in(joined, plain, breath)
    return joined is not None


def move_at_stake(part: Utterance, breath: BreathSoFar) -> Hearing | None:
    """If the part is a word or two after one, from nearby. A grown-up may say it for a child."""
    is_near = part.peak > breath.sound.peak - ONE_LEVEL and not breath.is_nearer_the_talk(part)
    if not is_near or part.length > SHORT:
        return None
    return breath.hearing if _makes_a_move(breath.hearing, breath.expectation) else breath.retracted


def _takes_it_back(
    breath: BreathSoFar,
    part: Utterance,
    alone: Hearing,
    same: Hearing | None,
    pause: int,
    listen: Callable[[], list[Reading]],
) -> bool:
    """`same` is the whole, if the part has left its move as it was."""
    is_added = same is not None and pause > RUNS_ON and _is_another_word(part, alone, breath)
    if is_added and part.clearance < LOUD_ROOM:
        return True  # Too little is left of "wait" for any list to find.
    readings = listen()
    # A retraction is just behind the best reading of many a giggle.
    is_a_giggle = is_laughter(alone.text) and is_giggle(part)
    near = about_as_likely(readings[:1] if is_a_giggle else readings) or [""]
    if any(map(retracts, near)):
        return True
    return bool(same and is_added and _is_bent_to_fit(same, alone, near[0], breath))


def _is_another_word(part: Utterance, alone: Hearing, breath: BreathSoFar) -> bool:
    is_a_word = bool(part.pitch) and not is_laughter(alone.text)
    is_repeat = alone.outcome == "act" and alone.text in (breath.hearing.text, alone.command)
    is_theirs = breath.has_voice_of(part) and (is_over_talk(part) or not part.talk.swings)
    return is_theirs and is_a_word and not is_repeat


def _is_bent_to_fit(whole: Hearing, alone: Hearing, again: str, breath: BreathSoFar) -> bool:
    """As a "wait" is, that is heard as "me" by itself, and as "away" after "roll"."""
    grammar = breath.expectation.grammar
    is_usual = again in grammar.tails or meaning(grammar, again) == whole.command
    is_known = is_usual or not LAUGHS.isdisjoint(again.split())
    return not is_known and set(alone.text.split()).isdisjoint(whole.text.split())


def take_in(joined: Hearing, plain: str | None, breath: BreathSoFar) -> None:
    """Gives the breath its new hearing. `plain` is what its last part surely meant by itself."""
    retracted, command, expectation = breath.retracted, joined.command, breath.expectation
    grammar = expectation.grammar
    if retracted and command not in (None, plain) and not _corrects(joined, retracted, grammar):
        is_another = command != retracted.command and cost_of(grammar, command or "") == "move"
        # In its own words, or a mishearing that the game has learnt would be obeyed unasked.
        asked = (command if is_another else retracted.command) or ""
        joined = Hearing("ask", asked, asked)
    elif joined.outcome == "act" and _makes_a_move(joined, expectation):
        breath.retracted = None
    breath.hearing = joined


def _makes_a_move(hearing: Hearing, expectation: Expectation) -> bool:
    command = (hearing.command == "yes" and expectation.offered) or hearing.command
    return command is not None and cost_now(expectation, command) == "move"


def _corrects(joined: Hearing, retracted: Hearing, grammar: Grammar) -> bool:
    marks = (*grammar.corrections, *NEGATIONS)
    is_marked = count_in(joined.text, marks) > count_in(retracted.text, marks)
    # Asked "push or pass?", the "no" of "push, no" would pass.
    is_of_a_kind = (joined.command in ("yes", "no")) == (retracted.command in ("yes", "no"))
    return joined.command != retracted.command and is_marked and is_of_a_kind
