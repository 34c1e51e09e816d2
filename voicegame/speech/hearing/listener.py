"""Finds where each part of speech ends, and what it means alone. It has no thread and no clock.

Speech comes in parts, with short pauses between them. A breath is all the parts of one saying.
"""

from dataclasses import replace

import numpy as np

from voicegame.language.hearing import Expectation, Heard, Hearing, TakenBack
from voicegame.settings import Patience
from voicegame.speech.hearing.background import LEARNS_IN
from voicegame.speech.hearing.breath import ONE_BREATH, RUNS_ON, BreathSoFar
from voicegame.speech.hearing.breaths import LONGEST, UNKNOWN_WORDS, Breaths, Part
from voicegame.speech.hearing.interpreter import LONGEST_PLAIN, Interpreter
from voicegame.speech.hearing.levels import UNHEARD, Levels, Meter
from voicegame.speech.hearing.own_voice import OWN_VOICE, OwnVoice
from voicegame.speech.hearing.recogniser import Model, load_model
from voicegame.speech.hearing.speakers import GameVoice, is_over_talk, is_short
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import Microphone, Samples, frames_in

__all__ = ["Listener", "hear_clip", "load_model"]

# Seconds of quiet before the game answers a clear command, before it answers a doubtful one, and
# before the player has finished.
WAITS: dict[Patience, tuple[float, float, float]] = {
    "normal": (0.1, 0.3, 1.2),
    "long": (0.5, 0.8, 2.0),
    "longest": (1.0, 1.5, 3.5),
}
SOFT_EDGES = frames_in(0.2)  # words begin and end too softly to be noticed, so pauses seem longer
# A loud room hides the end of a word: decibels of clearance, and the frames more to wait for it.
CLEARANCES, HIDDEN_ENDS = (12, 25), (frames_in(0.14), 0)
# So short a sound is more often the start of a word than all of one: the "fi" of "fix". The mouth
# is not shut for longer than this before the rest.
SCRAP, SHUT = frames_in(0.22), frames_in(0.2)
DRIFTS = frames_in(0.04)  # the edges of a part move a little, as the room is better known
GOES_ON = frames_in(0.15)  # of the same voice, after which the game stops its reply
FAINT = 2.0  # decibels; a voice that is no clearer of the noise is one of the room's
WORDLESS = frames_in(0.8)
TOO_QUIET = Hearing("ignore", "", reason="quiet")
SAID_TWICE = Hearing("ignore", "", reason="talk")


class Listener:
    def __init__(
        self, model: Model, expectation: Expectation, patience: Patience = "normal"
    ) -> None:
        self.patience = patience
        self.game_voice: GameVoice = "speaking"
        self.own_voice = OwnVoice()
        self._interpreter = Interpreter(model)
        self.breaths = Breaths(self._interpreter, expectation)
        self._look: Part | None = None  # the part, as it was when it last fell quiet
        self.reset()
        self._interpreter.prepare(expectation.grammar)

    def reset(self) -> None:
        """Forgets the room, and all that was said in it."""
        self._microphone, self._meter = Microphone(), Meter()
        self._recording_over = False
        self.breaths.reset()
        self._next_part()

    def interrupt(self) -> list[Heard]:
        """Drops speech that is under way."""
        news = self.breaths.interrupt()
        self._next_part()
        return news

    def listen_for(self, expectation: Expectation) -> None:
        """A part that is under way is heard again, with the new phrases."""
        if expectation.grammar is not self.breaths.expectation.grammar:
            self._look = None
            self._interpreter.drop()
            self._interpreter.prepare(expectation.grammar)
        self.breaths.listen_for(expectation)

    def invite(self, is_invited: bool) -> None:
        """Whether the player has asked for the game's ear."""
        self.breaths.speakers.is_invited = is_invited

    @property
    def busy(self) -> bool:
        return self._part.begun or self.breaths.open is not None

    @property
    def due_in(self) -> int | None:
        """The frames until it may next have news, if a player is waiting for any."""
        part, breath = self._part, self.breaths.open
        quick, settled, longest = map(frames_in, WAITS[self.patience])
        if part.begun and self.breaths.is_held:
            return 0  # The reply must stop as soon as its player goes on.
        if part.begun:
            return _until(part.quiet, quick, self._first_look(quick), settled)
        if breath and not breath.told:
            return _until(self.breaths.now - breath.ended - SOFT_EDGES, settled, longest)
        return None

    @property
    def attentive(self) -> bool:
        """Whether what is being said may be a command."""
        breath = self.breaths.open
        is_awaited = bool(breath and not breath.told and breath.is_unfinished)
        return is_awaited or (self._part.begun and not self._is_unlikely())

    @property
    def knows_the_room(self) -> bool:
        """Until then, a television cannot be told from a player."""
        return self.breaths.now > LEARNS_IN

    @property
    def is_drowned(self) -> bool:
        return self.breaths.speakers.are_drowned(self.breaths.room)

    def hear(self, samples: Samples, rate: int) -> list[Heard]:
        frames = self._microphone.cut(samples, rate)
        measured = zip(frames, self._meter.levels(frames), strict=True)
        return [news for frame, levels in measured for news in self.step(frame, levels)]

    def hear_out(self, rate: int) -> list[Heard]:
        """Ends a recording. The silence after it must not make its noise seem to be speech."""
        self._recording_over = True
        silence = np.zeros(rate // 5, np.float32)
        heard = self.hear(silence, rate)
        while self.busy:
            heard += self.hear(silence, rate)
        return heard

    def overhear(self, levels: Levels, echo: Levels | None = None) -> Levels:
        """Only follows the room. Sound under the levels in `echo` may be the game's own."""
        self.breaths.tick(self.game_voice)
        audible = levels if echo is None else np.where(levels > echo, levels, UNHEARD)
        if not (self._recording_over and self.breaths.room.noise.known):
            self.breaths.room.add(levels, audible)
        return audible

    def step(self, frame: Samples, levels: Levels, echo: Levels | None = None) -> list[Heard]:
        self._part.add(frame, self.overhear(levels, echo))
        news = self._follow_part() if self._part.begun else []
        part, breath = self._part, self.breaths.open
        if breath and not (part.begun and breath.waits_for(part)):
            _, settled, longest = map(frames_in, WAITS[self.patience])
            news += self.breaths.wait(breath, settled + SOFT_EDGES, longest + SOFT_EDGES)
            if not self.busy:
                part.follows_nothing()
        if not (news or self.busy):  # News must not wait for it.
            self._interpreter.tidy_up(self.breaths.expectation.grammar)
        return news

    def _follow_part(self) -> list[Heard]:
        part, breath, grammar = self._part, self.breaths.open, self.breaths.expectation.grammar
        quick, settled, _ = map(frames_in, WAITS[self.patience])
        hidden = _hidden_end(part)
        if hidden and self._look and grammar.could_go_on(self._look.alone.text):
            # The rest may have been said too softly to stand out, so it is read again, later.
            if part.quiet < settled + 2 * hidden and len(part) <= LONGEST:
                return []
            self._look = None
        if part.quiet >= settled or len(part) > LONGEST or self._interpreter.wordless > WORDLESS:
            return self._end_part()
        # Talk is not followed word by word, or a lively table would keep a core busy.
        if self._is_unlikely():
            return []
        if part.quiet < self._first_look(quick):
            self._interpreter.follow(part, grammar)
            return breath.take_back() if breath and breath.told and self._goes_on(breath) else []
        hearing = self._meaning_of_part()
        is_clear = hearing.outcome == "act" and not grammar.could_go_on(hearing.text)
        return self._end_part() if is_clear and not breath else []

    def _first_look(self, quick: int) -> int:
        """The frames of quiet after which the part is read. A whole "yes" may be very short."""
        wants_a_yes = "yes" in self.breaths.expectation.grammar.plainest
        is_scrap = self._part.length < SCRAP and not wants_a_yes
        return max(quick + _hidden_end(self._part), SHUT if is_scrap else 0)

    @property
    def _ended(self) -> int:
        return self.breaths.now - self._part.quiet

    @property
    def _began(self) -> int:
        return self._ended - self._part.length

    def _is_unlikely(self) -> bool:
        part, look = self._part, self._look
        so_far = look.alone if look and abs(look.began - self._began) <= DRIFTS else None
        if so_far and not (so_far.command or is_short(part, so_far.text)):
            return True
        return self.breaths.speakers.is_the_rooms(part, self._began)

    def _goes_on(self, breath: BreathSoFar) -> bool:
        part = self._part
        is_due = self.breaths.now % 5 == 0 and self._began - breath.ended < ONE_BREATH
        is_theirs = is_due and len(part.voiced) >= GOES_ON and breath.has_voice_of(part)
        return is_theirs and not self.own_voice.is_possible(len(part))

    def _meaning_of_part(self) -> Hearing:
        part, look, speakers, began = self._part, self._look, self.breaths.speakers, self._began
        if look and abs(look.began - began) + abs(look.ended - self._ended) <= DRIFTS:
            return look.alone
        is_faint = (
            self.breaths.room.noise.known and part.clearance < FAINT and not speakers.is_invited
        )
        longest = LONGEST_PLAIN if speakers.is_the_rooms(part, began) else LONGEST - ONE_BREATH
        if is_faint or speakers.is_distant(part):
            hearing = TOO_QUIET
        elif part.length > longest:
            hearing = UNKNOWN_WORDS
        elif self.own_voice.is_certain(len(part), self.breaths.was_held):
            hearing = OWN_VOICE
        else:
            hearing = self.breaths.read(part, began, self.breaths.expectation)
        self._look = Part(part, hearing, began, self._ended)
        return hearing

    def _end_part(self) -> list[Heard]:
        alone = self._screened(self._meaning_of_part())
        news = self.breaths.add(Part(self._part, alone, self._began, self._ended))
        self._next_part()
        return news

    def _screened(self, alone: Hearing) -> Hearing:
        part, breaths, breath = self._part, self.breaths, self.breaths.open
        if alone.reason == "echo":
            return alone
        if not breath and self._is_said_twice(alone):
            breaths.movers.pass_over()
            return SAID_TWICE
        if alone.text:
            is_same_voice = breath is not None and breath.has_voice_of(part)
            is_awaited = breath is not None and breath.awaits(alone)
            grammar, is_held = breaths.expectation.grammar, breaths.was_held
            return self.own_voice.screen(
                alone, len(part), grammar, is_held, is_same_voice, is_awaited
            )
        # A sound that made no word may end one, as in "grand-pa", or be a child's whole try.
        runs_on = breath is not None and self._began - breath.ended < RUNS_ON
        is_near = self.breaths.speakers.knows(part) or bool(part.pitch and is_over_talk(part))
        is_voice = (len(part.voiced) >= GOES_ON or is_near) and not alone.reason
        is_a_player = (runs_on or is_voice) and not self.own_voice.is_possible(len(part))
        return UNKNOWN_WORDS if is_a_player else alone

    def _is_said_twice(self, alone: Hearing) -> bool:
        voice, player = VoicePrint.of(self._part), self.breaths.expectation.speaker
        is_repeat = self.breaths.movers.is_repeat(alone, voice, self._began, player)
        return is_repeat and not self.breaths.speakers.is_invited

    def _next_part(self) -> None:
        self._interpreter.drop()
        self._look = None
        breath, pause = self.breaths.open, frames_in(WAITS[self.patience][1])
        after = breath.sound if breath and breath.may_be_a_player else None
        self._part = Utterance(self.breaths.room, pause, after)


def _hidden_end(part: Utterance) -> int:
    return round(np.interp(part.clearance, CLEARANCES, HIDDEN_ENDS))


def _until(now: int, *moments: int) -> int:
    return min((moment - now for moment in moments if moment > now), default=0)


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
