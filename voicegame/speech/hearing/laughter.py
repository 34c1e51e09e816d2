"""Whether some sound is only laughter, which is neither answered nor read with a command."""

from dataclasses import replace

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.giggles import has_two_beats, is_giggle
from voicegame.speech.hearing.levels import NOISY
from voicegame.speech.hearing.signs import Evidence
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    LAUGHS,
    is_laughter,
    is_standing,
    meaning,
    retracts,
    takes_back,
)

LAUGHTER = Hearing("ignore", "ha ha")
# How far behind the best reading laughter may be, and how far if the short list put it first.
NEAR, NEAR_IF_LEADING = 3.0, 5.5
AHEAD = 1.0  # of a legal move or answer. A tie must not leave a child's "eight" unanswered.


def has_a_laughs_beat(sound: Utterance, text: str, grammar: Grammar) -> bool:
    """So have "go go go go" and "place my fruit in". A "no" or a "stop" is never worth losing."""
    words = text.split()
    is_chanted = len(words) > 2 and len(set(words)) == 1 and meaning(grammar, words[0])
    is_sentence = len(set(words) - LAUGHS) > 2 and meaning(grammar, text)
    return not (is_chanted or is_sentence or _must_be_kept(text)) and is_giggle(sound)


def doubted_if_a_giggle(sound: Utterance, hearing: Hearing, grammar: Grammar) -> Hearing:
    """A giggle can be heard as "the joker fruit", so a sentence with its beat is only offered."""
    is_move = hearing.outcome == "act" and grammar.is_move(hearing.command or "")
    is_sentence = len(set(hearing.text.split())) > 1 and not takes_back(hearing.text)
    return (
        replace(hearing, outcome="ask") if is_move and is_sentence and is_giggle(sound) else hearing
    )


def has_a_laughs_words(sound: Utterance, look: Evidence, expectation: Expectation) -> bool:
    """The long list soon finds words that fit a little better: "he did he", or "how hop"."""
    if not (look.first and look.second) or look.clearance < NOISY or not has_two_beats(sound):
        return False
    grammar, leaders = expectation.grammar, (look.first[0].text, look.second[0].text)
    words = (text for text in leaders if text and not is_laughter(text))
    if any(_must_be_kept(text) or meaning(grammar, text) for text in words):
        return False
    leads = is_laughter(leaders[1])
    least = look.first[0].likelihood - (NEAR_IF_LEADING if leads else NEAR)
    readings = *look.first, *look.second
    rivals = (one.likelihood for one in readings if _is_wanted(one.text, expectation))
    least = max([least, *(rival + AHEAD for rival in rivals)])
    fits = any(is_laughter(one.text) and one.likelihood > least for one in readings)
    return fits and (leads or look.is_wordless)


def is_only_laughter(hearing: Hearing) -> bool:
    return not hearing.command and is_laughter(hearing.text)


def _is_wanted(text: str, expectation: Expectation) -> bool:
    """With no game to say which are legal, any move or answer is."""
    command = meaning(expectation.grammar, text)
    if expectation.expected is None:
        return command is not None and not is_standing(expectation.grammar, command)
    return command in expectation.expected


def _must_be_kept(text: str) -> bool:
    return takes_back(text) or retracts(text)
