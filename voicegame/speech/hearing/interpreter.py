"""Says what one stretch of speech means. It looks again, in other ways, only while it is unsure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.company import (
    disagree,
    is_begun,
    is_in_a_sentence,
    is_nearly_refused,
    is_plain_answer,
    is_refused,
    is_scrap,
    may_have_been_words,
)
from voicegame.speech.hearing.cutting import is_wordless, out_of_talk, without_company
from voicegame.speech.hearing.decision import decide, needs_the_short_list
from voicegame.speech.hearing.decoding import AS_IT_IS, Decoding, Way, ways_for
from voicegame.speech.hearing.laughter import (
    LAUGHTER,
    doubted_if_a_giggle,
    has_a_laughs_beat,
    has_a_laughs_words,
    is_only_laughter,
)
from voicegame.speech.hearing.levels import NOISY
from voicegame.speech.hearing.lists import long_list, short_list, with_answers_favoured
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.recogniser import Model, Recogniser, return_memory
from voicegame.speech.hearing.refusals import about_as_likely
from voicegame.speech.hearing.sayings import Sayings
from voicegame.speech.hearing.signs import Evidence
from voicegame.speech.hearing.slowing import Slowing
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.verdict import judge
from voicegame.speech.hearing.vocabulary import count_in, meaning
from voicegame.speech.samples import frames_in

KEPT = 4  # grammars
MOST_WEAR = 90  # seconds
LONGEST_PLAIN = frames_in(2.6)  # even drawn out, no phrase of the short list takes longer
MOST_PLAIN_WORDS = 6  # and none is misheard as more words
LONGEST_WITH_COMPANY = frames_in(4)
BETTER = 0.15  # by so much must another way raise a chance, to be learnt from

ListMaker = Callable[[Model, Grammar], list[str]]


@dataclass(frozen=True)
class _Recognisers:
    long: Recogniser
    short: Recogniser


class Interpreter:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._kept: dict[Grammar, _Recognisers] = {}
        self._rare: dict[ListMaker, tuple[Grammar, Recogniser]] = {}
        self._following: Decoding | None = None
        self._has_worked = False
        self.slowing, self.sayings = Slowing(), Sayings()

    def prepare(self, grammar: Grammar) -> _Recognisers:
        """Making them takes a fifth of a second, which is better spent before anyone speaks."""
        kept, model = self._kept, self._model
        if grammar not in kept:
            long = next((kept[old].long for old in kept if old.unasked is grammar.unasked), None)
            # A scene's questions come and go, and the latest scene comes back after a pause.
            latest = next(reversed(kept), None)
            useful = [old for old in kept if old is latest or old.is_of_same_scene(grammar)]
            for old in set(kept) - set(useful[1 - KEPT :]):
                del kept[old]
            long = long or Recogniser(model, long_list(model, grammar.unasked))
            kept[grammar] = _Recognisers(long, Recogniser(model, short_list(model, grammar)))
            return_memory()
        kept[grammar] = kept.pop(grammar)  # the latest used comes last
        return kept[grammar]

    def tidy_up(self, grammar: Grammar) -> None:
        """For when no one speaks. Recognisers only grow, so worn ones are made afresh."""
        if not self._has_worked:
            return
        self.drop()
        wear = sum(long.wear for long in {two.long for two in self._kept.values()})
        if wear + sum(one.wear for _, one in self._rare.values()) > MOST_WEAR:
            self._kept.clear()
            self._rare.clear()
            self.prepare(grammar)
        else:
            return_memory()
        self._has_worked = False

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
        if found := self._out_of_talk(sound, hearing, expectation, moment):
            return found
        if hearing is LAUGHTER or (moment.is_in_talk and not hearing.command):
            return hearing
        if expectation.wants_name and not _is_settled(hearing) and sound.length <= LONGEST_PLAIN:
            hearing = self._name_in(sound, expectation.grammar) or hearing
        if hearing.outcome == "act" or sound.length > LONGEST_WITH_COMPANY:
            return hearing
        if is_begun(expectation.grammar, hearing.text):
            return hearing
        return self._out_of_company(sound, hearing, expectation, replace(moment, had_company=True))

    def read_with(self, make: ListMaker, sound: Utterance, grammar: Grammar) -> list[Reading]:
        """For a list that is seldom needed, and so is made only when it first is."""
        kept = self._rare.get(make)
        if not (kept and kept[0].is_of_same_scene(grammar)):
            kept = self._rare[make] = grammar, Recogniser(self._model, make(self._model, grammar))
        decoding = Decoding(kept[1], grammar, sound, self.slowing)
        return decoding.read_with(kept[1], ways_for(sound)[0])

    def _out_of_talk(
        self, sound: Utterance, whole: Hearing, expectation: Expectation, moment: Circumstances
    ) -> Hearing | None:
        """A legal move or an answer that a television ran into."""
        if whole.outcome == "act" or not (cut := out_of_talk(sound)):
            return None
        (words, may_have_more), expected = cut, expectation.expected or ()
        alone = self._weigh(words, expectation, replace(moment, had_company=True))
        was_offered = alone.command == expectation.offered
        if alone.command not in expected or (is_scrap(alone, moment) and not was_offered):
            return None
        is_all = moment.is_familiar and not may_have_more
        is_safe = is_all or is_plain_answer(alone, expectation)
        is_opposed = is_refused(whole, alone) or disagree(expectation.grammar, whole, alone)
        if alone.outcome == "act" and is_safe and not is_opposed:
            return alone
        return None if whole.command in expected else replace(alone, outcome="ask")

    def _out_of_company(
        self, sound: Utterance, whole: Hearing, expectation: Expectation, moment: Circumstances
    ) -> Hearing:
        for cut in without_company(sound):
            alone = self._weigh(cut.words, expectation, moment)
            if is_refused(whole, alone):
                continue
            if alone.outcome == "act" and not is_scrap(alone, moment):
                if not may_have_been_words(sound, cut, whole, alone, expectation):
                    near = about_as_likely(self._decoding(sound, expectation.grammar).read())
                    is_doubted = is_nearly_refused(near, alone)
                    return replace(alone, outcome="ask") if is_doubted else alone
                # A laugh is misheard as more words beside a command than it is by itself.
                company = (self._weigh(one, expectation, moment) for one in cut.company)
                if count_in(whole.text, (alone.text,)) and all(map(is_only_laughter, company)):
                    return alone
            is_lost = not (whole.command or moment.is_stranger or is_in_a_sentence(whole, alone))
            if is_lost and alone.command in (expectation.expected or ()):
                whole = replace(alone, outcome="ask")
        return whole

    def _weigh(self, sound: Utterance, expectation: Expectation, moment: Circumstances) -> Hearing:
        hearing = self._look(sound, expectation, moment)
        return doubted_if_a_giggle(sound, hearing, expectation.grammar)

    def _look(self, sound: Utterance, expectation: Expectation, moment: Circumstances) -> Hearing:
        decoding = self._decoding(sound, expectation.grammar)
        lists, (best_way, *other_ways) = self.prepare(expectation.grammar), ways_for(sound)
        moment = replace(moment, recalled=self.sayings.recall(sound, expectation))
        favoured = partial(with_answers_favoured, grammar=expectation.grammar)
        look = measure(sound, favoured(decoding.read()), moment)
        if has_a_laughs_beat(sound, look.text, expectation.grammar):
            return LAUGHTER
        verdict = judge([look], expectation)
        hearing = decide(verdict, expectation)
        if hearing.outcome == "act" and not needs_the_short_list(verdict, expectation):
            return hearing
        # Talk can be masked only once the speech is over. That look replaces the first.
        if best_way != AS_IT_IS and (hearing.command or not moment.is_amid_talk):
            masked = favoured(decoding.read_with(lists.long, best_way))
            look = replace(look, first=masked, unmasked=look)
            hearing = decide(judge([look], expectation), expectation)
        is_talk = moment.is_amid_talk or len(look.text.split()) > MOST_PLAIN_WORDS
        if sound.length > LONGEST_PLAIN or (is_talk and not hearing.command):
            return decide(judge([replace(look, second=[])], expectation), expectation)
        looks = {best_way: replace(look, second=decoding.read_with(lists.short, best_way))}
        if has_a_laughs_words(sound, looks[best_way], expectation):
            return LAUGHTER
        verdict = judge([*looks.values()], expectation)
        for way in other_ways:
            # A known voice that made no sense may only need its noise or its drawl taken out.
            is_mended = moment.is_familiar and (way.cleaning is not None or way.hurried > 1)
            if verdict.is_in_doubt or (is_mended and not verdict.is_sure):
                first, second = favoured(decoding.read_with(lists.long, way)), None
                if is_mended or not verdict.is_a_small_matter:
                    second = decoding.read_with(lists.short, way)
                looks[way] = replace(look, first=first, second=second, counts=way.counts)
                verdict = judge([*looks.values()], expectation)
        is_plain_to_hear = moment.is_apart and sound.clearance >= NOISY
        if verdict.best and verdict.best.signs["expected"] and is_plain_to_hear:
            self._learn(sound, dict(zip(looks, verdict.chances, strict=True)))
        return decide(verdict, expectation)

    def _learn(self, sound: Utterance, chances: dict[Way, float]) -> None:
        best = max(chances, key=chances.__getitem__)
        if best.slowed != 1 and chances[best] > chances[AS_IT_IS] + BETTER:
            self.slowing.learn(sound.pitch, best.slowed)

    def _name_in(self, sound: Utterance, grammar: Grammar) -> Hearing | None:
        """No list can hold every name."""
        any_words = Recogniser(self._model, None)
        for reading in Decoding(any_words, grammar, sound, self.slowing).read()[:1]:
            if command := meaning(grammar, reading.text):
                return Hearing("act", reading.text, command)
        return None

    def _decoding(self, sound: Utterance, grammar: Grammar) -> Decoding:
        following, self._has_worked = self._following, True
        if not (following and following.utterance is sound and following.grammar is grammar):
            self.drop()
            long = self.prepare(grammar).long
            following = self._following = Decoding(long, grammar, sound, self.slowing)
        return following


def measure(sound: Utterance, readings: list[Reading], moment: Circumstances) -> Evidence:
    measures = sound.pitch, max(1, int(sound.loud.sum())), sound.clearance
    shape = is_wordless(sound), sound.is_drawn_out, sound.dip
    return Evidence(readings, None, *measures, *shape, moment)


def _is_settled(hearing: Hearing) -> bool:
    return hearing.outcome == "act" and not str(hearing.command).startswith("name ")
