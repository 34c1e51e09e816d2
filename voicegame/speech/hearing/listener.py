"""Finds where a player's speech ends, and what they said in it. It has no thread and no clock."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from voicegame.language.grammar import WAKE, Grammar
from voicegame.language.hearing import Expectation, Heard, Hearing, TakenBack
from voicegame.settings import Patience
from voicegame.speech.hearing.breath import ONE_BREATH, RUNS_ON, Breath
from voicegame.speech.hearing.decision import Evidence, cost_of, decide, meaning
from voicegame.speech.hearing.decoding import Decoding, Reading
from voicegame.speech.hearing.noise import Levels, Meter, Noise
from voicegame.speech.hearing.recogniser import Model, Recogniser, load_model
from voicegame.speech.hearing.table_talk import TableTalk, is_short
from voicegame.speech.hearing.utterance import UNHEARD, Utterance
from voicegame.speech.hearing.vocabulary import phrase_list
from voicegame.speech.samples import Framer, Samples, frames_in

__all__ = ["Listener", "hear_clip", "load_model"]

# Seconds of quiet before the game answers a clear command, before it answers a doubtful one, and
# before the player has finished.
WAITS: dict[Patience, tuple[float, float, float]] = {
    "normal": (0.12, 0.3, 1.2),
    "long": (0.5, 0.8, 2.0),
    "longest": (1.0, 1.5, 3.5),
}
SOFT_EDGES = frames_in(0.2)  # words begin and end too softly to be noticed, so pauses seem longer
GOES_ON = frames_in(0.15)  # of the same voice, after which the game stops its reply
FAINT = 2.0  # decibels; a voice that is no clearer of the noise is one of the room's
LONGEST, LONGEST_AMID_TALK = frames_in(7), frames_in(3.5)
WORDLESS = frames_in(0.8)
KEPT = 3  # recognisers
NOTHING = Hearing("ignore", "")


class Listener:
    def __init__(
        self, model: Model, expectation: Expectation, patience: Patience = "normal"
    ) -> None:
        self.patience = patience
        self.is_invited = False  # the player has asked for the game's ear
        self.is_prompted = False  # the game has just stopped speaking
        self.hears_over_replies = True
        # Is given a hearing and how many frames it took, and may find the game's own voice in it.
        self.screen: Callable[[Hearing, int], Hearing] = lambda hearing, _: hearing
        self._model, self._expectation = model, expectation
        self._recognisers: dict[Grammar, Recogniser] = {}
        self._decoding: Decoding | None = None
        self._first: list[Reading] | None = None  # of the part, as soon as it fell quiet
        self.reset()
        self._recogniser(expectation.grammar)

    def reset(self) -> None:
        """Forgets the room, and all that was said in it."""
        self._framer, self._meter, self._noise = Framer(), Meter(), Noise()
        self._talk = TableTalk()
        self._now = 0
        self._recording_over = False
        self._breath: Breath | None = None
        self._next_part()

    def interrupt(self) -> list[Heard]:
        """Drops speech that is under way. What the game has begun to act on stands."""
        breath, self._breath = self._breath, None
        self._next_part()
        return breath.end() if breath and breath.told else []

    def listen_for(self, expectation: Expectation) -> None:
        """A part that is under way is heard again, with the new phrases."""
        if expectation.grammar is not self._expectation.grammar:
            self._drop_words()
            self._recogniser(expectation.grammar)
        self._expectation = expectation

    @property
    def busy(self) -> bool:
        return self._part.begun or self._breath is not None

    @property
    def attentive(self) -> bool:
        """Whether what is being said may be a command."""
        is_awaited = bool(self._breath and not self._breath.told and self._breath.is_unfinished)
        return is_awaited or (self._part.begun and not self._is_unlikely())

    def hear(self, samples: Samples, rate: int) -> list[Heard]:
        return [news for frame in self._framer.cut(samples, rate) for news in self.step(frame)]

    def hear_out(self, rate: int) -> list[Heard]:
        """Ends a recording. The silence after it must not make its noise seem to be speech."""
        self._recording_over = True
        silence = np.zeros(rate // 5, np.float32)
        heard = self.hear(silence, rate)
        while self.busy:
            heard += self.hear(silence, rate)
        return heard

    def step(self, frame: Samples, echo: Levels | None = None) -> list[Heard]:
        """Sound under the levels in `echo` may be the game's own, and is no sign of a player."""
        self._now += 1
        levels = self._meter.levels(frame)
        if not (self._recording_over and self._noise.known):
            self._noise.add(levels)
        part, breath = self._part, self._breath
        audible = levels if echo is None else np.where(levels > echo, levels, UNHEARD)
        part.add(frame, audible, self._noise.ceiling)
        quick, settled, longest = map(frames_in, WAITS[self.patience])
        if not part.begun:
            self._was_prompted = self.is_prompted
            is_over = breath and self._now - breath.ended >= longest + SOFT_EDGES
            return self._end_breath() if is_over else []
        if self._decoding is None:
            self._decoding = Decoding(self._recogniser(self._expectation.grammar), part)
        if part.quiet >= settled or len(part) > LONGEST or self._decoding.wordless > WORDLESS:
            return self._end_part(self._second_look(self._decoding))
        # Talk is not followed word by word, or a lively table would keep a core busy.
        if self._is_unlikely():
            return []
        if part.quiet < quick:
            self._first = None
            self._decoding.keep_up()
            return breath.take_back() if breath and breath.told and self._goes_on(breath) else []
        if self._first is None:
            self._first = self._decoding.read()
            hearing = self._decide(part, (self._first,), self._expectation)
            grammar = self._expectation.grammar
            if hearing.outcome == "act" and not grammar.could_go_on(hearing.text) and not breath:
                return self._end_part(hearing)
            self._rambles = not (hearing.command or is_short(part, hearing.text))
        return []

    @property
    def _began(self) -> int:
        return self._now - self._part.quiet - self._part.length

    def _is_unlikely(self) -> bool:
        is_amid_talk = self._talk.surrounds(self._part, self._began)
        return self._rambles or (is_amid_talk and not self.is_invited)

    def _goes_on(self, breath: Breath) -> bool:
        part = self._part
        is_due = self._now % 5 == 0 and self._began - breath.ended < ONE_BREATH
        is_theirs = is_due and len(part.voiced) >= GOES_ON and breath.has_voice_of(part)
        return is_theirs and self._is_a_player()

    def _is_a_player(self) -> bool:
        """Whether a part whose words are not known is anything but the game's own sound."""
        speech = Hearing("act", "[unk]")
        return self.screen(speech, len(self._part)) == speech

    def _second_look(self, decoding: Decoding) -> Hearing:
        part = self._part
        if self._noise.known and part.clearance < FAINT and not self.is_invited:
            return NOTHING
        if part.length > (LONGEST_AMID_TALK if self._is_unlikely() else LONGEST - ONE_BREATH):
            return Hearing("ignore", "[unk]")
        return self._read(decoding, part, self._expectation, self._first)

    def _read(
        self,
        decoding: Decoding,
        sound: Utterance,
        expectation: Expectation,
        first: list[Reading] | None = None,
    ) -> Hearing:
        first = decoding.read() if first is None else first
        hearing = self._decide(sound, (first,), expectation)
        is_talk = not hearing.command and self._talk.surrounds(sound, self._began)
        if hearing.outcome == "act" or is_talk or sound.length > LONGEST_AMID_TALK:
            return hearing
        hearing = self._decide(sound, (first, decoding.read_again()), expectation)
        is_settled = hearing.outcome == "act" and not str(hearing.command).startswith("name ")
        if expectation.wants_name and not is_settled:
            # No list can hold every name.
            for reading in Decoding(Recogniser(self._model, None), sound).read()[:1]:
                if command := meaning(expectation.grammar, reading.text):
                    return Hearing("act", reading.text, command)
        return hearing

    def _decide(
        self, sound: Utterance, opinions: tuple[list[Reading], ...], expectation: Expectation
    ) -> Hearing:
        evidence = self._evidence(sound, opinions)
        return decide(evidence, expectation, self._is_trying(sound, evidence.text, self._began))

    def _evidence(self, sound: Utterance, opinions: tuple[list[Reading], ...]) -> Evidence:
        measures = sound.pitch, max(1, int(sound.loud.sum()))
        return Evidence(
            opinions, *measures, self._talk.surrounds(sound, self._began), self.is_invited
        )

    def _is_trying(self, sound: Utterance, text: str, began: int) -> bool:
        """Whether the speaker seems to be talking to the game, whatever they said."""
        if self.is_invited or self._expectation.grammar.addressed(text):
            return True
        is_alone = self._expectation.is_alone
        is_reply = is_alone and self._was_prompted and is_short(sound, text) and bool(sound.pitch)
        is_apart = not self._talk.surrounds(sound, began)
        return (is_reply and is_apart) or self._talk.is_repeated(text, began, is_alone)

    def _end_part(self, alone: Hearing) -> list[Heard]:
        part, breath, began = self._part, self._breath, self._began
        ended, news = self._now - part.quiet, []
        self._drop_words()
        if alone.text:
            alone = self.screen(alone, len(part))
        elif breath and began - breath.ended < RUNS_ON and self._is_a_player():
            alone = Hearing("ignore", "[unk]")  # It may end a word, as in "grand-pa".
        if breath and not breath.is_unmoved_by(part, alone):
            sound = breath.sound.followed_by(part)
            decoding = Decoding(self._recogniser(breath.expectation.grammar), sound)
            whole = self._read(decoding, sound, breath.expectation)
            if joined := breath.joined(part, alone, whole, began - breath.ended):
                breath.sound, breath.hearing, breath.ended = sound, joined, ended
            else:
                news, breath = self._end_breath(), None
        if breath is None and alone.text:
            breath = self._breath = Breath(part, self._expectation, alone, began, ended)
        if breath:
            news += breath.tell(self._may_act(breath))
            is_talk = breath.sound.length > LONGEST_AMID_TALK and not breath.hearing.command
            if is_talk or breath.sound.length > LONGEST:
                news += self._end_breath()
        self._next_part()
        return news

    def _may_act(self, breath: Breath) -> bool:
        """A game that is deaf while it speaks could not hear a second thought."""
        command, grammar = breath.hearing.command or WAKE, breath.expectation.grammar
        return command != WAKE and (self.hears_over_replies or cost_of(grammar, command) == "none")

    def _end_breath(self) -> list[Heard]:
        breath, self._breath = self._breath, None
        assert breath
        sound, hearing = breath.sound, breath.hearing
        is_trying = breath.was_taken_back or self._is_trying(sound, hearing.text, breath.began)
        if hearing.outcome == "ignore" and is_trying:
            breath.hearing = replace(hearing, outcome="missed")
        self._talk.note(breath.hearing, sound, breath.began, breath.ended)
        for grammar in [g for g, recogniser in self._recognisers.items() if recogniser.is_worn]:
            del self._recognisers[grammar]
        self._recogniser(self._expectation.grammar)
        return breath.end()

    def _next_part(self) -> None:
        self._drop_words()
        self._part = Utterance(self._breath.sound.peak if self._breath else UNHEARD)
        self._rambles = False
        self._was_prompted = self._breath is not None and self._was_prompted

    def _drop_words(self) -> None:
        if self._decoding:
            self._decoding.drop()
        self._decoding = None
        self._first = None

    def _recogniser(self, grammar: Grammar) -> Recogniser:
        kept = self._recognisers
        if grammar not in kept:
            kept[grammar] = Recogniser(self._model, phrase_list(self._model, grammar))
        kept[grammar] = kept.pop(grammar)  # the latest used comes last
        if len(kept) > KEPT:
            del kept[next(iter(kept))]
        return kept[grammar]


def standing(heard: list[Heard]) -> list[Hearing]:
    """The hearings that were not taken back."""
    hearings: list[Hearing] = []
    for news in heard:
        if isinstance(news, Hearing):
            hearings.append(replace(news, is_provisional=False))
        elif isinstance(news, TakenBack):
            del hearings[-1:]
    return hearings


def hear_clip(listener: Listener, samples: Samples, rate: int) -> list[Hearing]:
    """What stands of a recording, and of the quiet after it."""
    listener.reset()
    pieces = [samples[start : start + rate] for start in range(0, len(samples), rate)]
    heard = [news for piece in pieces for news in listener.hear(piece, rate)]
    return standing(heard + listener.hear_out(rate))
