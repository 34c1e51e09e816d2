"""Says what one stretch of speech means. It looks again, in other ways, only while it is unsure."""

from dataclasses import dataclass, replace

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.company import is_wordless, without_company
from voicegame.speech.hearing.decision import Evidence, decide
from voicegame.speech.hearing.decoding import Decoding
from voicegame.speech.hearing.recogniser import Model, Recogniser
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    LIKE_LAUGHS,
    long_list,
    meaning,
    short_list,
    takes_back,
)
from voicegame.speech.samples import frames_in

KEPT = 4  # grammars
MOST_WEAR = 90  # seconds
LONGEST_PLAIN = frames_in(2.6)  # even drawn out, no phrase of the short list takes longer
MOST_WORDS = 6  # and none is misheard as more words
LONGEST_WITH_COMPANY = frames_in(4)


@dataclass(frozen=True)
class _Recognisers:
    long: Recogniser
    short: Recogniser


class Interpreter:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._kept: dict[Grammar, _Recognisers] = {}
        self._following: Decoding | None = None

    def prepare(self, grammar: Grammar) -> _Recognisers:
        """Making them takes a fifth of a second, which is better spent before anyone speaks."""
        kept, model = self._kept, self._model
        if grammar not in kept:
            if len(kept) == KEPT:
                del kept[next(iter(kept))]
            lists = long_list(model, grammar), short_list(model, grammar)
            kept[grammar] = _Recognisers(*(Recogniser(model, phrases) for phrases in lists))
        kept[grammar] = kept.pop(grammar)  # the latest used comes last
        return kept[grammar]

    def retire_worn(self) -> None:
        """Recognisers only grow, so the most worn is let go once they have heard enough in all."""
        wear = {grammar: two.long.wear for grammar, two in self._kept.items()}
        if sum(wear.values()) > MOST_WEAR:
            self.drop()
            del self._kept[max(wear, key=wear.__getitem__)]

    @property
    def wordless(self) -> int:
        """Frames for which no more words have been heard in the speech that is being followed."""
        return self._following.wordless if self._following else 0

    def follow(self, sound: Utterance, grammar: Grammar) -> None:
        self._decoding(sound, grammar).keep_up()

    def drop(self) -> None:
        if self._following:
            self._following.drop()
        self._following = None

    def read(self, sound: Utterance, expectation: Expectation, moment: Circumstances) -> Hearing:
        hearing = self._weigh(sound, expectation, moment)
        if moment.is_in_talk and not hearing.command:
            return hearing
        if expectation.wants_name and not _is_settled(hearing) and sound.length <= LONGEST_PLAIN:
            hearing = self._name_in(sound, expectation.grammar) or hearing
        if hearing.outcome == "act" or sound.length > LONGEST_WITH_COMPANY:
            return hearing
        for words in without_company(sound):
            alone = self._weigh(words, expectation, replace(moment, had_company=True))
            if _is_refused(hearing, alone):
                continue
            if alone.outcome == "act" and not _disagree(expectation.grammar, hearing, alone):
                return alone
            if not hearing.command and alone.command in (expectation.expected or ()):
                hearing = replace(alone, outcome="ask")
        return hearing

    def _weigh(self, sound: Utterance, expectation: Expectation, moment: Circumstances) -> Hearing:
        decoding = self._decoding(sound, expectation.grammar)
        measures = sound.pitch, max(1, int(sound.loud.sum())), sound.clearance, is_wordless(sound)
        evidence = Evidence(decoding.read(), None, *measures, moment)
        if (hearing := self._decide(evidence, expectation)).outcome == "act":
            return hearing
        is_talk = moment.is_amid_talk or len(evidence.text.split()) > MOST_WORDS
        is_worth_it = sound.length <= LONGEST_PLAIN and (hearing.command or not is_talk)
        short = self.prepare(expectation.grammar).short
        second = decoding.for_another(short).read() if is_worth_it else []
        return self._decide(replace(evidence, second=second), expectation)

    def _decide(self, evidence: Evidence, expectation: Expectation) -> Hearing:
        return decide(evidence, expectation)

    def _name_in(self, sound: Utterance, grammar: Grammar) -> Hearing | None:
        """No list can hold every name."""
        for reading in Decoding(Recogniser(self._model, None), grammar, sound).read()[:1]:
            if command := meaning(grammar, reading.text):
                return Hearing("act", reading.text, command)
        return None

    def _decoding(self, sound: Utterance, grammar: Grammar) -> Decoding:
        following = self._following
        if not (following and following.utterance is sound and following.grammar is grammar):
            self.drop()
            following = self._following = Decoding(self.prepare(grammar).long, grammar, sound)
        return following


def _is_settled(hearing: Hearing) -> bool:
    return hearing.outcome == "act" and not str(hearing.command).startswith("name ")


def _is_refused(whole: Hearing, part: Hearing) -> bool:
    """What passed for company may have been "don't". But a long laugh can sound like "no no no"."""
    left_out = [word for word in whole.text.split() if word not in part.text.split()]
    is_long = len(left_out) >= 3
    return any(takes_back(word) and not (is_long and word in LIKE_LAUGHS) for word in left_out)


def _disagree(grammar: Grammar, whole: Hearing, part: Hearing) -> bool:
    """What passed for company may have been another move, or its start, such as "joker"."""
    left_out = set(whole.text.split()) - set(part.text.split())
    others = {whole.command, *(meaning(grammar, word) for word in left_out)} - {part.command}
    return any(map(grammar.is_move, filter(None, others)))
