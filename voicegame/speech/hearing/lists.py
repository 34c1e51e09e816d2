"""Makes the lists of phrases from which Vosk learns what to expect.

Vosk only counts the pairs of words in its list, so a phrase is made likelier by repeating it. It
does not count how phrases begin, so a lone word is as likely as all the phrases that end in it.
"""

from collections.abc import Container
from dataclasses import replace
from itertools import product

from voicegame.language.grammar import Grammar, grammar_for
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.recogniser import Model, knows
from voicegame.speech.hearing.vocabulary import (
    HEARING,
    LAUGHS,
    REFUSALS,
    USUAL,
    changes_anything,
    is_standing,
    lines_of,
    young_forms,
)

# How often a command's plainest phrases are listed, against once for each decoy. The commands of
# the moment, such as moves and answers, are wanted more often than those that always work.
FAVOUR, FAVOUR_NOW = 6, 20
# Moves are said in other words far more often than anything else is. Longer wordings than these are
# rare, and shorter ones would draw in unrelated words.
FAVOUR_WORDINGS, FAVOURED_LENGTHS = 8, range(3, 7)
EXTRA = 150  # more, for the own names of those commands and of the usual questions
# More, for a usual question of several words. The moves' wordings begin with the same words, and
# are so many that "whose turn" would be heard as "use turn".
EXTRA_IN_FULL = 60
ASKED = 1.45  # the logarithm of how much likelier a plain yes or no is, once it is asked for
# Vosk lets any word follow any other, as often as that word is listed. A long run of a mark that
# has no sound makes every word rarer, and so keeps Vosk to the pairs that are listed.
PADDING, PADDING_OF_SHORT = 200_000, 30_000


def _young(phrase: str) -> list[str]:
    """The other ways in which a small child may say it."""
    ways = product(*([word, *young_forms().get(word, ())] for word in phrase.split()))
    return [" ".join(words) for words in ways][1:]


def _taught(command: str, phrases: tuple[str, ...]) -> str:
    """The game teaches a command by its own name, so that is what players say most."""
    return command if command in phrases else phrases[0]


def _laughter() -> list[str]:
    return [" ".join([laugh] * 3) for laugh in sorted(LAUGHS)] * FAVOUR_NOW


def _everyday_words() -> set[str]:
    return {word for line in lines_of("decoys.txt") for word in line.split()}


def _unasked(spoken: Container[str]) -> list[str]:
    """Players answer when nothing was asked, and "six" must not then be taken for "fix"."""
    answers = [phrases[0] for phrases in grammar_for("question", "choice").plainest.values()]
    return [words for words in answers if words not in spoken]


def _yes_and_no() -> list[str]:
    """Every way to say them, with no favour."""
    answers = grammar_for("question")
    plain = [phrase for phrases in answers.plainest.values() for phrase in phrases]
    young = [form for phrase in plain for form in _young(phrase)]
    changed = [f"{x} {oops} {x}" for oops in HEARING["second_thoughts"] for x in answers.plainest]
    return [*answers.spoken, *plain * 3, *young, *changed, *(f"{x} please" for x in plain)]


def with_answers_favoured(readings: list[Reading], grammar: Grammar) -> list[Reading]:
    """For the long list's. To make a new one for each question would take a third of a second."""
    answers = {*grammar.plainest.get("yes", ()), *grammar.plainest.get("no", ())}
    favoured = (replace(x, likelihood=x.likelihood + ASKED * (x.text in answers)) for x in readings)
    return sorted(favoured, key=lambda reading: -reading.likelihood) if answers else readings


def _wordings_of_moves(grammar: Grammar, spoken: dict[str, str]) -> list[str]:
    """None whose last word is a whole move, or "bush" would be heard as "push" more easily."""
    commands = set(filter(grammar.is_move, set(spoken.values())))
    moves = {text: command for text, command in spoken.items() if command in commands}
    whole = {text for text in moves if " " not in text and not grammar.is_ending(moves[text])}
    return [
        text
        for text in moves
        if len(words := text.split()) in FAVOURED_LENGTHS and words[-1] not in whole
    ]


def _surroundings() -> list[str]:
    """A refusal must be as easy to hear as a request, or it would be heard as one."""
    return [*HEARING["usual"], *(no + " {}" for no in REFUSALS[:2])]


def _surrounded(phrases: list[str]) -> list[str]:
    return [around.format(phrase) for around in _surroundings() for phrase in phrases]


def _surrounded_at_edges(phrases: list[str]) -> list[str]:
    """Each first word after each lead-in, and each last word before each tail."""
    shortest_last = sorted(phrases, key=len, reverse=True)
    by_first = {phrase.split()[0]: phrase for phrase in shortest_last}
    by_last = {phrase.split()[-1]: phrase for phrase in shortest_last}
    return [
        around.format(phrase)
        for around in _surroundings()
        for phrase in (by_first if around.endswith("{}") else by_last).values()
    ]


def long_list(model: Model, grammar: Grammar) -> list[str]:
    """Every wording, and everyday words to draw off talk. It serves a question of yes or no too."""
    spoken = grammar.spoken
    listed = [*spoken, *grammar.name_phrases, *_laughter()]
    correctable: list[str] = []
    starts: list[str] = []
    for command, phrases in grammar.plainest.items():
        taught, is_now = _taught(command, phrases), not is_standing(grammar, command)
        if command.split()[0] not in HEARING["personal"]:
            listed += [*phrases, taught, taught] * (FAVOUR_NOW if is_now else FAVOUR)
        if is_now or command in USUAL:
            listed += [taught] * (EXTRA if is_now else EXTRA // 2)
            starts += phrases
        if command in USUAL:
            listed += [phrase for phrase in phrases if " " in phrase] * EXTRA_IN_FULL
        if is_now:
            listed += _young(taught) * FAVOUR
            starts += [form for phrase in phrases for form in _young(phrase)]
        if grammar.is_move(command) or command.isdecimal():
            correctable.append(taught)
    moves = _wordings_of_moves(grammar, spoken)
    listed += moves * FAVOUR_WORDINGS
    listed += _surrounded(starts) + _surrounded_at_edges(moves) * FAVOUR
    verbs = sorted({move.split()[0] for move in filter(grammar.is_move, grammar.plainest)})
    listed += [f"{no} {verb}" for no in REFUSALS for verb in verbs] * FAVOUR
    listed += [f"{no} {form}" for no in REFUSALS for verb in verbs for form in _young(verb)]
    listed += [f"{x} {oops} {x}" for oops in HEARING["second_thoughts"] for x in correctable]
    listed += [*grammar.lead_ins, *grammar.tails, *grammar.corrections, *grammar.fillers] * 2
    listed += [*grammar.wake_words] * FAVOUR_NOW
    listed += _unasked(spoken) * 2 * FAVOUR_NOW + _yes_and_no()
    decoys = _everyday_words()
    for command, _, alikes in (line.partition(": ") for line in lines_of("sound-alikes.txt")):
        if (meant := grammar.parse(command, spoken=True)) and changes_anything(grammar, meant):
            decoys.update(alikes.split())
    return _for_model(model, [*listed, *sorted(decoys)], PADDING)


def short_list(model: Model, grammar: Grammar) -> list[str]:
    """Only the plainest moves, answers and questions. It finds them where the long list is lost."""
    listed = _laughter() + _unasked(grammar.spoken) * FAVOUR_NOW
    for command, phrases in grammar.plainest.items():
        taught = _taught(command, phrases)
        if not is_standing(grammar, command):
            listed += [*phrases * FAVOUR, *[taught] * EXTRA, *_young(taught) * FAVOUR_NOW]
            listed += [young for phrase in phrases for young in _young(phrase)]
            listed += [word for word in phrases if word in HEARING["as_common"]] * EXTRA
        elif command in USUAL:
            listed += [*phrases, taught] * FAVOUR
    return _for_model(model, listed, PADDING_OF_SHORT)


def talk_list(model: Model, grammar: Grammar) -> list[str]:
    """Rambles and remarks. It has no padding, since a new one has pairs that were never listed."""
    plain = [phrase for phrases in grammar.plainest.values() for phrase in phrases]
    listed = [*grammar.examples * 3, *plain, *_wordings_of_moves(grammar, grammar.spoken)]
    return _for_model(model, [*listed, *grammar.wake_words, *_laughter()], 0)


def retraction_list(model: Model, grammar: Grammar) -> list[str]:
    """What may be said just after a move: "wait", or the move again, or "please"."""
    listed = [*grammar.retractions * FAVOUR_NOW, *_laughter(), *grammar.tails * 2]
    for command, phrases in grammar.plainest.items():
        listed.append(_taught(command, phrases))
        if grammar.is_move(command):
            listed += [*phrases * FAVOUR, *(form for one in phrases for form in _young(one))]
    return _for_model(model, [*listed, *sorted(_everyday_words())], PADDING_OF_SHORT)


def _for_model(model: Model, listed: list[str], padding: int) -> list[str]:
    phrases = set(listed)
    unknown = {word for word in set(" ".join(phrases).split()) if not knows(model, word)}
    left_out = {phrase for phrase in phrases if not unknown.isdisjoint(phrase.split())}
    listed = [phrase for phrase in listed if phrase not in left_out]
    return [*listed, " ".join(["<s>"] * padding)] if padding and knows(model, "<s>") else listed
